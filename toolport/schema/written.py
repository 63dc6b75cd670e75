"""A schema as the user gave it, and reading it into a tree."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from toolport.schema import openapi
from toolport.schema.node import load
from toolport.schema.tree import Tree
from toolport.values import Json, Object, packed, unpacked

_LARGEST_OF_MANY = 4_000  # bytes of a schema whose tree is kept beside others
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

    @cached_property
    def results(self) -> dict[Hashable, Any]:
        """What was made of a schema that is too large to be remembered for longer."""
        return {}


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
    read = _one_of_the_latest if len(written.content) <= _LARGEST_OF_MANY else _the_latest
    return read(written.content, written.openapi, written.strict)


def _read_content(content: bytes, is_openapi: bool, strict: bool) -> Tree:
    return read_tree(WrittenSchema(unpacked(content), is_openapi, strict))


_one_of_the_latest = lru_cache(maxsize=128)(_read_content)
_the_latest = lru_cache(maxsize=1)(_read_content)


def _add_null_to_enums(tree: Tree) -> None:
    """Strict mode's usual way to say "optional" is null in the type, though the enum leaves it out."""
    for node in tree.nodes:
        if "null" in node.types and isinstance(node.get("enum"), list) and None not in node["enum"]:
            node["enum"] = [*node["enum"], None]
