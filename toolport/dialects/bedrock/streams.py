"""Putting a ConverseStream together. Each event is an object whose one key names it, as boto3 gives it."""

import base64
from dataclasses import field

from toolport.dialects.bedrock.replies import read_reply
from toolport.dialects.endings import Progress
from toolport.dialects.loose import dicts, string
from toolport.dialects.reply_fields import error_in, is_error_event
from toolport.dialects.streams import Texts, as_object, joined_arguments, present, read_stream
from toolport.errors import ShapeError
from toolport.model import Reply
from toolport.record import record
from toolport.sources.aws_events import exception_in
from toolport.values import Json, Object, listed, mapping, step

_PADDING = "p"


@record(eq=False)
class _Block:
    kind: str  # its one key
    origin: str
    fields: Object = field(default_factory=dict)
    pieces: list[str] = field(default_factory=list)  # of its text, its input, or its redacted reasoning
    items: list[Json] = field(default_factory=list)  # its citations, or a result's content
    has_stopped: bool = False


def assemble(events: list[Object]) -> Reply:
    reply = read_stream(_Stream(), events, read_reply)
    for block in reply.body["output"]["message"]["content"]:
        as_object(mapping(block.get("toolUse")), "input")
    return reply


class _Stream:
    def __init__(self) -> None:
        self.body: Object = {}
        self.origins: dict[str, str] = {}
        self._blocks: list[_Block] = []
        self._open: dict[str, _Block] = {}
        self._texts = Texts()
        self._has_ended = False

    def add(self, event: Object, pointer: str) -> None:
        error = exception_in(event)
        if not error and is_error_event(event):
            error = error_in(event)
        if error:
            self.body["error"] = error
            self.origins["/error"] = pointer
            return
        for name, fields in event.items():
            self._add_named(name, mapping(fields), pointer + step(name))

    def _add_named(self, name: str, fields: Object, pointer: str) -> None:
        slot = str(fields.get("contentBlockIndex"))
        if name == "contentBlockStart":
            for kind, start in present(mapping(fields.get("start"))).items():
                self._start(slot, kind, f"{pointer}/start").fields |= mapping(start)
        elif name == "contentBlockDelta":
            for key, delta in present(mapping(fields.get("delta"))).items():
                self._add_delta(slot, key, delta, f"{pointer}/delta")
        elif name == "contentBlockStop" and slot in self._open:
            self._open.pop(slot).has_stopped = True
        elif name == "messageStop":
            self.body |= present(fields, _PADDING)
            self.origins["/stopReason"] = pointer
            self._has_ended = True
        elif name == "metadata":
            self.body |= present(fields, _PADDING)

    def _start(self, slot: str, kind: str, pointer: str) -> _Block:
        self._open[slot] = _Block(kind, pointer)
        self._blocks.append(self._open[slot])
        return self._open[slot]

    def _add_delta(self, slot: str, key: str, delta: Json, pointer: str) -> None:
        if delta == "":  # some models send empty text between the pieces of another block
            return
        kind = "text" if key == "citation" else key
        block = self._open.get(slot)
        if block is None or block.kind != kind:  # text and reasoning have no event that starts them
            block = self._start(slot, kind, pointer)
        if key == "text":
            block.pieces.append(string(delta))
        elif key == "toolUse":
            block.pieces.append(_input_piece(mapping(delta).get("input"), f"{pointer}/toolUse/input"))
        elif key in ("citation", "toolResult"):
            block.items += listed(delta)
        elif key == "reasoningContent":
            self._add_reasoning(block, mapping(delta))
        else:
            block.fields |= mapping(delta)

    def _add_reasoning(self, block: _Block, delta: Object) -> None:
        for key in ("text", "signature"):
            self._texts.add(block.fields, key, delta.get(key))
        if redacted := string(delta.get("redactedContent")):
            block.pieces.append(redacted)

    def finish(self) -> Progress:
        self._texts.join()
        content: list[Object] = []
        open_calls = set()
        for block in self._blocks:
            pointer = f"/output/message/content/{len(content)}"
            content.append(self._whole(block))
            self.origins[pointer] = block.origin
            # The token limit stops a block too, so only a later block shows that one was complete.
            if not block.has_stopped or block is self._blocks[-1]:
                open_calls |= {pointer, f"{pointer}/toolUse"}
        self.body = {"output": {"message": {"role": "assistant", "content": content}}} | present(self.body, "output")
        return Progress(cut_off=frozenset() if self._has_ended else frozenset({""}), open_calls=frozenset(open_calls))

    def _whole(self, block: _Block) -> Object:
        """The block as an unstreamed reply has it."""
        if block.kind == "text":
            text = {"text": "".join(block.pieces)}
            return {"citationsContent": {"content": [text], "citations": dicts(block.items)}} if block.items else text
        if block.kind == "toolUse":
            arguments = joined_arguments(block.pieces, has_ended=self._has_ended)
            return {"toolUse": block.fields | {"input": arguments or block.fields.get("input") or {}}}
        if block.kind == "toolResult":
            return {"toolResult": block.fields | {"content": block.items}}
        if block.kind == "reasoningContent" and block.pieces:
            return {"reasoningContent": {"redactedContent": _joined_base64(block)}}
        if block.kind == "reasoningContent":
            return {"reasoningContent": {"reasoningText": {"text": ""} | block.fields}}
        return {block.kind: block.fields}


def _input_piece(piece: Json, pointer: str) -> str:
    if piece is not None and not isinstance(piece, str):
        raise ShapeError("A piece of a call's input must be a string.", pointer)
    return piece or ""


def _joined_base64(block: _Block) -> str:
    try:
        return base64.b64encode(b"".join(map(base64.b64decode, block.pieces))).decode()
    except ValueError:
        raise ShapeError("This redacted reasoning is not valid base64.", block.origin) from None
