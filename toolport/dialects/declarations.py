"""Reading a tool in any dialect's shape. One reader serves all, so that a tool in the wrong shape is still read."""

from collections.abc import Iterator

from toolport.dialects.base import Fields, given
from toolport.errors import ShapeError
from toolport.model import Tool
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, Object, mapping

SCHEMA_KEYS = ("parametersJsonSchema", "parameters_json_schema", "inputSchema", "input_schema", "parameters")
GROUP_KEYS = ("functionDeclarations", "function_declarations")
WRAPPER_KEYS = ("function", "custom", "toolSpec")


def read_tools(body: Fields, key: str = "tools", openapi: bool = False) -> list[Tool]:
    """`openapi` says that `parameters` is the OpenAPI subset."""
    return [tool for entry in body.objects(key, "tool") for tool in _entry(entry, openapi)]


def _entry(entry: Fields, openapi: bool) -> Iterator[Tool]:
    raw, kind = entry.raw, entry.raw.get("type")
    has_schema = not raw.keys().isdisjoint(SCHEMA_KEYS)
    if wrapper := next((key for key in WRAPPER_KEYS if isinstance(raw.get(key), dict)), None):
        tool = _function(entry.part(wrapper), openapi, custom=wrapper == "custom")
        entry.take("type")
        tool.outer_extras = entry.rest()
        yield tool
    elif kind == "namespace":
        name = entry.text("name")
        tools = read_tools(entry)
        extras = entry.rest("type")
        for tool in tools:
            tool.namespace, tool.outer_extras = name, extras
        yield from tools
    elif kind in (None, "function", "custom") or (has_schema and "name" in raw):
        if kind or has_schema or "name" in raw or "description" in raw:
            entry.take("type")
            yield _function(entry, openapi, custom=kind == "custom" and not has_schema)
        else:
            yield from _group(entry)
    else:
        name = raw.get("name")
        yield Tool(
            pointer=entry.pointer, raw=raw, kind="builtin", label=str(kind), name=name if type(name) is str else ""
        )


def _group(entry: Fields) -> Iterator[Tool]:
    """An entry whose keys are the kinds of tool in it."""
    for key, value in entry.raw.items():
        if key in GROUP_KEYS:
            yield from (_function(function, openapi=True) for function in entry.objects(key))
        elif isinstance(value, dict | list):
            yield Tool(pointer=entry.where(key), raw={key: value}, kind="builtin", label=key, name="")
        elif value is not None:
            raise ShapeError("Expected a tool here, and this has no name.", entry.pointer)


def _function(fields: Fields, openapi: bool, custom: bool = False) -> Tool:
    raw = fields.raw
    key = next((key for key in SCHEMA_KEYS if raw.get(key) is not None), "")
    described = "modelDescription" if "modelDescription" in raw else "description"
    strict = fields.take("strict")
    if strict not in (None, True, False):
        raise ShapeError("`strict` must be true or false.", fields.where("strict"))
    tool = Tool(
        pointer=fields.pointer,
        name=fields.text("name") or "",
        description=fields.text(described),
        schema=fields.take(key),
        strict=None if strict is None else bool(strict),
        openapi=openapi and key == "parameters",
        deferred=fields.take("defer_loading") is True,
        at={name: f"{fields.pointer}/{field}" for name, field in _fields(key, described) if field in raw},
    )
    if isinstance(tool.schema, str):
        tool.schema = parsed_or_text(tool.schema) if tool.schema.strip() else None
    elif key == "inputSchema" and mapping(tool.schema).keys() == {"json"}:
        tool.schema, tool.at["schema"] = tool.schema["json"], tool.at["schema"] + "/json"
    elif not key and is_argument_list(raw.get("arguments")):
        tool.schema, tool.at["schema"] = _from_arguments(fields.take("arguments")), fields.where("arguments")
    if custom:
        tool.kind, grammar = "custom", mapping(fields.take("format"))
        tool.grammar = {**mapping(grammar.get("grammar")), **{k: v for k, v in grammar.items() if k != "grammar"}}
    for absent in SCHEMA_KEYS:
        if raw.get(absent, True) is None:
            fields.take(absent)
    tool.extras = fields.rest()
    return tool


def _fields(schema_key: str, description_key: str) -> tuple[tuple[str, str], ...]:
    fixed = (("name", "name"), ("strict", "strict"), ("deferred", "defer_loading"))
    return (*fixed, ("description", description_key), ("schema", schema_key))


def is_argument_list(value: Json) -> bool:
    return (
        isinstance(value, list)
        and bool(value)
        and all(type(mapping(item).get("name")) is str and "type" in item for item in value)
    )


def _from_arguments(arguments: list[Object]) -> Object:
    return {
        "type": "object",
        "properties": {
            item["name"]: {k: v for k, v in item.items() if k not in ("name", "required")} for item in arguments
        },
        "required": [item["name"] for item in arguments if item.get("required") is True],
    }


def named(tool: Tool) -> Object:
    """The fields that every dialect's declaration begins with."""
    return given(name=tool.name, description=tool.description)
