"""Putting a Messages stream together. The events that the SDK's helper adds say nothing new."""

from dataclasses import field

from toolport.dialects.anthropic.replies import read_reply
from toolport.dialects.endings import Progress
from toolport.dialects.loose import dicts, string
from toolport.dialects.reply_fields import error_in, is_error_event
from toolport.dialects.streams import Texts, as_object, extend, joined_arguments, present, read_stream
from toolport.model import Reply
from toolport.record import record
from toolport.values import Object, mapping


@record(eq=False)
class _Block:
    raw: Object
    origin: str
    pieces: list[str] = field(default_factory=list)  # of its input
    has_stopped: bool = False
    is_left_out: bool = False


def assemble(events: list[Object]) -> Reply:
    reply = read_stream(_Stream(), events, read_reply)
    for block in reply.body["content"]:
        as_object(block, "input")
    return reply


class _Stream:
    def __init__(self) -> None:
        self.body: Object = {"type": "message", "role": "assistant"}
        self.origins: dict[str, str] = {}
        self._blocks: list[_Block] = []
        self._open: dict[str, _Block] = {}
        self._texts = Texts()
        self._has_ended = False

    def add(self, event: Object, pointer: str) -> None:
        kind = event.get("type")
        slot = str(event.get("index"))
        if kind == "message_start":
            self._start(mapping(event.get("message")), f"{pointer}/message")
        elif kind == "content_block_start":
            self._start_block(slot, mapping(event.get("content_block")), f"{pointer}/content_block")
        elif kind == "content_block_delta" and slot in self._open:
            self._add_delta(self._open[slot], mapping(event.get("delta")))
        elif kind == "content_block_stop" and slot in self._open:
            block = self._open.pop(slot)
            block.has_stopped = True
            block.is_left_out = event.get("incomplete") is True
        elif kind == "message_delta":
            self._update(event, pointer)
        elif kind == "message_stop":
            self._has_ended = True
        elif is_error_event(event):
            self.body["error"] = error_in(event)
            self.origins["/error"] = pointer

    def _start(self, message: Object, pointer: str) -> None:
        self.body |= message
        self.origins[""] = pointer
        self._has_ended = False
        # A call that the provider's own code makes comes whole in the first event.
        for index, block in enumerate(dicts(message.get("content"))):
            self._blocks.append(_Block(dict(block), f"{pointer}/content/{index}", has_stopped=True))

    def _start_block(self, slot: str, raw: Object, pointer: str) -> None:
        self._open[slot] = _Block(dict(raw), pointer)
        self._blocks.append(self._open[slot])
        if raw.get("type") == "fallback" and (model := mapping(raw.get("to")).get("model")):
            self.body["model"] = model

    def _add_delta(self, block: _Block, delta: Object) -> None:
        for key, value in present(delta, "type").items():
            if key == "partial_json":
                block.pieces.append(string(value))
            elif key in ("text", "thinking"):
                self._texts.add(block.raw, key, value)
            elif key == "citation":
                extend(block.raw, "citations", [value])
            else:
                block.raw[key] = value

    def _update(self, event: Object, pointer: str) -> None:
        delta = mapping(event.get("delta"))
        self.body |= present(delta) | present(event, "type", "delta", "usage")
        if usage := present(mapping(event.get("usage"))):
            self.body["usage"] = mapping(self.body.get("usage")) | usage
        if delta.get("stop_reason"):
            self._has_ended = True
            self.origins["/stop_reason"] = pointer

    def finish(self) -> Progress:
        self._texts.join()
        content: list[Object] = []
        open_calls = set()
        for block in self._blocks:
            if block.is_left_out:
                continue
            pointer = f"/content/{len(content)}"
            content.append(block.raw)
            self.origins[pointer] = block.origin
            if text := joined_arguments(block.pieces, has_ended=self._has_ended):
                block.raw["input"] = text
            # The token limit stops a block too, so only a later block shows that one was complete.
            is_followed = block.has_stopped and block is not self._blocks[-1]
            if not is_followed and (text or not block.raw.get("input")):
                open_calls.add(pointer)
        self.body["content"] = content
        if self._blocks and self._blocks[-1].is_left_out:
            self.body["incomplete_content"] = [_as_incomplete(self._blocks[-1])]
        return Progress(cut_off=frozenset() if self._has_ended else frozenset({""}), open_calls=frozenset(open_calls))


def _as_incomplete(block: _Block) -> Object:
    incomplete = present(block.raw, "id", "input", "signature") | {"type": f"incomplete_{block.raw.get('type')}"}
    if "input" in block.raw:
        incomplete |= {"tool_use_id": block.raw.get("id"), "partial_json": "".join(block.pieces)}
    return incomplete
