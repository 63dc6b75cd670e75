"""A schema as the user gave it, and reading it into a tree."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from toolport.schema import openapi
from toolport.schema.node import load
from toolport.schema.tree import Tree
from toolport.values import Json, Object, packed, unpacked

_LARGEST_SHARED = 4_000  # bytes
NO_PARAMETERS: Object = {"type": "object", "properties": {}}  # what a tool without a schema takes


class _Written(NamedTuple):
    schema: Json
    openapi: bool = False  # it is in the OpenAPI subset, not JSON Schema
    strict: bool = False


class WrittenSchema(_Written):
    @cached_property
    def content(self) -> bytes:
        """What the schema is remembered by."""
        return packed(self.schema)


def read_tree(written: WrittenSchema, as_openapi: bool = False) -> Tree:
    """With `as_openapi`, a schema in the OpenAPI subset stays in it. Otherwise the tree is JSON Schema."""
    root = load(NO_PARAMETERS if written.schema is None else written.schema)
    if written.openapi:
        openapi.normalise(root)
        if not as_openapi:
            openapi.to_json_schema(root)
    tree = Tree(written.schema, root)
    if written.strict and not written.openapi:
        _add_null_to_enums(tree)
    return tree


def tree_to_look_at(written: WrittenSchema) -> Tree:
    """One for all who measure or judge a schema soon after each other. Nobody may change it."""
    if len(written.content) > _LARGEST_SHARED:
        return read_tree(written)
    return _shared_tree(written.content, written.openapi, written.strict)


@lru_cache(maxsize=128)
def _shared_tree(content: bytes, is_openapi: bool, strict: bool) -> Tree:
    return read_tree(WrittenSchema(unpacked(content), is_openapi, strict))


def _add_null_to_enums(tree: Tree) -> None:
    """Strict mode's usual way to say "optional" is null in the type, though the enum leaves it out."""
    for node in tree.nodes:
        if "null" in node.types and isinstance(node.get("enum"), list) and None not in node["enum"]:
            node["enum"] = [*node["enum"], None]
