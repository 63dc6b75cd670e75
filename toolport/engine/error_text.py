"""A provider's error as people paste it: its violations, and the place that each one names."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from toolport.dialects.document import Document
from toolport.model import Request, Tool
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, camel, listed, mapping, step, steps

_LONGEST = 200_000
_PATH = re.compile(
    r"\b(?:tools|functions|function_declarations|functionDeclarations|messages|input|contents|system|tool_choice|"
    r"tool_config|generation_config)(?:\[[^\]\n]*\]|\.[\w$-]+)+"
)
_STEP = re.compile(r"\[([^\]]*)\]|([\w$-]+)")
_CONTEXT = re.compile(r"In context=\((.*?)\), ")
_FUNCTION = re.compile(r"(?:for function|for tool|because|found:|\btool) ['`\"]?([\w.:/-]+)")
_IN_VERTEX_WORDS = re.compile(r"functionDeclaration `(parameters[^`]*)`")
_KEYWORD = re.compile(
    r"Unknown name \"([^\"]+)\"|property '([^']+)' is not|'([^']+)' is not permitted|Missing '([^']+)'"
)
_SCHEMA_FIELDS = ("parameters", "input_schema", "parameters_json_schema", "parametersJsonSchema")


def violations(text: str) -> list[str]:
    """One string for each thing that the error complains of."""
    text = text[:_LONGEST]
    found = []
    for message in list(_messages(text)) or [re.sub(r"\\+(['\"])", r"\1", re.sub(r"\\+n", "\n", text))]:
        pieces = re.split(
            r"\n\s*(?=\* |Invalid |(?:tools|messages)[.\[])|(?<=\S) +(?=\* Generate|Invalid JSON payload)", message
        )
        found += [" ".join(piece.split()) for piece in pieces if piece.strip()]
    return list(dict.fromkeys(found))


def _messages(text: str, depth: int = 0) -> Iterator[str]:
    """The messages in a JSON body, or in the Python literal that an SDK's exception prints."""
    start = re.search(r"\[?\s*\{\s*['\"]", text)
    if not start or depth > 3:
        return
    literal = text[start.start() : max(text.rfind("}"), text.rfind("]")) + 1].strip()
    body = parsed_or_text(literal)
    if isinstance(body, str):
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            body = ast.literal_eval(literal)
    for item in listed(body):
        error = mapping(item).get("error", item)
        message = error if isinstance(error, str) and item is not error else mapping(error).get("message")
        if isinstance(message, str):
            param = mapping(error).get("param")
            yield from list(_messages(message, depth + 1)) or [f"{message} ({param})" if param else message]


def keyword_named(violation: str) -> str | None:
    found = _KEYWORD.search(violation)
    return found[found.lastindex or 0] if found else None


def resolve(violation: str, document: Document, request: Request) -> tuple[Tool | None, str] | None:
    """The tool and pointer that a violation names. The file may be in another dialect than the provider saw."""
    path = _PATH.search(violation)
    route = [index or name for index, name in _STEP.findall(path[0])] if path else []
    tool, rest = _indexed_tool(route, request)
    names = [name.rstrip(".:") for name in _FUNCTION.findall(violation)]
    if named := [candidate for candidate in request.tools if candidate.name in names]:
        tool, rest = (tool, rest) if tool in named else (named[-1], [])
    if tool is None:
        pointer = _walk(document.body, route) if document.is_request and route[:1] != ["tools"] else ""
        return (None, pointer) if pointer else None
    if context := _CONTEXT.search(violation):
        rest = [
            "parameters",
            *(single or double for single, double in re.findall(r"'([^']*)'|\"([^\"]*)\"", context[1])),
        ]
    elif dotted := _IN_VERTEX_WORDS.search(violation):
        rest = dotted[1].split(".")
    start = next((index for index, key in enumerate(rest) if key in _SCHEMA_FIELDS), None)
    if start is None:
        return tool, tool.where(next((key for key in rest if key in tool.at), None))
    keyword = keyword_named(violation)
    return tool, tool.where("schema") + _walk(tool.schema, rest[start + 1 :] + ([keyword] if keyword else []))


def _indexed_tool(route: list[str], request: Request) -> tuple[Tool | None, list[str]]:
    numbers = {camel(key): int(index) for key, index in pairwise(route[:4]) if re.fullmatch(r"\d{1,9}", index)}
    if "functionDeclarations" in numbers:
        groups: dict[str, list[Tool]] = {}
        for tool in request.functions():
            groups.setdefault(steps(tool.pointer)[1] if "eclarations" in tool.pointer else "", []).append(tool)
        tools = groups.get(str(numbers.get("tools", "")), request.functions())
        index = numbers["functionDeclarations"]
    else:
        index = numbers.get("tools", numbers.get("functions", -1))
        at_entry = [tool for tool in request.tools if steps(tool.pointer)[1:2] == [str(index)]]
        is_flat = not any("eclarations" in tool.pointer for tool in request.tools)
        tools, index = (at_entry, 0) if is_flat else (request.tools, index)
    return (tools[index], route[2:]) if 0 <= index < len(tools) else (None, [])


def _walk(root: Json, route: list[str]) -> str:
    """As far along a provider's path as the user's value goes. Steps that only the provider has are passed over."""
    value, pointer, previous = root, "", ""
    for key in route:
        reference = mapping(value).get("$ref")
        if isinstance(reference, str) and reference.startswith("#/") and key not in value:  # the client inlined it
            pointer = _walk(root, steps(reference)) if "$ref" not in steps(reference) else pointer
            value = root
            for name in steps(pointer):
                value = value[int(name)] if isinstance(value, list) else value[name]
        if key == "value" and previous == "entry":
            previous = ""
            continue
        names = list(value) if isinstance(value, dict) else []
        found: str | int | None = next(
            (name for name in names if key in (name, camel(name)) or camel(key) == name), None
        )
        is_index = (
            re.fullmatch(r"\d{1,9}", key) is not None and isinstance(value, dict | list) and int(key) < len(value)
        )
        if found is None and is_index and (isinstance(value, list) or previous == "properties"):
            # Protobuf names a map's entries by position: properties[2].value.
            found, key = (int(key), key) if isinstance(value, list) else (names[int(key)], "entry")
        elif found is None and key in mapping(mapping(value).get("properties")):
            value, pointer, found = value["properties"], pointer + "/properties", key
        if found is not None:
            value, pointer = value[found], pointer + step(found)
        previous = key
    return pointer
