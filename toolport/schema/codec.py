"""Arguments from the original's terms into the translation's, and back, by following a tree's marks."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from toolport.schema.node import Marks, Node
from toolport.schema.overlap import Prover
from toolport.schema.tree import Tree
from toolport.sources.json_text import parse_embedded
from toolport.values import Json, Object, compact, same, type_name

if TYPE_CHECKING:
    from toolport.schema.validation import Checker

Route = tuple[str | int, ...]
_PLAIN = Marks()


class Codec:
    """A value that does not have the shape that a node expects passes through, for validation to judge."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.marked = Prover(tree).marked

    @cached_property
    def checker(self) -> "Checker":
        from toolport.schema.validation import Checker

        return Checker(self.tree)

    def encode(self, value: Json) -> Json:
        return _Encoding(self).of(self.tree.root, value)

    def decode(self, value: Json) -> tuple[Json, list[tuple[Route, str]]]:
        """The value as meant, and what could not be decoded."""
        decoding = _Decoding(self)
        return decoding.of(self.tree.root, value, ()), decoding.faults

    def likeliest_first(self, node: Node, value: Json) -> list[Node]:
        """A union's branches. Open objects fit anything, so those that declare more of the value's keys go first."""
        keys = value.keys() if isinstance(value, dict) else set()
        return sorted(
            node.branches("anyOf"), key=lambda branch: -len(keys & self.tree.resolved(branch).properties.keys())
        )


def _items(node: Node, value: list[Json], convert: Callable[[Node, Json, int], Json]) -> list[Json]:
    prefix, rest = node.branches("prefixItems"), node.get("items")
    schemas = (prefix[index] if index < len(prefix) else rest for index in range(len(value)))
    return [
        convert(schema, item, index) if isinstance(schema, Node) else item
        for index, (schema, item) in enumerate(zip(schemas, value, strict=True))
    ]


class _Encoding:
    def __init__(self, codec: Codec) -> None:
        self.codec = codec
        self.unions: dict[tuple[int, int], tuple[Json, Json]] = {}  # without it, nested unions cost exponential time

    def of(self, node: Node, value: Json) -> Json:
        if not self.codec.marked(node):
            return value
        node = self.codec.tree.resolved(node)
        marks = node.marks or _PLAIN
        if marks.form == "text":
            return compact(value)
        if marks.form == "box":
            return {key: self.of(schema, value) for key, schema in node.properties.items()}
        if marks.aliases:
            return next((sent for sent, meant in marks.aliases.items() if same(meant, value)), value)
        if marks.form == "pairs":
            return self.pairs(node, value) if isinstance(value, dict) else value
        if marks.form == "tuple":
            if not isinstance(value, list) or len(value) != len(node.properties):
                return value
            return {
                key: self.of(schema, item) for (key, schema), item in zip(node.properties.items(), value, strict=True)
            }
        if isinstance(value, dict) and ("properties" in node or "additionalProperties" in node):
            return self.object(node, marks, value)
        if "anyOf" in node:
            if (key := (id(node), id(value))) not in self.unions:
                self.unions[key] = value, self.union(node, value)
            return self.unions[key][1]
        return _items(node, value, lambda schema, item, _: self.of(schema, item)) if isinstance(value, list) else value

    def pairs(self, node: Node, value: Object) -> list[Json]:
        entry = self.codec.tree.resolved(node["items"])
        if entry.marks and entry.marks.form == "text":
            return [compact({"key": key, "value": item}) for key, item in value.items()]
        return [self.of(entry, {"key": key, "value": item}) for key, item in value.items()]

    def object(self, node: Node, marks: Marks, value: Object) -> Object:
        sent_as = {meant: sent for sent, meant in marks.renamed.items()}
        sent, extras = {}, {}
        for name, item in value.items():
            key = sent_as.get(name, name)
            if key in node.properties and key != marks.extras:
                if item is not None or name not in marks.absent_is_null:
                    sent[key] = self.of(node.properties[key], item)
            elif marks.extras:
                extras[name] = item
            else:
                others = node.get("additionalProperties")
                sent[key] = self.of(others, item) if isinstance(others, Node) else item
        if marks.extras:
            sent[marks.extras] = self.of(node.properties[marks.extras], extras)
        missing = (sent_as.get(name, name) for name in sorted(marks.null_is_absent))
        return sent | {key: None for key in missing if key not in sent}

    def union(self, node: Node, value: Json) -> Json:
        fitting: list[tuple[int, Json]] = []
        for branch in self.codec.likeliest_first(node, value):
            if self.codec.checker.fits(branch, sent := self.of(branch, value)):
                comes_back = same(_Decoding(self.codec).of(node, sent, ()), value)
                fitting.append((self.reluctance(branch) if comes_back else 3, sent))
                if not fitting[-1][0]:
                    break
        return min(fitting, key=lambda option: option[0])[1] if fitting else value

    def reluctance(self, branch: Node) -> int:
        """JSON text fits any value, and a null branch that was added may stand for an absent key."""
        marks = (branch := self.codec.tree.resolved(branch)).marks or _PLAIN
        if marks.form == "box":
            return self.reluctance(*branch.properties.values())
        return 1 if marks.form == "text" else 2 if branch.made and branch.types == ["null"] else 0


