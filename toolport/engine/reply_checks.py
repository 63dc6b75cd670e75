"""Checks on what no conversion changes: a captured reply, and the file itself."""

from collections.abc import Callable, Iterator
from functools import cached_property

from toolport.dialects.calls import arguments_text
from toolport.discovery.document import Document
from toolport.engine.violations import Flaw
from toolport.model import CallPart, Item, Reply
from toolport.record import record
from toolport.replies.way_back import CallFault, RestoredCall
from toolport.values import Json, steps

REPLY_MEASURES = ("arguments-bytes",)


@record()
class CapturedReply:
    """A document's reply. Its calls are validated once for all targets."""

    document: Document
    reply: Reply

    @cached_property
    def faulty_calls(self) -> list[tuple[CallPart, RestoredCall]]:
        calls = self.reply.calls
        if not calls:
            return []
        from toolport.replies.calls import restore_calls, way_back_in

        restored = restore_calls(self.reply, way_back_in(self.document, self.reply))
        return [(part, each) for part, each in zip(calls, restored, strict=True) if each.fault]


def captured_reply(document: Document) -> CapturedReply | None:
    reply = document.reply()
    return CapturedReply(document, reply) if reply else None


def arguments_bytes(call: CallPart) -> int:
    return len(arguments_text(call).encode(errors="replace"))


def _call_fault(captured: CapturedReply, kind: CallFault) -> Iterator[Flaw[Item]]:
    """Fires when a call has this fault: `not-json`, `invalid` or `unknown-tool`."""
    for part, (call, fault) in captured.faulty_calls:
        if fault == kind:
            key = "name" if kind == "unknown-tool" else "arguments"
            yield Flaw(key, {"name": call.name, "value": call.errors[0]}, part)


def _stop_reason(captured: CapturedReply, reasons: list[str]) -> Iterator[Flaw[Item]]:
    """Fires when the reply stopped for one of these reasons."""
    for stop in captured.reply.stops:
        if stop.reason in reasons:
            yield Flaw(facts={"value": stop.reason}, subject=Item(pointer=stop.pointer))


def _cut_off(captured: CapturedReply, _: None) -> Iterator[Flaw[Item]]:
    """Fires when a stream ends before its last event."""
    if captured.reply.cut_off:
        yield Flaw(subject=Item())


def _limit(captured: CapturedReply, limits: dict[str, int]) -> Iterator[Flaw[Item]]:
    """Fires when a call's `arguments-bytes` are over the limit."""
    for call in captured.reply.calls:
        figure = arguments_bytes(call)
        excess = figure - limits["arguments-bytes"]
        if excess > 0:
            yield Flaw("arguments", {"name": call.name, "figure": figure, "excess": excess}, call)


def may_have_file_flaws(document: Document) -> bool:
    """False where none of the `FILE_CHECKS` can fire."""
    has_unread = bool(document.gaps or document.unread_settings) or document.unread_conversation is not None
    return has_unread or bool(document.entry.duplicates)


def _duplicate_keys(document: Document) -> Iterator[Flaw[Item]]:
    """Fires when an object gives a key twice."""
    for pointer in document.entry.duplicates:
        if pointer.startswith(document.pointer):
            yield Flaw(facts={"key": steps(pointer)[-1]}, pointer=pointer)


def _unread_conversation(document: Document) -> Iterator[Flaw[Item]]:
    """Fires when the tools were found beside a conversation that no dialect reads."""
    if document.unread_conversation is not None:
        yield Flaw(pointer=document.unread_conversation)


def _trace_gaps(document: Document) -> Iterator[Flaw[Item]]:
    """Fires where a trace left something out, or holds it in a form that is not read."""
    for gap in document.gaps:
        yield Flaw(facts={"value": gap.subject}, pointer=gap.pointer)


def _unread_settings(document: Document) -> Iterator[Flaw[Item]]:
    """Fires on a sampling setting that a trace records beside the request."""
    for name, pointer in document.unread_settings.items():
        yield Flaw(facts={"key": name}, pointer=pointer)


REPLY_CHECKS: dict[str, Callable[[CapturedReply, Json], Iterator[Flaw[Item]]]] = {
    "call-fault": _call_fault,
    "stop-reason": _stop_reason,
    "cut-off": _cut_off,
    "limit": _limit,
}
FILE_CHECKS = {
    "duplicate-keys": _duplicate_keys,
    "unread-conversation": _unread_conversation,
    "trace-gaps": _trace_gaps,
    "unread-settings": _unread_settings,
}
