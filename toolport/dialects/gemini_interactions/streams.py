"""Putting an Interactions stream together."""

from copy import deepcopy
from dataclasses import field

from toolport.dialects.endings import Progress
from toolport.dialects.gemini_interactions.replies import read_reply
from toolport.dialects.gemini_interactions.wire import MEDIA_TYPES
from toolport.dialects.loose import dicts, string
from toolport.dialects.reply_fields import error_in, is_error_event
from toolport.dialects.streams import Texts, as_object, extend, joined_arguments, present, read_stream
from toolport.model import Reply
from toolport.record import record
from toolport.values import Object, mapping

_RUNNING = ("", "queued", "in_progress")


@record(eq=False)
class _Step:
    raw: Object
    origin: str
    pieces: list[str] = field(default_factory=list)  # of its arguments
    has_stopped: bool = False


def assemble(events: list[Object]) -> Reply:
    stream = _Stream()
    reply = read_stream(stream, events, read_reply)
    for step in stream.steps:
        as_object(step.raw, "arguments")
    return reply


class _Stream:
    def __init__(self) -> None:
        self.body: Object = {"object": "interaction"}
        self.origins: dict[str, str] = {}
        self.steps: list[_Step] = []
        self._by_slot: dict[str, _Step] = {}
        self._texts = Texts()
        self._has_ended = False

    def add(self, event: Object, pointer: str) -> None:
        kind = event.get("event_type")
        slot = str(event.get("index"))
        if kind == "step.start":
            self._by_slot[slot] = _Step(deepcopy(mapping(event.get("step"))), f"{pointer}/step")
            self.steps.append(self._by_slot[slot])
        elif kind == "step.delta" and slot in self._by_slot:
            self._add_delta(self._by_slot[slot], mapping(event.get("delta")))
        elif kind == "step.stop" and slot in self._by_slot:
            self._by_slot[slot].has_stopped = True
        elif is_error_event(event):
            self.body["error"] = error_in(event)
            self.origins["/error"] = pointer
        elif kind == "interaction.status_update":
            self._update(present({"status": event.get("status"), "usage": event.get("usage")}), pointer)
        elif interaction := mapping(event.get("interaction")):
            self._update(present(interaction), pointer)
            self.origins[""] = f"{pointer}/interaction"
            if kind == "interaction.completed":
                self._has_ended = True

    def _update(self, fields: Object, pointer: str) -> None:
        self.body |= fields
        self.origins["/status"] = pointer
        self._has_ended = string(fields.get("status")) not in _RUNNING

    def _add_delta(self, step: _Step, delta: Object) -> None:
        kind = delta.get("type")
        if isinstance(delta.get("arguments"), str):
            step.pieces.append(delta["arguments"])
        elif kind == "text" or kind in MEDIA_TYPES:
            self._add_part(step.raw, "content", delta)
        elif kind == "thought_summary":
            self._add_part(step.raw, "summary", mapping(delta.get("content")))
        elif kind == "text_annotation_delta":
            if parts := dicts(step.raw.get("content")):
                extend(parts[-1], "annotations", dicts(delta.get("annotations")))
        else:
            step.raw |= present(delta, "type")

    def _add_part(self, step: Object, key: str, part: Object) -> None:
        parts = dicts(step.get(key))
        if parts and parts[-1].get("type") == part.get("type") == "text":
            self._texts.add(parts[-1], "text", part.get("text"))
        elif part:
            extend(step, key, [dict(part)])

    def finish(self) -> Progress:
        self._texts.join()
        open_calls = set()
        for index, step in enumerate(self.steps):
            pointer = f"/steps/{index}"
            self.origins[pointer] = step.origin
            if text := joined_arguments(step.pieces, has_ended=self._has_ended):
                step.raw["arguments"] = text
            is_followed = step.has_stopped and step is not self.steps[-1]
            if not is_followed and (text or not step.raw.get("arguments")):
                open_calls.add(pointer)
        if self.steps or "steps" not in self.body:
            self.body["steps"] = [step.raw for step in self.steps]
        return Progress(cut_off=frozenset() if self._has_ended else frozenset({""}), open_calls=frozenset(open_calls))
