"""Calls between the original's terms and the translation's, checked against the original schema."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from toolport.engine.schema_port import Written, read_tree
from toolport.errors import InputError
from toolport.model import Call, Tool
from toolport.schema.codec import Codec
from toolport.schema.tree import Tree
from toolport.schema.validity import upgrade
from toolport.sources.json_text import parse_embedded
from toolport.sources.objects import json_copy
from toolport.values import Json, compact, some

if TYPE_CHECKING:
    from toolport.schema.validation import Checker

NOT_JSON = "The arguments are not valid JSON."
UNKNOWN_TOOL = "There is no tool named"


@lru_cache(maxsize=256)
def _checker(text: str, openapi: bool, strict: bool) -> "Checker":
    from toolport.schema.validation import Checker  # jsonschema is slow to import

    tree = read_tree(Written(parse_embedded(text), openapi, strict))
    upgrade(tree)
    return Checker(tree)


def argument_errors(written: Written, arguments: Json) -> list[str]:
    return _checker(compact(written.schema), written.openapi, written.strict).errors(arguments)


class Link:
    """One tool under its two names. With no tree, its arguments are the same on both sides."""

    def __init__(
        self, name: str, namespace: str | None, written: Written, sent: Tool, tree: Tree | None = None
    ) -> None:
        self.name, self.namespace, self.written, self.sent, self._tree = name, namespace, written, sent, tree

    @cached_property
    def codec(self) -> Codec | None:
        return Codec(self._tree) if self._tree else None

    def errors(self, arguments: Json) -> list[str]:
        errors = argument_errors(self.written, arguments)
        is_boxed = self._tree is not None and self._tree.root.marks is not None and self._tree.root.marks.form
        return errors or ([] if isinstance(arguments, dict) or is_boxed else ["The arguments must be a JSON object."])

    def encode(self, arguments: Json) -> Json:
        try:
            return self.codec.encode(arguments) if self.codec else arguments
        except RecursionError:  # a union that holds itself
            return arguments

    def decode(self, arguments: Json) -> tuple[Json, list[str]]:
        if not self.codec:
            return arguments, self.errors(arguments)
        from toolport.schema.validation import argument_path

        try:
            meant, faults = self.codec.decode(arguments)
            meant = json_copy(meant)  # aliases are the tree's own values
        except (RecursionError, InputError):
            return arguments, ["The arguments are nested too deeply."]
        return meant, [f"{argument_path(list(route))} {fault}." for route, fault in faults] or self.errors(meant)


class WayBack:
    def __init__(self, links: Iterable[Link], renamed_calls: dict[str, str] | None = None) -> None:
        self._by_sent: dict[tuple[str | None, str], Link] = {}
        self._by_meant: dict[tuple[str | None, str], Link] = {}
        self._renamed_calls = renamed_calls or {}
        for link in sorted(links, key=lambda link: link.namespace is not None):
            for namespace in (link.sent.namespace, None):
                self._by_sent.setdefault((namespace, link.sent.name), link)
            for namespace in (link.namespace, None):
                self._by_meant.setdefault((namespace, link.name), link)

    @classmethod
    def unchanged(cls, tools: list[Tool]) -> "WayBack":
        """For calls that were made against the declarations as they are."""
        return cls(Link(t.name, t.namespace, Written(t.schema, t.openapi, bool(t.strict)), t) for t in tools if t.name)

    def link(self, name: str, namespace: str | None = None) -> Link | None:
        return self._by_sent.get((namespace, name)) or self._by_sent.get((None, name))

    def restore(self, name: str, arguments: object, namespace: str | None = None, call_id: str | None = None) -> Call:
        link = self.link(name, namespace)
        if link and link.sent.kind != "function":
            return Call(call_id, link.name, arguments, link.namespace)
        value, errors = read_arguments(arguments)
        if link is None:
            known = some(sorted({sent for _, sent in self._by_sent if sent}), 20) or "none"
            errors = [f"{UNKNOWN_TOOL} {compact(str(name))}. The tools are: {known}.", *errors]
            return Call(call_id, self._renamed_calls.get(name, name), value, namespace, errors)
        if not errors:
            value, errors = link.decode(value)
        return Call(call_id, link.name, value, link.namespace or (namespace if link.sent.deferred else None), errors)

    def encode(self, name: str, arguments: object, namespace: str | None = None) -> Call:
        link = self._by_meant.get((namespace, name)) or self._by_meant.get((None, name))
        if link and link.sent.kind != "function":
            return Call(None, link.sent.name, arguments, link.sent.namespace)
        value, errors = read_arguments(arguments)
        if link is None:
            return Call(None, name, value, namespace, [f"{UNKNOWN_TOOL} {compact(str(name))}.", *errors])
        if errors and (not isinstance(value, str) or link.errors(value)):
            return Call(None, link.sent.name, value, link.sent.namespace, errors)
        return Call(None, link.sent.name, link.encode(value), link.sent.namespace, link.errors(value))


def read_arguments(arguments: object) -> tuple[Json, list[str]]:
    """Arguments as a value of our own. Text is JSON text; where it is not JSON, it stays text."""
    try:
        if isinstance(arguments, str):
            return parse_embedded(arguments) if arguments.strip() else {}, []
        return {} if arguments is None else json_copy(arguments), []
    except (ValueError, InputError):
        return arguments, [NOT_JSON]
