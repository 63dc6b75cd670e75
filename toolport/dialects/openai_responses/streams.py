"""Putting a Responses stream together. Its last event holds the whole reply, unless it failed or was cut off."""

from copy import deepcopy
from dataclasses import field

from toolport.dialects.endings import Progress
from toolport.dialects.loose import dicts, string
from toolport.dialects.openai_responses.replies import read_reply
from toolport.dialects.openai_responses.wire import CALL_TYPES
from toolport.dialects.reply_fields import error_in, is_error_event
from toolport.dialects.streams import Texts, extend, joined_arguments, read_stream
from toolport.model import Reply
from toolport.record import record
from toolport.values import Json, Object, mapping

_LAST_EVENTS = {"response.completed": "completed", "response.incomplete": "incomplete", "response.failed": "failed"}
# What an event's text is part of: the item's list, the type of a part in it, and that part's field.
_TEXTS = {
    "response.output_text.delta": ("content", "output_text", "text"),
    "response.refusal.delta": ("content", "refusal", "refusal"),
    "response.reasoning_text.delta": ("content", "reasoning_text", "text"),
    "response.reasoning_summary_text.delta": ("summary", "summary_text", "text"),
}


@record(eq=False)
class _Item:
    raw: Object
    origin: str
    pieces: list[str] = field(default_factory=list)  # of a call's arguments
    is_done: bool = False


def assemble(events: list[Object]) -> Reply:
    return read_stream(_Stream(), events, read_reply)


def _is_call(item: Object) -> bool:
    return item.get("type") in CALL_TYPES


def _arguments_key(item: Object) -> str:
    return "input" if item.get("type") == "custom_tool_call" else "arguments"


class _Stream:
    def __init__(self) -> None:
        self.body: Object = {"object": "response"}
        self.origins: dict[str, str] = {}
        self._items: list[_Item] = []
        self._by_slot: dict[str, _Item] = {}
        self._texts = Texts()
        self._error: Json = None
        self._has_ended = False

    def add(self, event: Object, pointer: str) -> None:
        kind = string(event.get("type"))
        raw_item = mapping(event.get("item"))
        slot = str(event.get("output_index", event.get("item_id", raw_item.get("id"))))
        if kind.startswith("response.output_item.") and raw_item:
            self._add_item(slot, _Item(deepcopy(raw_item), f"{pointer}/item", is_done=kind.endswith(".done")))
        elif is_error_event(event):
            self._error = error_in(event)
            self.origins["/error"] = pointer
        elif mapping(event.get("response")):
            self._add_response(kind, event["response"], f"{pointer}/response")
        elif slot in self._by_slot and not self._by_slot[slot].is_done:
            self._add_piece(self._by_slot[slot], kind, event)

    def _add_response(self, kind: str, response: Object, pointer: str) -> None:
        self.body |= response
        self.origins[""] = pointer
        self._has_ended = kind in _LAST_EVENTS
        if self._has_ended:
            self.body["status"] = response.get("status") or _LAST_EVENTS[kind]
        elif kind == "response.created":
            self._by_slot = {}

    def _add_item(self, slot: str, item: _Item) -> None:
        earlier = self._by_slot.get(slot)
        if earlier is None or _are_different(earlier, item):
            self._by_slot[slot] = item
            self._items.append(item)
            return
        key = _arguments_key(item.raw)
        if item.raw.get(key):
            earlier.pieces = []
        elif earlier.raw.get(key):  # a gateway may leave out of the last event what it has sent before
            item.raw[key] = earlier.raw[key]
        earlier.raw, earlier.origin, earlier.is_done = item.raw, item.origin, item.is_done

    def _add_piece(self, item: _Item, kind: str, event: Object) -> None:
        if kind.endswith(("_arguments.delta", "_input.delta")):
            item.pieces.append(string(event.get("delta")))
        elif kind.endswith(("_arguments.done", "_input.done")):
            if whole := string(event.get("arguments", event.get("input"))):
                item.raw[_arguments_key(item.raw)] = whole
                item.pieces = []
        elif kind in _TEXTS:
            list_key, part_type, key = _TEXTS[kind]
            part = _part_of(item.raw, list_key, event.get(f"{list_key}_index"), part_type)
            self._texts.add(part, key, event.get("delta"))
        elif kind == "response.output_text.annotation.added":
            part = _part_of(item.raw, "content", event.get("content_index"), "output_text")
            extend(part, "annotations", [event.get("annotation")])

    def finish(self) -> Progress:
        self._texts.join()
        calls = [item for item in self._items if _is_call(item.raw)]
        for call in calls:
            self._join_arguments(call)
        if self._error and not self.body.get("error"):
            self.body["error"] = self._error
        output = dicts(self.body.get("output"))
        if self._has_ended and output and sum(map(_is_call, output)) >= len(calls):
            placed = self._use_last_output(output, calls)
        else:
            self.body["output"] = [item.raw for item in self._items]
            placed = {f"/output/{index}": item for index, item in enumerate(self._items)}
        self.origins |= {pointer: item.origin for pointer, item in placed.items()}
        open_calls = frozenset(pointer for pointer, item in placed.items() if not item.is_done)
        return Progress(cut_off=frozenset() if self._has_ended else frozenset({""}), open_calls=open_calls)

    def _join_arguments(self, call: _Item) -> None:
        key = _arguments_key(call.raw)
        if not call.is_done and call.raw.get("status") == "completed":  # said before its arguments came
            call.raw["status"] = "in_progress"
        if not call.pieces:
            return
        pieces = [string(call.raw.get(key)), *call.pieces]
        call.raw[key] = "".join(pieces) if key == "input" else joined_arguments(pieces, has_ended=self._has_ended)

    def _use_last_output(self, output: list[Object], calls: list[_Item]) -> dict[str, _Item]:
        """Take the last event's items, and give where among them each streamed call is."""
        self.body["output"] = output = [dict(item) for item in output]
        by_id = {string(call.raw.get("call_id")): call for call in calls}
        placed = {}
        for index, item in enumerate(output):
            if _is_call(item) and (call := by_id.pop(string(item.get("call_id")), None)):
                key = _arguments_key(item)
                item[key] = item.get(key) or call.raw.get(key, "")
                placed[f"/output/{index}"] = call
        return placed


def _are_different(earlier: _Item, item: _Item) -> bool:
    """Some gateways give every item the same index."""
    if earlier.raw.get("type") != item.raw.get("type"):
        return True
    return not item.is_done and earlier.raw.get("call_id") != item.raw.get("call_id")


def _part_of(item: Object, list_key: str, index: Json, part_type: str) -> Object:
    parts = item[list_key] = dicts(item.get(list_key))
    position = index if type(index) is int and index >= 0 else 0
    if position < len(parts):
        return parts[position]
    part: Object = {"type": part_type, "annotations": []} if part_type == "output_text" else {"type": part_type}
    parts.append(part)
    return part
