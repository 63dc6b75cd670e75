"""Checks on the keys and values of any object: a schema, a tool, a call, or a part of a request's body."""

import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
from functools import cache

from toolport.engine.rule import Spot
from toolport.schema.node import export
from toolport.values import Json, Object, among, listed, mapping, type_name

FieldCheck = Callable[[Object, Json], Iterator[Spot]]


@cache
def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.S)


def _spot(subject: Object, key: str, **facts: Json) -> Spot:
    value = subject[key]
    return Spot(key, {"key": key, "value": "..." if isinstance(value, dict) else export(value), **facts})


def always(subject: Object, key: str | None) -> Iterator[Spot]:
    """Whatever `where` lets through, reported at a key if one is named."""
    yield _spot(subject, key) if key and key in subject else Spot(key)


def absent(subject: Object, keys: list[str]) -> Iterator[Spot]:
    return (Spot(key, {"key": key}) for key in subject if key in keys)


def only(subject: Object, keys: list[str]) -> Iterator[Spot]:
    return (Spot(key, {"key": key}) for key in subject if key not in keys)


def present(subject: Object, keys: list[str]) -> Iterator[Spot]:
    return (Spot(None, {"key": key}) for key in keys if subject.get(key) is None)


def _per_key(fails: Callable[[Json, Json], object]) -> FieldCheck:
    def check(subject: Object, wanted: Object) -> Iterator[Spot]:
        return (_spot(subject, key) for key, want in wanted.items() if key in subject and fails(subject[key], want))

    return check


def _over(figure_of: Callable[[Json], float | None]) -> FieldCheck:
    def check(subject: Object, limits: dict[str, int]) -> Iterator[Spot]:
        for key, limit in limits.items():
            if (figure := figure_of(subject.get(key))) is not None and figure > limit:
                yield _spot(subject, key, figure=figure, excess=round(figure - limit))

    return check


def matches(pattern: str, text: str) -> bool:
    return _pattern(pattern).fullmatch(text) is not None


def _members_avoid(subject: Object, pattern: str) -> Iterator[Spot]:
    for key in ("const", "enum"):
        texts = (member for member in listed(subject.get(key)) if isinstance(member, str))
        if (member := next((text for text in texts if _pattern(pattern).search(text)), None)) is not None:
            yield Spot(key, {"key": key, "value": member})


def _members_are(subject: Object, kinds: list[str]) -> Iterator[Spot]:
    for key, members in (("const", [subject.get("const")]), ("enum", subject.get("enum"))):
        if key in subject and isinstance(members, list):
            strays = [member for member in members if type_name(member) not in kinds]
            yield from [Spot(key, {"key": key, "value": strays[0]})] if strays else []


FIELD_CHECKS: dict[str, FieldCheck] = {
    "always": always,
    "absent": absent,
    "only": only,
    "present": present,
    "among": _per_key(lambda value, allowed: not among(value, allowed)),
    "is": _per_key(lambda value, kinds: type_name(value) not in kinds),
    "matches": _per_key(lambda value, pattern: isinstance(value, str) and not matches(pattern, value)),
    "avoids": _per_key(lambda value, pattern: isinstance(value, str) and _pattern(pattern).search(value)),
    "min-length": _per_key(lambda value, least: isinstance(value, str | list) and len(value) < least),
    "max-length": _over(lambda value: len(value) if isinstance(value, str | list) else None),
    "at-most": _over(lambda value: value if type(value) in (int, float) else None),
    "members-avoid": _members_avoid,
    "members-are": _members_are,
}


def _most_places(subjects: list[Object], limits: dict[str, int]) -> Iterator[tuple[int, Spot]]:
    for key, limit in limits.items():
        places = [index for index, subject in enumerate(subjects) if subject.get(key)]
        if len(places) > limit:
            yield places[limit], Spot(key, {"figure": len(places), "excess": len(places) - limit})


def _ordered(subjects: list[Object], wanted: Object) -> Iterator[tuple[int, Spot]]:
    order, reached = wanted["values"], 0
    for index, subject in enumerate(subjects):
        if subject.get(wanted["key"]):
            value = mapping(subject[wanted["key"]]).get(wanted["field"], order[-1])
            rank = order.index(value) if value in order else reached
            if rank < reached:
                yield index, Spot(wanted["key"], {"value": value})
            reached = max(reached, rank)


# These see everything that a path selects, in order, and name a subject by its index.
GROUP_CHECKS: dict[str, Callable[[list[Object], Json], Iterator[tuple[int, Spot]]]] = {
    "most-places": _most_places,
    "ordered": _ordered,
}


def admitted(subject: Object, where: Object) -> bool:
    """Whether a subject passes a rule's `where` filter."""
    for test, wanted in where.items():
        if test == "type":
            held = any(kind in wanted for kind in listed(subject.get("type")))
        elif test == "not-type":
            held = not any(kind in wanted for kind in listed(subject.get("type")))
        elif test in ("has", "lacks"):
            held = any(subject.get(key) is not None or (key == "const" and key in subject) for key in wanted)
            held = held == (test == "has")
        elif test == "like":
            held = all(any(fnmatchcase(str(subject.get(key)), glob) for glob in globs) for key, globs in wanted.items())
        else:
            held = among(subject.get(test), wanted)
        if not held:
            return False
    return True
