"""A trace's call to a model, as a document."""

from dataclasses import dataclass, field

from toolport.dialects.dialect import Dialect
from toolport.dialects.registry import DIALECTS
from toolport.discovery import detect
from toolport.discovery.document import Document, DocumentKind, Gap
from toolport.discovery.source import Sources
from toolport.discovery.traces.exports import read_exported
from toolport.discovery.traces.record import Located, Record, moved
from toolport.discovery.traces.requests import Traced, rebuild
from toolport.discovery.traces.signs import is_span
from toolport.discovery.traces.spans import read_span
from toolport.errors import ShapeError
from toolport.model import CallPart, Reply
from toolport.sources.entry import Entry
from toolport.values import Object, without_secrets

_RENDERED = "A trace may not show this as it was sent."
_NOTHING_RECORDED = (
    "This call to a model was traced without its whole messages or its tools, so nothing of it can be judged. "
    "Have the tracing library record content, with no limit on its length."
)


@dataclass
class TracedDocument(Document):
    traced: Traced = field(kw_only=True)
    is_in_doubt: bool = False

    @property
    def line(self) -> int:
        return self.entry.locate(self.pointer)[0] or self.entry.line

    def absolute(self, pointer: str) -> str:
        return self.traced.place_of(pointer)

    def reply(self) -> Reply | None:
        reply = super().reply()
        places = self.traced.response_places
        if reply and places is not None:
            for part in dict.fromkeys([*reply.parts, *reply.calls]):
                place = self.traced.in_file(moved(part.pointer, places))
                is_within = place.startswith(self.response_pointer)
                part.pointer = place.removeprefix(self.response_pointer) if is_within else ""
                part.at = dict.fromkeys([*part.at, "arguments", "name", "id"], part.pointer)
            reply.stops = [stop._replace(pointer="") for stop in reply.stops]
        return reply

    @property
    def rejection(self) -> str | None:
        return without_secrets(self.traced.record.error) or None

    @property
    def reason_to_doubt_errors(self) -> str | None:
        return super().reason_to_doubt_errors or (_RENDERED if self.is_in_doubt else None)


def read_record(value: Object, pointer: str) -> Record | None:
    """None for a step of a trace that is not a call to a model."""
    read = read_span if is_span(value) else read_exported
    return read(Located(value, pointer))


def traced_document(record: Record, entry: Entry, sources: Sources) -> Document:
    traced = rebuild(record)
    pointer = traced.place_of("")
    if not traced.has_history and "tools" not in traced.body:
        raise ShapeError(_NOTHING_RECORDED, pointer)
    model = Located(traced.body).get("model").text or record.model or None
    kind: DocumentKind = "request" if traced.response is None else "exchange"
    document = TracedDocument(
        entry=entry,
        kind=kind if traced.has_history else "declarations",
        source=sources.choose(_dialect(traced, model, sources), model=model),
        body=traced.body,
        pointer=pointer,
        on_the_wire=not detect.is_sdk_call(traced.body),
        model=model,
        response=traced.response,
        response_pointer=traced.in_file(record.output.pointer) if record.output else pointer,
        reply_dialect=detect.dialect_of_reply(traced.response),
        unread_settings=traced.unread_settings() if traced.has_history else {},
        traced=traced,
    )
    gaps = [Gap(traced.in_file(gap.pointer), gap.subject) for gap in traced.gaps]
    if traced.has_history and _lacks_tools(document):
        gaps.append(Gap(pointer, "tools"))
    unrecorded = _unrecorded(document) if traced.has_history else None
    if unrecorded and not document.reply_dialect:  # a reply shows that nothing was amiss
        gaps.append(unrecorded)
    document.is_in_doubt = traced.has_history and bool(gaps)
    document.gaps = gaps
    return document


def _dialect(traced: Traced, model: str | None, sources: Sources) -> Dialect:
    if traced.dialect:
        return DIALECTS[traced.dialect]
    if sources.named and detect.fits(sources.named.dialect, traced.body):
        return sources.named.dialect
    return detect.dialect_of_request(traced.body, model, traced.place_of(""))


def _lacks_tools(document: TracedDocument) -> bool:
    is_whole_request = document.traced.dialect is None and "model" in document.body
    if is_whole_request or document.as_written.tools:
        return False
    reply = document.reply()
    return any(document.as_written.parts(CallPart)) or bool(reply and reply.calls)


def _unrecorded(document: TracedDocument) -> Gap | None:
    """Traces drop token limits and signatures, and a provider may have been sent another form altogether."""
    name = document.dialect.name
    if name == "anthropic" and "max_tokens" not in document.body:
        return Gap(document.pointer, "settings")
    if name == "gemini" and any(document.as_written.parts(CallPart)):
        return Gap(document.pointer, "signatures")
    return Gap(document.pointer, "messages") if document.traced.is_elsewhere else None
