"""Telling what a value is, and whose dialect it is in."""

import re

from toolport.dialects import anthropic, gemini_interactions, mcp
from toolport.dialects.base import dicts, string
from toolport.dialects.declarations import GROUP_KEYS, SCHEMA_KEYS, WRAPPER_KEYS, is_argument_list
from toolport.dialects.registry import DIALECTS
from toolport.errors import ShapeError
from toolport.providers import apis
from toolport.values import Json, Object, camel, listed, mapping

_CHOICE_KEYS = ("tool_choice", "toolConfig", "tool_config", "function_call", "parallel_tool_calls")
_SCHEMA_SIGNS = ("type", "properties", "$ref", "$schema", "anyOf", "oneOf", "allOf")
_SIGN, _MODEL, _HINT = 4, 2, 1  # weights of evidence


def is_tool(value: Json) -> bool:
    """Whether a value declares a function beyond doubt."""
    if not isinstance(value, dict):
        return False
    if "name" not in value:
        wrapped = (mapping(value.get(key)) for key in WRAPPER_KEYS)
        grouped = any(value.get(key) for key in GROUP_KEYS)
        return grouped or any(
            "name" in inner and "arguments" not in inner and "input" not in inner for inner in wrapped
        )
    if any(key in value for key in SCHEMA_KEYS[:-1]) or is_argument_list(value.get("arguments")):
        return True
    if value.get("type") == "function" or isinstance(value.get("function"), dict):
        return "arguments" not in value
    schema = value.get("parameters")  # a word that many other files use
    if isinstance(schema, str):
        return schema.lstrip().startswith("{")
    return isinstance(schema, dict) and (
        not schema.keys().isdisjoint(_SCHEMA_SIGNS) or ("description" in value and all(map(mapping, schema.values())))
    )


def is_builtin(value: Json) -> bool:
    return _builtin_dialect(mapping(value)) is not None


def _builtin_dialect(tool: Object) -> str | None:
    if anthropic.is_builtin(tool):
        return "anthropic"
    kinds = [string(tool["type"])] if "type" in tool else [camel(key) for key in tool]
    owners = (api.name for api in apis().values() if kinds and set(kinds) <= set(api.wire.get("built-ins", ())))
    return next(owners, None)


def is_request(value: Json) -> bool:
    if not isinstance(value, dict):
        return False
    if "tools" in mapping(value.get("toolConfig")):  # Bedrock's Converse: only its tools are read
        return False
    has_tools = "tools" in value or "functions" in value
    messages, contents = value.get("messages"), value.get("contents")
    if isinstance(messages, list) and (any("role" in item for item in dicts(messages)) or "model" in value):
        # A data set's row may keep its tools under a key of its own, and those are what there is to audit.
        return has_tools or not any(is_tool(item) for child in value.values() for item in listed(child)[:1])
    if contents is not None and (any("parts" in item for item in dicts(contents)) or has_tools or "config" in value):
        return True
    if isinstance(value.get("input"), str | list | dict):
        model = string(value.get("model"))
        is_chat_model = any(api.own_model(model) for api in apis().values()) and "embed" not in model
        signs = DIALECTS["openai-responses"].signs(value) + gemini_interactions.signs(value)
        return has_tools or is_chat_model or (bool(model) and any(signs))
    return has_tools and not value.keys().isdisjoint(_CHOICE_KEYS)


def dialect_of_url(host: str, path: str) -> str | None:
    names = [name for name, dialect in DIALECTS.items() if re.search(dialect.url_path, path)]
    if len(names) > 1:
        return "vertex" if apis()["vertex"].hosted_at(host) or "/publishers/" in path else names[0]
    return names[0] if names else None


def fits(name: str, body: Object) -> bool:
    """Whether a request's history, if it has one, is under the key that this dialect uses."""
    keys = {dialect.history_key for dialect in DIALECTS.values()} & body.keys()
    return bool(DIALECTS[name].history_key) and (not keys or DIALECTS[name].history_key in keys)


def dialect_of_request(body: Object, model: str | None, pointer: str) -> str:
    names = [name for name in DIALECTS if name != "vertex" and fits(name, body)]
    scores = {
        name: _SIGN * sum(DIALECTS[name].signs(body)) + _MODEL * bool(apis()[name].own_model(model)) for name in names
    }
    if "messages" in body and "max_tokens" not in body:
        scores["openai"] += _HINT
    if len(names) > 2 and (tools := [tool for tool in dicts(body.get("tools")) if is_tool(tool)]):
        scores[dialect_of_tools(tools, pointer)] = 2 * _SIGN + max(scores.values())  # no history to go by
    best = [name for name in names if scores[name] == max(scores.values())]
    # Plain text turns read alike in both, so there the choice changes nothing.
    if len(best) > 1 and (scores[best[0]] or body.get("tools")):
        raise _ambiguous("request", best, pointer)
    return best[0]


def _ambiguous(what: str, names: list[str], pointer: str) -> ShapeError:
    return ShapeError(f"This {what} could be {' or '.join(names)}. Say which with --from.", pointer)


def dialect_of_tools(entries: list[Object], pointer: str) -> str:
    found = dict.fromkeys(name for entry in entries if (name := _dialect_of_tool(entry)))
    if "mcp" in found and not any(map(anthropic.is_builtin, entries)):
        found.pop("anthropic", None)  # MCP saved in snake case, where only some tools show MCP's own fields
    for specific, general in (("gemini-interactions", "openai-responses"), ("gemini", "bare")):
        if specific in found:
            found.pop(general, None)
    names = list(dict.fromkeys("openai" if name == "bare" else name for name in found))
    if len(names) > 1:
        raise _ambiguous("list of tools mixes shapes, so it", names, pointer)
    return names[0] if names else "openai"


def _dialect_of_tool(tool: Object) -> str | None:
    if "inputSchema" in tool or "toolSpec" in tool or "modelDescription" in tool:
        return "mcp"
    if "input_schema" in tool:
        return "anthropic" if tool.keys().isdisjoint(mcp.OWN_FIELDS) else "mcp"
    if not tool.keys().isdisjoint((*GROUP_KEYS, *SCHEMA_KEYS[:2])):
        return "gemini"
    if not tool.keys().isdisjoint(WRAPPER_KEYS):
        return "openai"
    if tool.get("type") in ("function", "custom", "namespace"):
        return "openai-responses"
    if "parameters" in tool and "name" in tool:
        return "gemini" if string(mapping(tool["parameters"]).get("type")).isupper() else "bare"
    return _builtin_dialect(tool)


def dialect_of_reply(value: Json) -> str | None:
    """Whose response or stream a value is."""
    for name, dialect in DIALECTS.items():
        if isinstance(value, list) and any(map(dialect.is_event, dicts(value[:50]))):
            return name
        if isinstance(value, dict) and dialect.is_reply(value):
            return name
    return None
