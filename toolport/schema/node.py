"""A schema as a tree of nodes that remember where they came from and how to undo their encoding."""

from collections.abc import Hashable, Iterator
from dataclasses import field
from typing import Final, Literal

from toolport.record import record
from toolport.schema.keywords import ASIDES, CONSTRAINTS, DEFINITIONS, HOLDERS, LISTED, NAMED, SWITCHES, TYPES
from toolport.values import Json, Object, step, type_name

NO_LITERAL: Final = ...  # no JSON value, and still itself when it comes from a worker

# How a value is sent: as JSON text, a map as a list of pairs, a tuple as an object, or inside an object of one key.
Form = Literal["text", "pairs", "tuple", "box"]


@record(frozen=True)
class Marks:
    """How values at a node differ from the original's."""

    form: Form | None = None
    aliases: Object = field(default_factory=dict)  # enum member as sent -> as meant
    renamed: dict[str, str] = field(default_factory=dict)  # key as sent -> as meant
    null_is_absent: frozenset[str] = frozenset()
    absent_is_null: frozenset[str] = frozenset()
    extras: str | None = None  # the property that lists undeclared keys as pairs

    @property
    def key(self) -> Hashable:
        """Marks with the same key are equal."""
        as_text = repr(self.aliases), repr(self.renamed)
        return self.form, as_text, self.null_is_absent, self.absent_is_null, self.extras


class Node(dict[str, Json]):
    """The keywords of one schema. Subschemas are nodes too; `enum`, `default` and the like stay plain data."""

    __slots__ = ("__dict__", "origin")
    origin: str  # pointer from the root of the user's schema
    # Most nodes have none of these, so they are class defaults.
    literal: Json = NO_LITERAL  # what stood here, if not an object: a boolean, or junk
    moved: dict[str, str] | None = None  # origins of keywords that came from elsewhere
    marks: Marks | None = None
    aside: bool = False
    made: bool = False  # scaffolding of an encoding, not the user's
    trail: tuple[str, ...] = ()  # references inlined on the way here

    def at(self, key: str | None) -> str:
        if key is None:
            return self.origin
        return (self.moved and self.moved.get(key)) or self.origin + step(key)

    def put(self, key: str, value: Json, origin: str) -> None:
        self[key] = value
        self.moved = {**(self.moved or {}), key: origin}

    def become(self, other: "Node") -> None:
        """Take another node's content, keeping this one's place in the tree."""
        content, moved = dict(other), {key: other.at(key) for key in other}
        self.literal, self.marks, self.trail = other.literal, other.marks, other.trail or self.trail
        self.clear()
        self.update(content)
        self.moved = moved

    def split_off(self, keys: list[str]) -> "Node":
        """Move some keywords, and the marks that go with them, to a new node."""
        part = make({key: self.pop(key) for key in keys}, self)
        part.moved, part.marks, self.marks = self.moved, self.marks, None
        return part

    @property
    def types(self) -> list[str]:
        kind = self.get("type")
        if type(kind) is str:
            return [kind]
        return [name for name in kind if isinstance(name, str)] if isinstance(kind, list) else []

    @property
    def properties(self) -> dict[str, "Node"]:
        found = self.get("properties")
        return found if isinstance(found, dict) else {}

    @property
    def required(self) -> list[str]:
        found = self.get("required")
        return [name for name in found if isinstance(name, str)] if isinstance(found, list) else []

    @property
    def members(self) -> list[Json] | None:
        """The values of `const` or `enum`."""
        if "const" in self:
            return [self["const"]]
        return self["enum"] if isinstance(self.get("enum"), list) else None

    @property
    def constraints(self) -> list[str]:
        return [key for key in self if key in CONSTRAINTS]

    @property
    def admits_anything(self) -> bool:
        return self.literal is not False and CONSTRAINTS.isdisjoint(self)

    @property
    def admits_nothing(self) -> bool:
        negated = self.get("not")
        return self.literal is False or (isinstance(negated, Node) and negated.admits_anything)

    def branches(self, key: str) -> list["Node"]:
        found = self.get(key)
        return found if isinstance(found, list) else []

    def possible_types(self) -> set[str]:
        """The types that `type`, `enum` and `const` leave open. "number" stands for numbers with a fraction."""
        kinds = set(self.types or TYPES)
        if "number" in kinds:
            kinds.add("integer")
        if (members := self.members) is not None:
            kinds &= {type_name(member) for member in members}
        return kinds | {"null"} if self.get("nullable") is True else kinds


