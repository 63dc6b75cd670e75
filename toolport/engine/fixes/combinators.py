"""Fixes for `allOf`, `anyOf`, `oneOf` and type lists."""

from toolport.engine.fixes.edit import Edit, Outcome, lossy_if
from toolport.engine.fixes.references import expand
from toolport.findings import EXACT, LOOSENED, NARROWED
from toolport.schema.definitions import detached
from toolport.schema.describe import describe, tell
from toolport.schema.keywords import CONDITIONS, DEFINITIONS, UNIONS
from toolport.schema.members import fitting
from toolport.schema.merge import Merger, drop_other_types
from toolport.schema.node import Node, below, clone, export, make, never
from toolport.schema.overlap import Prover
from toolport.values import same, type_name


def _absorb(edit: Edit, node: Node, other: Node) -> bool:
    """Merge `other` into `node`, inlining the references that stand in the way. True if that loosens."""
    loosened = False
    for side, opposite in ((node, other), (other, node)):
        while "$ref" in side and opposite.constraints:
            was_text = side.marks
            loosened |= expand(edit, side) == LOOSENED
            if side.marks is not was_text:  # cut off as JSON text, which has nothing to merge with
                node.become(side)
                return True
    merger = Merger()
    merger.into(node, other)
    return loosened or merger.loosened


def merge_all_of(edit: Edit, node: Node, key: str | None) -> Outcome:
    loosened = False
    for member in node.pop("allOf"):
        if node.marks and node.marks.form == "text":
            break
        loosened |= _absorb(edit, node, member)
    edit.reshape(node)
    return lossy_if(loosened)


def one_of_to_any_of(edit: Edit, node: Node, key: str | None) -> Outcome:
    if "anyOf" in node:
        edit.reshape(node)
        return lossy_if(describe(node, "oneOf"))
    exclusive = Prover(edit.tree).exclusive(node, "oneOf")
    node.put("anyOf", node["oneOf"], node.at("oneOf"))
    del node["oneOf"]
    if not exclusive:
        tell(node, "matches", "exactly one option")
    return lossy_if(not exclusive)


