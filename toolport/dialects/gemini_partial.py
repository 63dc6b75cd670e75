"""Vertex's streamed arguments: values that arrive piece by piece, each addressed by a JSON path."""

import re

from toolport import limits
from toolport.dialects.base import Fields
from toolport.errors import ShapeError
from toolport.model import CallPart
from toolport.values import Json, Object

_STEP = re.compile(r"""\.([^.\[]+)|\[(\d{1,9})\]|\['((?:[^'\\]|\\.)*)'\]|\["((?:[^"\\]|\\.)*)"\]""")
_VALUES = ("stringValue", "numberValue", "boolValue")


def add_fragments(call: CallPart, fragment: Fields) -> None:
    for piece in fragment.objects("partialArgs"):
        route: list[str | int] = [
            int(found[2]) if found[2] else found[1] or re.sub(r"\\(.)", r"\1", found[3] or found[4] or "")
            for found in _STEP.finditer((piece.text("jsonPath") or "").removeprefix("$"))
        ]
        if len(route) > limits.NESTING:
            raise ShapeError("This `jsonPath` is nested past toolport's limit.", piece.pointer)
        if route:
            call.arguments = _placed(call.arguments, route, piece)


def _placed(current: Json, route: list[str | int], piece: Fields) -> Json:
    if not route:
        value = next((piece.peek(key) for key in _VALUES if piece.peek(key) is not None), None)
        if isinstance(value, str) and isinstance(current, str):
            return current + value
        if value is not None or "nullValue" in piece.raw or "null_value" in piece.raw:
            return value
        return _Empty() if current is None else current
    key, *rest = route
    if isinstance(key, str):
        members = current if type(current) is dict else {}
        members[key] = _placed(members.get(key), rest, piece)
        return members
    items = current if isinstance(current, list) else []
    if key > len(items):
        raise ShapeError("This `jsonPath` skips items of a list: part of the stream is missing.", piece.pointer)
    items[key : key + 1] = [_placed(items[key] if key < len(items) else None, rest, piece)]
    return items


class _Empty(dict[str, Json]):
    """An entry with no value is an empty container. The stream does not say which kind."""


def settle_empties(value: Json, schema: Json) -> Json:
    """Make each empty container the kind that its schema declares, and an object where none does."""
    options = (
        [schema, *schema.get("anyOf", ())] if isinstance(schema, dict) and type(schema.get("anyOf", [])) is list else []
    )
    options = [option for option in options if isinstance(option, dict)]
    if isinstance(value, _Empty):
        return [] if any("array" in str(option.get("type")).lower() for option in options) else {}
    if isinstance(value, list):
        items = next((option["items"] for option in options if "items" in option), None)
        return [settle_empties(item, items) for item in value]
    if isinstance(value, dict):
        declared: Object = next((o["properties"] for o in options if isinstance(o.get("properties"), dict)), {})
        return {key: settle_empties(item, declared.get(key)) for key, item in value.items()}
    return value
