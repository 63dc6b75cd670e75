"""The tables in `rules/wire/`, as types that a request can be held against."""

import json
from functools import cache, cached_property

from toolport.built_in import RULES, read_built_in
from toolport.record import record
from toolport.values import Json, Object

TABLES = RULES / "wire"
BY_HAND = TABLES / "by-hand"
PLAIN_TYPES = frozenset({"any", "array", "base64", "boolean", "integer", "null", "number", "object", "string"})


@record(frozen=True, eq=False, slots=True)
class Type:
    """All that may stand in one place."""

    plain: frozenset[str]
    values: frozenset[str]  # the strings that it takes, where it does not take all
    shapes: tuple["Shape", ...]
    items: "Type | None"


class Shape:
    """One kind of object. A request meets few of a table's, so each is read when it is first needed."""

    def __init__(self, written: Object, shapes: dict[str, "Shape"]) -> None:
        self._written = written
        self._shapes = shapes
        self.is_open = "*" in written  # it takes fields of any name

    @cached_property
    def fields(self) -> dict[str, Type]:
        named = {key.removesuffix("!"): written for key, written in self._written.items() if key != "*"}
        return {name: _type(written, self._shapes) for name, written in named.items()}

    @cached_property
    def required(self) -> list[str]:
        return [key.removesuffix("!") for key in self._written if key.endswith("!")]


@record(frozen=True)
class WireFormat:
    request: Type
    protobuf: bool  # it is read as protobuf reads JSON


@cache
def wire_format(dialect: str) -> WireFormat | None:
    path = TABLES / f"{dialect}.json"
    if not path.is_file():
        return None
    table = json.loads(path.read_text("utf-8"))
    for departure in departures().get(dialect, []):
        for name in departure["shapes"]:
            _amend(table["shapes"].get(name, {}), departure)
    return build(table)


@cache
def departures() -> dict[str, list[Object]]:
    """Where each dialect's servers differ from its SDK's types."""
    found: dict[str, list[Object]] = read_built_in(BY_HAND / "departures.yaml")
    return found


def _amend(fields: Object, departure: Object) -> None:
    for name in departure.get("optional", []):
        if f"{name}!" in fields:
            fields[name] = fields.pop(f"{name}!")
    for name in departure.get("required", []):
        if name in fields:
            fields[f"{name}!"] = fields.pop(name)
    for name, alternatives in departure.get("takes", {}).items():
        key = f"{name}!" if f"{name}!" in fields else name
        fields[key] = [*fields.get(key, []), *alternatives]


def build(table: Object) -> WireFormat:
    shapes: dict[str, Shape] = {}
    for name, written in table["shapes"].items():
        shapes[name] = Shape(written, shapes)
    return WireFormat(_type(table["request"], shapes), table["protobuf"])


def _type(alternatives: list[Json], shapes: dict[str, Shape]) -> Type:
    names = [name for name in alternatives if isinstance(name, str)]
    items = [item for listed in alternatives if isinstance(listed, list) for item in listed]
    return Type(
        plain=PLAIN_TYPES.intersection(names),
        values=frozenset(name[1:] for name in names if name.startswith("=")),
        shapes=tuple(shapes[name] for name in names if name not in PLAIN_TYPES and not name.startswith("=")),
        items=_type(items, shapes) if items else None,
    )