def distribute(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Push the constraints beside an `anyOf` into each branch."""
    if node is edit.tree.root:
        return flatten_union(edit, node)
    return _push(edit, node, [name for name in node.constraints if name != "anyOf"])


def push_everything(edit: Edit, node: Node, key: str | None) -> Outcome:
    """Leave an `anyOf` alone in its node: descriptions go into the branches too."""
    if node is edit.tree.root or node.constraints != ["anyOf"]:
        return distribute(edit, node, key)
    notes = node.split_off([name for name in node if name != "anyOf"])
    for branch in [branch for branch in node["anyOf"] if branch.types != ["null"]] or node["anyOf"]:
        said = [text for text in (notes.get("description"), branch.get("description")) if text]
        branch.update({name: value for name, value in notes.items() if name not in branch})
        branch.update({"description": "\n".join(dict.fromkeys(said))} if said else {})
    edit.reshape(node)
    return EXACT


def _push(edit: Edit, node: Node, keys: list[str]) -> Outcome:
    edit.reshape(node)
    node.pop("discriminator", None)
    if not edit.tree.afford(node, len(node["anyOf"]) - 1):
        return lossy_if(describe(node, "anyOf"))
    loosened = any([describe(node, name) for name in keys if name.startswith("unevaluated")])  # noqa: C419
    nullable = "nullable" in keys and node.pop("nullable") is True
    shared = node.split_off([name for name in keys if name in node])
    branches = []
    for branch in node["anyOf"]:
        merged = clone(shared)
        merged.origin = branch.origin
        merged.moved = {name: shared.at(name) for name in shared}
        loosened |= _absorb(edit, merged, branch)
        drop_other_types(merged)
        branches += [] if merged.literal is False else [merged]
    node["anyOf"] = branches + ([make({"type": "null"}, node, made=True)] if nullable else [])
    if not node["anyOf"]:
        node.become(never(node))
    return lossy_if(loosened)


def flatten_union(edit: Edit, root: Node) -> Outcome:
    """Keep a root's parameters where they are: declare those of every branch, and describe the choice."""
    key = next(name for name in UNIONS if name in root)
    branches = [edit.tree.resolved(branch) for branch in root[key]]
    options: dict[str, list[Node]] = {}
    for branch in branches if root.get("additionalProperties", True) is True else ():
        for name, schema in branch.properties.items():
            known = options.setdefault(name, [])
            known += [] if any(same(export(schema), export(other)) for other in known) else [detached(schema)]
    added = {name: found for name, found in options.items() if name not in root.properties}
    narrowed = any(
        name not in branch.properties and branch.get("additionalProperties") is not False
        for name in added
        for branch in branches
    )
    for name, found in added.items():
        union = found[0] if len(found) == 1 else make({"anyOf": found}, found[0])
        root["properties"] = {**root.properties, name: union}
    common = [name for name in branches[0].required if all(name in branch.required for branch in branches)]
    if required := list(dict.fromkeys(root.required + [name for name in common if name in root.properties])):
        root["required"] = required
    root[key] = branches
    describe(root, key)
    root.pop("discriminator", None)
    root["type"] = "object"
    edit.reshape(root)
    return (LOOSENED, NARROWED) if narrowed else LOOSENED


def split_types(edit: Edit, node: Node, key: str | None) -> Outcome:
    """A type list as one type with `nullable`, where the fix's argument allows that, or as an `anyOf`."""
    members = fitting(node) if node.members is not None else None
    kinds = [kind for kind in node.types if members is None or any(_is(member, kind) for member in members)]
    kinds = kinds or node.types[:1]
    others = [kind for kind in kinds if kind != "null"]
    plain = node.keys().isdisjoint(("anyOf", "oneOf", "allOf", "$ref", "not"))
    if len(kinds) == 1 or (len(others) == 1 and edit.argument == "nullable" and not edit.keep_calls and plain):
        node["type"] = (others or kinds)[0]
        node.update({"nullable": True} if len(kinds) > 1 else {})
        node.update({"enum": [m for m in members if m is not None]} if members and others and "enum" in node else {})
        return EXACT
    if node is edit.tree.root:
        node["type"] = "object" if "object" in kinds else kinds[0]
        return EXACT if "object" in kinds else NARROWED
    shared = node.split_off(node.constraints)
    branches = [clone(shared) for _ in kinds]
    for kind, branch in zip(kinds, branches, strict=True):
        branch["type"] = kind
        branch.pop("format" if kind == "null" else "", None)
        drop_other_types(branch)
        if "enum" in branch and members:
            branch["enum"] = [member for member in members if _is(member, kind)]
            branch.pop("enum" if kind == "null" else "", None)
        branch.marks = None if kind == "null" else branch.marks
    node.put("anyOf", branches, shared.at("type"))
    edit.reshape(node)
    return EXACT


def _is(value: object, kind: str) -> bool:
    return type_name(value) == kind or (kind == "number" and type_name(value) == "integer")


def _tangle(node: Node) -> str | None:
    """The keyword by which a second schema speaks of the same value as the node does."""
    constraints = [key for key in node.constraints if key != "nullable"]
    for key in ("allOf", "oneOf", *sorted(CONDITIONS), "contains", "patternProperties", "prefixItems"):
        if key in node and (key != "prefixItems" or "unevaluatedItems" in node):
            return key
    shared = next((key for key in ("$ref", "anyOf") if key in node), None)
    return shared if len(constraints) > 1 else None


def untangle(edit: Edit, node: Node) -> bool:
    """Before a node is closed or encoded, make it the only schema for its values. True if that took a step.

    Closing one member of an `allOf` would refuse the other's keys; encoding it would break the other's checks.
    """
    line = [node, *(above for above, _ in edit.tree.ancestry(node))]
    if any(key in DEFINITIONS for _, key in edit.tree.ancestry(node)):
        if edit.knots is None:
            tangled = filter(_tangle, edit.tree.nodes)
            edit.knots = [other for other in tangled if any("$ref" in inner for inner in below(other))]
        line += edit.knots
    knot = next((other for other in reversed(line) if _tangle(other) and not other.aside), None)
    if knot is None:
        return False
    if not edit.is_stale(knot):
        key = _tangle(knot)
        assert key
        old, pointer = dict(knot), knot.at(key)
        if key == "$ref":
            outcome = expand(edit, knot)
        elif fix := {"allOf": merge_all_of, "oneOf": one_of_to_any_of, "anyOf": distribute}.get(key):
            outcome = fix(edit, knot, key)
        else:
            outcome = lossy_if(describe(knot, key))
        edit.reshape(knot)
        edit.record(knot, outcome, old, pointer)
    return True
