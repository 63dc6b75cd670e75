"""Fixes for `enum` and `const`."""

import re
from dataclasses import replace

from toolport.engine.fixes.combinators import untangle
from toolport.engine.fixes.edit import Edit, Outcome, lossy_if
from toolport.engine.fixes.keywords import drop_impossible
from toolport.findings import EXACT, LOOSENED, REVERSIBLE
from toolport.schema.describe import say, tell
from toolport.schema.members import fitting
from toolport.schema.node import Marks, Node, admit_null, make
from toolport.values import Json, Object, compact, type_name, unused

_EMPTY = "(empty)"


def _kinds(members: list[Json]) -> list[str]:
    kinds = list(dict.fromkeys(map(type_name, members)))
    return [kind for kind in kinds if kind != "integer" or "number" not in kinds]


def alias(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Send members that the target cannot take as strings that stand for them.

    The fix's argument is a pattern for characters that those strings must not hold.
    """
    if node.members is None:
        return None
    members = fitting(node)
    members += [None] if node.get("nullable") is True and None not in members else []
    if not members:
        return _contradiction(edit, node)
    if members == [None] or (_kinds(members) == ["boolean"] and len(set(members)) == 2):
        _restate(node, {"type": type_name(members[0])})
        return EXACT
    forbidden = edit.argument if isinstance(edit.argument, str) and edit.hit.active.case.fix == "alias" else "(?!)"
    takes_empty = forbidden != "(?!)"
    plain = [m for m in members if isinstance(m, str) and (m or takes_empty) and not re.search(forbidden, m)]
    if len(plain) == len(members):
        _restate(node, {"type": "string", "enum": members})
        return EXACT
    if edit.keep_calls and not edit.strict:
        edit.reshape(node)
        return _without_encoding(node, members)
    if not edit.strict and len(plain) == len(members) - 1 and None in members:
        _restate(node, {"type": "string", "enum": plain, "nullable": True})
        return EXACT
    if untangle(edit, node):
        return None
    earlier = node.marks.aliases if node.marks else {}
    sent: Object = dict.fromkeys(plain)
    aliases = {name: meant for name, meant in earlier.items() if name in sent}
    spelled, as_they_are = [], set(plain)
    for member in members:
        if not (isinstance(member, str) and member in as_they_are):
            text = (member or _EMPTY) if isinstance(member, str) else compact(member)
            name = unused(re.sub(forbidden, lambda found: "'" if found[0] == '"' else " ", text), sent)
            sent[name], aliases[name] = None, earlier.get(member, member) if isinstance(member, str) else member
            member = name
        spelled.append(member)
    default = [
        name for name, meant in aliases.items() if "default" in node and compact(meant) == compact(node["default"])
    ]
    _restate(node, {"type": "string", "enum": spelled, **({"default": default[0]} if default else {})})
    node.marks, edit.has_marks = replace(node.marks or Marks(), aliases=aliases), True
    edit.reshape(node)
    if _EMPTY in aliases:
        say(node, f'"{_EMPTY}" stands for the empty string.')
    return REVERSIBLE


def _restate(node: Node, keywords: Object) -> None:
    """Replace a node's constraints, which its members are known to meet."""
    origin = node.at("const" if "const" in node else "enum")
    for name in node.constraints:
        if name not in keywords:
            del node[name]
    node.update(keywords)
    node.moved = {**(node.moved or {}), "enum": origin}


def _contradiction(edit: Edit, node: Node) -> Outcome:
    """No member fits the node's own type, so the schema admits nothing. Take the likeliest reading."""
    members = node.members or []
    if not members:
        return drop_impossible(edit, node, None)
    key, items = "const" if "const" in node else "enum", node.get("items", make({}, node))
    if node.types == ["array"] and "array" not in _kinds(members) and items.members is None and "$ref" not in items:
        node["items"] = make({**items, "enum": members}, items)
        node["items"].moved = {"enum": node.at(key)}
        del node[key]
        edit.reshape(node)
    elif node.types == ["string"] and not {"object", "array"} & set(_kinds(members)):
        _restate(
            node, {"type": "string", "enum": list(dict.fromkeys(m if type(m) is str else compact(m) for m in members))}
        )
    else:
        tell(node, key, node.pop(key))
    return LOOSENED


def _without_encoding(node: Node, members: list[Json]) -> Outcome:
    values = [member for member in members if member is not None]
    kinds = _kinds(values)
    keywords: Object = {"type": kinds[0] if len(kinds) == 1 else kinds}
    exact = all(isinstance(value, str) and value for value in values)
    if exact:
        keywords["enum"] = values
    elif kinds in (["integer"], ["number"]):
        keywords |= {"minimum": min(values), "maximum": max(values)}
        exact = len(values) == 1 or (kinds == ["integer"] and len(values) == max(values) - min(values) + 1)
    else:
        keywords |= {name: node[name] for name in ("properties", "required", "items") if name in node}
    _restate(node, keywords)
    if None in members:
        admit_null(node)
    if not exact:
        tell(node, "enum", members)
    return lossy_if(not exact)


def type_from_members(edit: Edit, node: Node, key: str | None) -> Outcome:
    members = fitting(node)
    if not members or {"object", "array"} & set(kinds := _kinds(members)):
        return alias(edit, node, key)
    node["type"] = kinds[0] if len(kinds) == 1 else kinds
    return EXACT


def keep_fitting(edit: Edit, node: Node, key: str | None) -> Outcome:
    if not (members := fitting(node)):
        return _contradiction(edit, node)
    node["enum"] = members
    return EXACT