def make(keywords: Object, near: Node, made: bool = False) -> Node:
    """A new node that is reported at the place of `near`."""
    node = Node(keywords)
    node.origin, node.trail, node.aside, node.made = near.origin, near.trail, near.aside, made or near.made
    return node


def never(near: Node) -> Node:
    node = make({}, near)
    node.literal = False
    return node


def load(raw: Json, origin: str = "", aside: bool = False) -> Node:
    if type(raw) is dict:
        node = Node(raw)
        for key in raw:
            if key in HOLDERS:
                node[key] = load_held(key, raw[key], f"{origin}/{key}", aside or key in ASIDES)
    else:
        node = Node()
        node.literal = raw
    node.origin = origin
    if aside:
        node.aside = True
    return node


def load_held(key: str, value: Json, origin: str, aside: bool) -> Json:
    """The value of a keyword that holds subschemas. One of the wrong shape is left as it is."""
    if key in NAMED:
        if type(value) is not dict:
            return value
        return {name: load(child, origin + step(name), aside) for name, child in value.items()}
    if type(value) is list and (key in LISTED or key == "items"):
        return [load(child, f"{origin}/{index}", aside) for index, child in enumerate(value)]
    if key in LISTED or value is None or (key in SWITCHES and type(value) is bool):
        return value
    return load(value, origin, aside)


def held(key: str, value: Json) -> list[Node]:
    """The subschemas in one keyword's value."""
    if type(value) is Node:
        return [value]
    if key in NAMED:
        return list(value.values()) if type(value) is dict else []
    return value if type(value) is list and (key in LISTED or key == "items") else []


def children(node: Node) -> Iterator[tuple[str, Node]]:
    return ((key, child) for key, value in node.items() if key in HOLDERS for child in held(key, value))


def below(node: Node) -> Iterator[Node]:
    """The node and all under it, less definitions, which count only where they are referred to."""
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        if not HOLDERS.isdisjoint(node):
            stack += reversed([child for key, child in children(node) if key not in DEFINITIONS])


def clone(node: Node, trail: tuple[str, ...] | None = None) -> Node:
    copy = Node(node)
    copy.origin = node.origin
    copy.__dict__.update(node.__dict__)
    if trail is not None:
        copy.trail = trail
    for key in HOLDERS.intersection(node):
        value = node[key]
        if type(value) is Node:
            copy[key] = clone(value, trail)
        elif held(key, value):
            copies = [clone(child, trail) for child in held(key, value)]
            copy[key] = dict(zip(value, copies, strict=True)) if key in NAMED else copies
    return copy


def brought_in(node: Node) -> Node:
    """Count a subschema that stood aside as part of the value's shape from now on."""
    node.aside = False
    for key, child in children(node):
        if key not in ASIDES:
            brought_in(child)
    return node


def export(value: Json) -> Json:
    """Plain JSON for a node, or for a keyword's value."""
    kind = type(value)
    if kind is Node:
        if not value:
            return {} if value.literal is NO_LITERAL else value.literal
        plain = value.copy()
        for key in plain:
            if key in HOLDERS:
                plain[key] = export(plain[key])
        return plain
    if kind is dict:
        return {name: export(child) for name, child in value.items()}
    return [export(child) for child in value] if kind is list else value


def admit_null(node: Node) -> None:
    """Widen a node to take null as well."""
    if node.types and node.keys().isdisjoint(("enum", "const", "anyOf", "oneOf", "allOf", "$ref", "not", "if")):
        if "null" not in node.types:
            node["type"] = [*node.types, "null"]
        return
    null = make({"type": "null"}, node, made=True)
    if node.constraints == ["anyOf"] and node.branches("anyOf"):
        if not any(branch.types == ["null"] for branch in node["anyOf"]):
            node["anyOf"] = [*node["anyOf"], null]
    elif node.constraints:
        if node.members is not None:
            _remove_null(node)  # the other branch speaks for null
        node.put("anyOf", [node.split_off(node.constraints), null], node.origin)


def _remove_null(node: Node) -> None:
    """Take null out of `type` and `enum`, if the node names another type."""
    others = [kind for kind in node.types if kind != "null"]
    if not others:
        return
    node["type"] = others[0] if len(others) == 1 else others
    if node.branches("enum"):
        node["enum"] = [member for member in node["enum"] if member is not None]
