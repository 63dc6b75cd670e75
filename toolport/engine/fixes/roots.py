"""Fixes for the root of a tool's schema."""

import re

from toolport.engine.fixes.combinators import flatten_union, merge_all_of
from toolport.engine.fixes.edit import Edit, Outcome, lossy_if
from toolport.engine.fixes.encoding import box_root, mark
from toolport.engine.fixes.keywords import to_description
from toolport.engine.fixes.naming import fitting_name
from toolport.engine.fixes.references import expand
from toolport.findings import REVERSIBLE
from toolport.schema.definitions import gather
from toolport.schema.describe import describe
from toolport.schema.keywords import CONDITIONS, UNIONS
from toolport.schema.node import NO_LITERAL, Node, export
from toolport.values import compact


def object_root(edit: Edit, root: Node, key: str | None) -> Outcome:
    """Arguments are always an object, so saying so changes nothing. A root that is something else goes under a key."""
    if "$ref" in root:
        return expand(edit, root)
    if "allOf" in root:
        return merge_all_of(edit, root, key)
    branches = [edit.tree.resolved(branch) for name in UNIONS for branch in root.branches(name)]
    is_other = "object" not in root.possible_types() or (
        not root.types and "items" in root and "properties" not in root
    )
    if is_other or any("object" not in branch.possible_types() for branch in branches if branch.types != ["null"]):
        return box_root(edit, root)
    impossible, root.literal = root.literal is False, NO_LITERAL
    root["type"] = "object"
    return lossy_if(impossible)


def plain_root(edit: Edit, root: Node, key: str | None) -> Outcome:
    """Take a combinator off the root. A root with parameters of its own keeps them where they are."""
    if key == "allOf":
        return merge_all_of(edit, root, key)
    branches = root.branches(key) if key in UNIONS else []
    are_objects = all("object" in edit.tree.resolved(branch).possible_types() for branch in branches)
    stays = root.properties or key == "not" or (edit.keep_calls and are_objects and "object" in root.possible_types())
    if not stays:
        return box_root(edit, root)
    return flatten_union(edit, root) if key in UNIONS else to_description(edit, root, key)


def rename_keys(edit: Edit, root: Node, key: str | None) -> Outcome:
    """Give the root's keys names that match the rule's pattern."""
    pattern = edit.hit.active.case.argument
    if all(re.fullmatch(pattern, name) for name in root.properties):
        return None
    gather(edit.tree, root_too=True)
    taken = set(root.properties) | set(root.required)
    renames = {}
    for name in [name for name in root.properties if not re.fullmatch(pattern, name)]:
        renames[name] = fitting_name(name, lambda text: re.fullmatch(pattern, text) is not None, taken)
        taken.add(renames[name])
        edit.ledger.change(edit.hit._replace(pointer=root.properties[name].origin), (REVERSIBLE,), name, renames[name])
    for name in (
        *sorted(CONDITIONS),
        "allOf",
        *UNIONS,
        "$ref",
        "dependentRequired",
        "propertyNames",
        "patternProperties",
    ):
        spoken = compact(export(root.get(name)))
        if name in root and (
            name in ("$ref", "propertyNames", "patternProperties") or any(compact(old) in spoken for old in renames)
        ):
            with edit.changing(root, root.at(name)) as outcomes:
                outcomes.append(lossy_if(describe(root, name)))
    root["properties"] = {renames.get(name, name): schema for name, schema in root.properties.items()}
    root.update({"required": [renames.get(name, name) for name in root.required]} if "required" in root else {})
    mark(edit, root, renamed={new: old for old, new in renames.items()})
    edit.changes += 1
    edit.reshape(root)
    return None
