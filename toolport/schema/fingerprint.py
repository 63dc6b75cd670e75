"""A short identity for a schema's meaning."""

from toolport.schema.node import export
from toolport.schema.tree import Tree
from toolport.values import Json, compact, digest


def fingerprint(schema: Json) -> str:
    """The same whatever the descriptions and titles, and the order of keys, `required` and `enum`."""
    tree = Tree(schema)
    for node in tree.nodes:
        node.pop("description", None)
        node.pop("title", None)
        for key in ("required", "enum"):
            if isinstance(node.get(key), list):
                node[key] = sorted(node[key], key=compact)
    return digest(export(tree.root), 10)
