"""Streamed tool calls. Compatible servers leave out indexes and repeat ids, so no one field tells calls apart."""

from dataclasses import field

from toolport.dialects.loose import string
from toolport.dialects.streams import is_json_object, joined_arguments, present
from toolport.record import record
from toolport.sources.json_text import parsed_or_text
from toolport.values import Object, compact, mapping


class Fragment:
    def __init__(self, raw: Object) -> None:
        inner = mapping(raw.get("function") or raw.get("custom"))
        sent = inner.get("arguments", inner.get("input"))
        self.index = None if raw.get("index") is None else str(raw["index"])
        self.id = string(raw.get("id"))
        self.name = string(inner.get("name"))
        self.text = compact(sent) if isinstance(sent, dict) else string(sent)
        self.is_custom = bool(raw.get("custom")) and not raw.get("function")
        self.extras = present(raw, "index", "id", "type", "function", "custom")


@record(eq=False)
class StreamedCall:
    origin: str
    is_custom: bool
    id: str = ""
    name: str = ""
    pieces: list[str] = field(default_factory=list)
    extras: Object = field(default_factory=dict)
    was_named_again: bool = False  # its last fragment had a name and no arguments

    def add(self, fragment: Fragment) -> None:
        self.was_named_again = bool(self.pieces and fragment.name and not fragment.text)
        self.id = self.id or fragment.id
        if fragment.name != self.name:  # a name comes in pieces, or whole in every fragment
            self.name += fragment.name
        if fragment.text:
            self.pieces.append(fragment.text)
        self.extras |= fragment.extras

    def text(self, *, has_ended: bool) -> str:
        return "".join(self.pieces) if self.is_custom else joined_arguments(self.pieces, has_ended=has_ended)

    def is_complete(self) -> bool:
        return bool(self.pieces) and self.pieces[-1].rstrip().endswith("}") and is_json_object("".join(self.pieces))

    def written(self, *, has_ended: bool) -> Object:
        kind, key = ("custom", "input") if self.is_custom else ("function", "arguments")
        call = {"type": kind, kind: {"name": self.name, key: self.text(has_ended=has_ended)}} | self.extras
        return {"id": self.id} | call if self.id else call


class StreamedCalls:
    """The calls of one choice."""

    def __init__(self) -> None:
        self.calls: list[StreamedCall] = []
        self._by_index: dict[str, StreamedCall] = {}
        self._by_id: dict[str, StreamedCall] = {}

    def add(self, raw: Object, origin: str) -> None:
        fragment = Fragment(raw)
        call = self._nearest(fragment)
        if call is None or _starts_another(fragment, call):
            call = StreamedCall(origin, fragment.is_custom)
            self.calls.append(call)
        elif call.was_named_again and _has_other_arguments(fragment, call):
            # That name began another call, under the same id and index.
            call = StreamedCall(origin, call.is_custom, id=call.id, name=call.name)
            self.calls.append(call)
        call.add(fragment)
        if fragment.index is not None:
            self._by_index[fragment.index] = call
        if fragment.id:
            self._by_id[fragment.id] = call

    def _nearest(self, fragment: Fragment) -> StreamedCall | None:
        """The call that a fragment continues, if it continues any."""
        named = self._by_id.get(fragment.id)
        if fragment.index is None:
            return named or (self.calls[-1] if self.calls else None)
        indexed = self._by_index.get(fragment.index)
        if indexed is None:
            return named if named and (not fragment.name or _repeats(fragment, named)) else None
        return named if named and indexed.id != fragment.id else indexed


def _repeats(fragment: Fragment, call: StreamedCall) -> bool:
    if fragment.name not in ("", call.name) or not is_json_object(fragment.text):
        return False
    return bool(parsed_or_text(fragment.text) == parsed_or_text(call.text(has_ended=True)))


def _starts_another(fragment: Fragment, call: StreamedCall) -> bool:
    if not fragment.name or not call.name:
        return False
    opens_object = fragment.text.lstrip().startswith("{")
    if fragment.id and call.id and fragment.id != call.id:
        # A server may make up an id for each fragment.
        is_midway = fragment.name == call.name and bool(fragment.text) and not opens_object
        return call.is_custom or not is_midway
    if fragment.name != call.name:
        return bool(call.pieces) or fragment.index is None
    if not fragment.id and fragment.index is None:
        # Nothing ties it to the call before, which may well have the same arguments.
        return opens_object and call.is_complete()
    return _has_other_arguments(fragment, call)


def _has_other_arguments(fragment: Fragment, call: StreamedCall) -> bool:
    if not fragment.text.lstrip().startswith("{") or not call.is_complete():
        return False
    is_placeholder = call.pieces == ["{}"] or fragment.text == "{}"
    return not is_placeholder and not _repeats(fragment, call)
