"""Inputs that grow in one direction. Each function takes the number of members."""

import json
from itertools import count

import workloads

STRING = {"type": "string"}
_SERIALS = count()
_PREFIX = "<prefix>"


def _object(properties, **keywords):
    return {"type": "object", "properties": properties, **keywords}


def _tool(schema):
    """No two are alike, so that none is answered from memory."""
    return [{"name": "find", "description": "Finds.", "inputSchema": schema | {"description": f"No. {next(_SERIALS)}"}}]


def _parameter(schema, **keywords):
    return _tool(_object({"v": schema}, required=["v"], **keywords))


def _names(n):
    return [f"{_PREFIX}{index:05}" for index in range(n)]


def _members(n):
    return [_object({name: STRING}, required=[name], description=f"Has {name}.") for name in _names(n)]


def _tagged(n):
    return [_object({"kind": {"const": name}, name: STRING}, required=["kind"]) for name in _names(n)]


def _definitions(n):
    references = {name: {"$ref": f"#/$defs/{name}"} for name in _names(n)}
    return _tool(_object(references, required=_names(n), **{"$defs": dict(zip(_names(n), _members(n), strict=True))}))


def _stray_references(n):
    holders = {name: _object({"id": STRING}) for name in _names(n)}
    references = {f"to_{name}": {"$ref": f"#/properties/{name}/properties/id"} for name in _names(n)}
    return _tool(_object(holders | references))


def _tuple(n):
    items = [{"type": "string", "description": name} for name in _names(n)]
    return _parameter({"type": "array", "prefixItems": items})


def _properties(n, schema, **keywords):
    return _tool(_object(dict.fromkeys(_names(n), schema), **keywords))


def _request(messages):
    request = workloads.request(_tool(_object({})), 0)
    return request | {"messages": [{"role": "user", "content": "Go."}, *messages]}


def _calls(ids):
    calls = [{"id": name, "type": "function", "function": {"name": "find", "arguments": "{}"}} for name in ids]
    return {"role": "assistant", "tool_calls": calls}


def _results(ids):
    return [{"role": "tool", "tool_call_id": name, "content": "Done."} for name in ids]


def _renamed_tools(n):
    return workloads.request([_tool(_object({}))[0] | {"name": f"find {name}"} for name in _names(n)], n)


def _named_tools(names):
    return [_tool(_object({"id": STRING}))[0] | {"name": name} for name in names]


SHAPES = {
    "members of `allOf`": lambda n: _parameter({"allOf": _members(n)}),
    "members of a root `allOf`": lambda n: _tool({"allOf": _members(n)}),
    "branches of a root `anyOf`": lambda n: _tool(_object({"id": STRING}, anyOf=_tagged(n))),
    "branches of a tagged `oneOf`": lambda n: _parameter({"oneOf": _tagged(n)}),
    "branches of an untagged `anyOf`": lambda n: _parameter({"anyOf": [_object({p: STRING}) for p in _names(n)]}),
    "closed branches of an untagged `oneOf`": lambda n: _parameter(
        {"oneOf": [member | {"additionalProperties": False} for member in _members(n)]}
    ),
    "tagged branches beside a string": lambda n: _parameter({"oneOf": [*_tagged(n), STRING]}),
    "alike branches of an `anyOf`": lambda n: _parameter(
        {"anyOf": [_object({"id": STRING}, description=name) for name in _names(n)]}
    ),
    "constants in `oneOf`": lambda n: _parameter({"oneOf": [{"const": name} for name in _names(n)]}),
    "values of two enums under `allOf`": lambda n: _parameter(
        {"allOf": [{"enum": list(range(n))}, {"enum": list(range(1, n + 1))}]}
    ),
    "enum values": lambda n: _parameter({"type": "string", "enum": _names(n)}),
    "enum values of the wrong type": lambda n: _parameter({"type": "string", "enum": [*range(n), *_names(n)]}),
    "undeclared `required` names": lambda n: _tool(_object({}, required=_names(n))),
    "optional properties": lambda n: _properties(n, STRING),
    "nullable properties": lambda n: _properties(n, {"type": ["string", "null"]}, required=_names(n)),
    "lists without `items`": lambda n: _properties(n, {"type": "array"}),
    "properties with `required: true`": lambda n: _properties(n, STRING | {"required": True}),
    "properties that are `false`": lambda n: _properties(n, False),
    "items of a tuple": _tuple,
    "definitions": _definitions,
    "references outside `$defs`": _stray_references,
    "keys to rename": lambda n: _tool(_object({f"a {name}": STRING for name in _names(n)})),
    "renamed tools, each called": _renamed_tools,
    "long tool names that clash when cut": lambda n: _named_tools("x" * 140 + name for name in _names(n)),
    "tools of one name": lambda n: _named_tools(["find"] * n),
    "parallel calls": lambda n: _request([_calls(_names(n)), *_results(_names(n))]),
    "unanswered calls": lambda n: _request([_calls([name]) for name in _names(n)]),
    "results without calls": lambda n: _request(_results(_names(n))),
    "results of one call": lambda n: _request([_calls(["a"]), *_results(["a"] * n)]),
}


def made(shape, members):
    """With names that no other input has. A small input's would all be remembered, and a large one's too many."""
    text = json.dumps(SHAPES[shape](members))
    return json.loads(text.replace(_PREFIX, f"p{next(_SERIALS):x}x"))
