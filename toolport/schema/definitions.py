"""The root's table of definitions: gathering every reference's target into it, and pruning it."""

import re

from toolport.schema.keywords import DEFINITIONS
from toolport.schema.node import Node, below, brought_in, clone
from toolport.schema.tree import Tree
from toolport.values import steps, unused

_INTO_TABLE = re.compile(r"#/(\$defs|definitions)/[^/~%]+")


def is_stray(node: Node) -> bool:
    """Whether a reference points anywhere but the root or an entry of its table. A rewrite could break it."""
    return node["$ref"] != "#" and not _INTO_TABLE.fullmatch(node["$ref"])


def table_name(root: Node) -> str:
    return "definitions" if "definitions" in root and "$defs" not in root else "$defs"


def define(tree: Tree, definition: Node, name: str) -> str:
    """Add a definition to the root's table, and return the reference to it."""
    table = table_name(tree.root)
    if not isinstance(tree.root.get(table), dict):
        tree.root.put(table, {}, definition.origin)
    name = unused(re.sub(r"[^A-Za-z0-9_.-]", "_", name) or "definition", tree.root[table])
    tree.root[table][name] = definition
    return f"#/{table}/{name}"


def detached(node: Node, trail: tuple[str, ...] | None = None) -> Node:
    """A copy to use elsewhere, without the tables and identifiers that belong to the original's place."""
    shell = Node({key: value for key, value in node.items() if key not in DEFINITIONS})
    shell.origin = node.origin
    shell.__dict__.update(node.__dict__)
    copy = clone(shell, trail)
    for inner in below(copy):
        for key in (*DEFINITIONS, "$id", "$schema", "$anchor", "$dynamicAnchor"):
            inner.pop(key, None)
    return copy


def gather(tree: Tree, *, root_too: bool = False, one_table: bool = False) -> list[Node]:
    """Point stray references at entries of the root's table, and return the nodes that were repointed."""
    spare = "#/definitions/" if one_table and "$defs" in tree.root else None
    moved: dict[int, str] = {}
    repointed = []
    waiting = tree.references()[::-1]
    for node in waiting:
        tree.target(node)  # resolved now, before the table changes
    while waiting:
        node = waiting.pop()
        reference, target = node["$ref"], tree.target(node)
        wanted = is_stray(node) or (root_too and reference == "#") or (spare and reference.startswith(spare))
        if target is None or not wanted or reference in moved.values():
            continue
        if id(target) not in moved:
            copy = detached(target) if tree.afford(target) else target
            moved[id(target)] = define(tree, brought_in(copy), (steps(target.origin) or ["root"])[-1])
            waiting += [inner for inner in below(copy) if isinstance(inner.get("$ref"), str)]
        node["$ref"] = moved[id(target)]
        repointed.append(node)
    if spare:
        tree.root.pop("definitions", None)
    if repointed:
        for node in tree.nodes[1:]:
            for table in DEFINITIONS:
                node.pop(table, None)
    tree.refresh()
    return repointed


def prune(tree: Tree) -> None:
    """Remove the definitions that nothing refers to."""
    tree.refresh()
    used = tree.reachable()
    for node in tree.nodes:
        for table in DEFINITIONS:
            if isinstance(node.get(table), dict):
                node[table] = {name: entry for name, entry in node[table].items() if id(entry) in used}
                if not node[table]:
                    del node[table]
    tree.refresh()
