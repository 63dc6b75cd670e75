"""The Model Context Protocol's `tools/list` result. It declares tools and has no conversation."""

from toolport.dialects.base import Dialect, schema_or_empty
from toolport.dialects.declarations import named
from toolport.model import Tool
from toolport.values import Json

# Its fields beside the name, description and input schema, by the names that Python's SDK dumps them under.
OWN_FIELDS = {
    "title": "title",
    "annotations": "annotations",
    "icons": "icons",
    "execution": "execution",
    "outputSchema": "outputSchema",
    "output_schema": "outputSchema",
    "_meta": "_meta",
    "meta": "_meta",
}


def write_tools(tools: list[Tool]) -> list[Json]:
    return [
        named(tool)
        | {"inputSchema": schema_or_empty(tool)}
        | {OWN_FIELDS.get(key, key): value for key, value in tool.extras.items() if value is not None}
        for tool in tools
    ]


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "name" in tool and "modelDescription" not in tool and "parameters" not in tool,
)
