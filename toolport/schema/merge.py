"""One schema that admits what two schemas both admit."""

from toolport.schema.describe import describe, is_idle, tell
from toolport.schema.keywords import BY_TYPE, CONSTRAINTS, DEFINITIONS, TYPE_OF
from toolport.schema.node import NO_LITERAL, Node, clone, export, make, never
from toolport.values import Json, among, same

_OBJECT_SHAPE = ("properties", "additionalProperties", "patternProperties")
_UNEVALUATED = ("unevaluatedProperties", "unevaluatedItems")
# Keywords that only mean something together, so two sets of them cannot be mixed.
_GROUPS = (("if", "then", "else"), ("contains", "minContains", "maxContains"))


class Merger:
    """Merges nodes, and notes whether anything had to be described instead."""

    def __init__(self) -> None:
        self.loosened = False

    def into(self, node: Node, other: Node) -> None:
        """Add `other`, which is used up, to `node`. Neither may have a `$ref` unless the other has no constraint."""
        if node.literal is False or other.literal is False:
            node.become(never(node))
            return
        node.literal, node.marks = NO_LITERAL, node.marks or other.marks
        node.trail = max(node.trail, other.trail, key=len)
        if node.constraints and other.constraints:
            self._settle(node, other)
            self._objects(node, other)
            self._arrays(node, other)
        for key, value in other.items():
            if key not in node:
                node.put(key, value, other.at(key))
            elif not self._combine(node, other, key):
                node.become(never(node))
                return

    def _settle(self, node: Node, other: Node) -> None:
        """Take out of both whatever would change its meaning in the other's company."""
        for key in _UNEVALUATED:
            if key in other:
                # Even an idle one counts keys as evaluated for the schema around it.
                self._describe(node, key)
                self._describe(other, key)
        for group in _GROUPS:
            for side in (node, other):
                for key in group[1:] if group[0] not in side else ():
                    side.pop(key, None)
            if group[0] in node and group[0] in other:
                self._describe(other, group[0])
                self._forget_evaluation(node)
        shaped = all(not side.keys().isdisjoint(_OBJECT_SHAPE) for side in (node, other))
        for side in (node, other):
            if shaped and "patternProperties" in side:
                self._describe(side, "patternProperties")
                self._forget_evaluation(node)
        if "nullable" in node or "nullable" in other:
            both = all("null" in side.possible_types() for side in (node, other))
            other.pop("nullable", None)
            node["nullable"] = both
        for side in (node, other):
            if "const" in side and node.members is not None and other.members is not None:
                value = side.pop("const")
                side["enum"] = [value] if among(value, side.get("enum", [value])) else []

    def _describe(self, node: Node, key: str) -> None:
        if key in node:
            self.loosened |= describe(node, key)

    def _forget_evaluation(self, node: Node) -> None:
        for key in _UNEVALUATED:
            self._describe(node, key)

    def _both(self, left: Json, right: Json, near: Node) -> Node:
        """The intersection of two subschemas, either of which may be a boolean or be used again."""
        first, second = (
            clone(side) if isinstance(side, Node) else make({}, near) if side else never(near) for side in (left, right)
        )
        if first.admits_anything and not first:
            return second
        if ("$ref" in first and second.constraints) or ("$ref" in second and first.constraints):
            return first if same(export(first), export(second)) else make({"allOf": [first, second]}, first)
        if first.constraints and second.constraints:
            self._forget_evaluation(first)  # `into` takes the first for the schema around the second
        self.into(first, second)
        return first

    def _objects(self, node: Node, other: Node) -> None:
        if any(side.keys().isdisjoint(_OBJECT_SHAPE) for side in (node, other)):
            return
        if "additionalProperties" in other:
            node.setdefault("additionalProperties", True)  # said outright, it satisfies `unevaluatedProperties`
        ours, theirs = node.get("additionalProperties", True), other.pop("additionalProperties", True)
        merged = {
            name: self._both(node.properties.get(name, ours), other.properties.get(name, theirs), node)
            for name in node.properties | other.properties
        }
        if ours is False or theirs is False:
            node["additionalProperties"] = False
            merged = {name: schema for name, schema in merged.items() if schema.literal is not False}
        elif theirs is not True:
            node.put("additionalProperties", self._both(ours, theirs, node), other.at("additionalProperties"))
        other.pop("properties", None)
        if merged or "properties" in node:
            node["properties"] = merged

    def _arrays(self, node: Node, other: Node) -> None:
        if any(side.keys().isdisjoint(("items", "prefixItems")) for side in (node, other)):
            return
        length = max(len(side.branches("prefixItems")) for side in (node, other))
        ours, theirs = (
            [*side.branches("prefixItems"), *[side.get("items", True)] * (length + 1)][: length + 1]
            for side in (node, other)
        )
        *prefix, rest = (self._both(left, right, node) for left, right in zip(ours, theirs, strict=True))
        if prefix:
            node["prefixItems"] = prefix
        if "items" in node or "items" in other:
            node["items"] = rest
        other.pop("items", None)
        other.pop("prefixItems", None)

    def _combine(self, node: Node, other: Node, key: str) -> bool:
        """Two values of one keyword. False if nothing can satisfy both."""
        ours, theirs = node[key], other[key]
        if key in DEFINITIONS or same(export(ours), export(theirs)):
            return True
        if key == "description":
            node[key] = ours if theirs in ours else f"{ours}\n{theirs}".strip()
        elif key == "type":
            kinds = [
                kind for kind in dict.fromkeys(node.types + other.types) if _takes(node, kind) and _takes(other, kind)
            ]
            kinds = [kind for kind in kinds if kind != "integer" or "number" not in kinds]
            node[key] = kinds[0] if len(kinds) == 1 else kinds
            return bool(kinds)
        elif key == "enum":
            node[key] = [member for member in ours if among(member, theirs)]
            return bool(node[key])
        elif key == "required":
            node[key] = list(dict.fromkeys(ours + theirs))
        elif key == "allOf":
            node[key] = ours + theirs
        elif key in TYPE_OF and (key.startswith(("min", "exclusiveMin")) or key == "uniqueItems"):
            node[key] = max(ours, theirs)
        elif key in TYPE_OF and key.startswith(("max", "exclusiveMax")):
            node[key] = min(ours, theirs)
        elif key in CONSTRAINTS and not is_idle(other, key):
            tell(node, key, theirs)
            self.loosened = True
            self._forget_evaluation(node)
        return True


def _takes(node: Node, kind: str) -> bool:
    return kind in node.types or (kind == "integer" and "number" in node.types)


def drop_other_types(node: Node) -> None:
    """Remove the keywords of types that a typed node does not have."""
    for kind, keywords in BY_TYPE.items() if node.types else ():
        if not _takes(node, "integer" if kind == "number" else kind):
            for key in keywords.intersection(node):
                del node[key]