class _Decoding:
    def __init__(self, codec: Codec) -> None:
        self.codec = codec
        self.faults: list[tuple[Route, str]] = []

    def of(self, node: Node, value: Json, route: Route) -> Json:
        if value is None or not self.codec.marked(node):
            return value
        node = self.codec.tree.resolved(node)
        marks = node.marks or _PLAIN
        if marks.form == "text":
            return self.text(value, route)
        if marks.aliases:
            return marks.aliases.get(value, value) if isinstance(value, str) else value
        if marks.form == "pairs":
            return self.pairs(node, value, route) if isinstance(value, list) else value
        if marks.form in ("box", "tuple"):
            if not isinstance(value, dict) or not node.properties.keys() <= value.keys():
                self.faults.append((route, f"must be an object with the keys {compact(list(node.properties))}"))
                return value
            if marks.form == "box":
                return next(self.of(schema, value[key], route) for key, schema in node.properties.items())
            fields = enumerate(node.properties.items())
            return [self.of(schema, value[key], (*route, index)) for index, (key, schema) in fields]
        if isinstance(value, dict) and ("properties" in node or "additionalProperties" in node):
            return self.object(node, marks, value, route)
        if "anyOf" in node:
            return self.union(node, value, route)
        if isinstance(value, list):
            return _items(node, value, lambda schema, item, index: self.of(schema, item, (*route, index)))
        return value

    def text(self, value: Json, route: Route) -> Json:
        try:
            return parse_embedded(value) if isinstance(value, str) else value
        except ValueError:
            self.faults.append((route, "must be valid JSON text"))
            return value

    def pairs(self, node: Node, value: list[Json], route: Route) -> Json:
        meant = {}
        for index, sent in enumerate(value):
            entry = self.of(node["items"], sent, (*route, index))
            if not isinstance(entry, dict) or not isinstance(entry.get("key"), str) or "value" not in entry:
                self.faults.append(((*route, index), 'must be an object with a string "key" and a "value"'))
                return value
            if entry["key"] in meant:
                self.faults.append((route, f"must not repeat the key {compact(entry['key'])}"))
            meant[entry["key"]] = entry["value"]
        return meant

    def object(self, node: Node, marks: Marks, value: Object, route: Route) -> Object:
        meant, extras = {}, {}
        for key, item in value.items():
            name = marks.renamed.get(key, key)
            schema = node.properties.get(key, node.get("additionalProperties"))
            if item is None and (name in marks.null_is_absent or key == marks.extras):
                continue
            item = self.of(schema, item, (*route, key)) if isinstance(schema, Node) else item
            if key == marks.extras and isinstance(item, dict):
                extras = item
            else:
                meant[name] = item
        if clashes := sorted(
            extras.keys() & {marks.renamed.get(key, key) for key in node.properties if key != marks.extras}
        ):
            self.faults.append(((*route, marks.extras or ""), f"must not hold the declared keys {compact(clashes)}"))
        meant |= {name: None for name in sorted(marks.absent_is_null) if name not in meant}
        return meant | {name: item for name, item in extras.items() if name not in clashes}

    def union(self, node: Node, value: Json, route: Route) -> Json:
        branches = self.codec.likeliest_first(node, value)
        chosen = next((branch for branch in branches if self.codec.checker.fits(branch, value)), None)
        if chosen is None:
            # Decode an invalid value by the branch of its type, so that the error names what is really wrong.
            kinds = ((branch, self.codec.tree.resolved(branch).possible_types()) for branch in branches)
            chosen = next((branch for branch, possible in kinds if type_name(value) in possible), None)
        return value if chosen is None else self.of(chosen, value, route)
