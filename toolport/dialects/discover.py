"""Finding the documents in a stream of entries, wherever in them they lie."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from toolport.dialects import detect
from toolport.dialects.base import string
from toolport.dialects.declarations import SCHEMA_KEYS
from toolport.dialects.document import Document
from toolport.dialects.registry import DIALECTS
from toolport.errors import InputError, ShapeError
from toolport.sources.captures import Capture, read_capture
from toolport.sources.entry import Entry, Position
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, Object, mapping, step

NOTHING = (
    "No tools or traffic found. Expected tool declarations (a list, one tool, or an object with `tools`), "
    "or a request, response or stream of OpenAI, Anthropic or Gemini."
)
_LIST_KEYS = ("/tools", "/functions", "/function", "/languageModelTools")
# Logged keyword arguments of an SDK call can hold these beside the body.
_TRANSPORT_KEYS = ("headers", "extra_headers", "extra_query", "default_headers", "api_key", "http_options", "timeout")
_MODEL_IN_URL = re.compile(r"/models/([^/:]+):")
_BEGINS_AS_JSON = re.compile(r"\s*[{\[]")


@dataclass(frozen=True)
class Skipped:
    """Traffic, or a line of a log, that has nothing to do with a model."""


Found = Document | InputError | Skipped


def discover(entries: Iterable[Entry | InputError], dialect: str | None = None) -> Iterator[Found]:
    """The documents of one file. Lines that are each a tool make one set, and lines that are events one stream."""
    tools: list[Entry] = []
    events: list[Entry] = []
    for entry in entries:
        if isinstance(entry, InputError):
            yield entry
        elif detect.is_tool(entry.value):
            tools.append(entry)
        elif _is_event(entry.value, after_others=bool(events)):
            events.append(entry)
        else:
            found = list(_Search(entry, dialect).within(entry.value, ""))
            yield from found or [Skipped()]
    for group in (tools, events):
        if group:
            entry = group[0] if len(group) == 1 and group is tools else _joined(group)
            yield from _Search(entry, dialect).within(entry.value, "")


def _is_event(value: Json, after_others: bool) -> bool:
    if not isinstance(value, dict) or detect.dialect_of_reply(value):
        return False
    closing = after_others and string(value.get("type")) in ("message_delta", "message_stop")
    return closing or detect.dialect_of_reply([value]) is not None


def _joined(entries: list[Entry]) -> Entry:
    def locate(route: list[str]) -> Position:
        entry = entries[int(route[0])] if route else entries[0]
        return entry.locator(route[1:]) if entry.locator else (entry.line, 1)

    duplicates = [f"/{index}{pointer}" for index, entry in enumerate(entries) for pointer in entry.duplicates]
    return Entry(entries[0].path, entries[0].line, [entry.value for entry in entries], locate, duplicates)


def _opened(value: Json) -> Json:
    return parsed_or_text(value) if isinstance(value, str) and _BEGINS_AS_JSON.match(value) else value


class _Search:
    def __init__(self, entry: Entry, dialect: str | None) -> None:
        self.entry, self.dialect = entry, dialect

    def within(self, value: Json, pointer: str, model: str | None = None) -> Iterator[Found]:
        value = _opened(value)
        if not isinstance(value, dict | list):
            return
        try:
            found = self._here(value, pointer, model)
        except ShapeError as error:
            found = self.entry.error(error.reason, error.pointer)
        if found:
            yield found
        elif pointer.count("/") < 20:  # no envelope is this deep, and strings within strings could go on
            for key, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from self.within(child, pointer + step(key), string(mapping(value).get("model")) or model)

    def _here(self, value: Object | list[Json], pointer: str, model: str | None) -> Found | None:
        if detect.dialect_of_reply(value):
            return self._traffic(Capture(response=value, response_pointer=pointer))
        if isinstance(value, list):
            return self._tools({f"{pointer}/{index}": item for index, item in enumerate(value)}, pointer, model)
        if self.dialect != "mcp" and detect.is_request(value):
            return self._traffic(Capture(request=value, request_pointer=pointer))
        if detect.is_tool(value):
            return self._tools({pointer: value}, pointer, model)
        if (capture := read_capture(value, pointer)) and (found := self._traffic(capture)):
            return found
        if value and all(isinstance(tool, dict) and self._named(key, tool) for key, tool in value.items()):
            return self._tools(
                {pointer + step(key): self._named(key, tool) for key, tool in value.items()}, pointer, model
            )
        return None

    def _named(self, key: str, tool: Object) -> Object | None:
        """An entry of a name-to-tool map, which may leave its name to its key."""
        if detect.is_tool(tool):
            return tool
        unnamed = {"name": key, **tool}
        return unnamed if "description" in tool and tool.keys() & SCHEMA_KEYS and detect.is_tool(unnamed) else None

    def _tools(self, places: Object, pointer: str, model: str | None) -> Document | None:
        entries = [_opened(value) for value in places.values()]
        expected = not pointer or pointer.endswith(_LIST_KEYS)

        def is_plausible(entry: Json) -> bool:
            plain = mapping(entry).keys() >= {"name", "description"} and (bool(pointer) or len(entry) == 2)
            return plain or detect.is_builtin(entry) or mapping(entry).get("type") in ("namespace", "custom")

        if not any(map(detect.is_tool, entries)) and not (expected and entries and all(map(is_plausible, entries))):
            return None
        for place, entry in zip(places, entries, strict=True):
            if not isinstance(entry, dict):
                raise ShapeError("Expected a tool here, like the others in this list.", place)
        dialect = self.dialect or detect.dialect_of_tools(entries, pointer)
        on_the_wire = all(map(DIALECTS[dialect].owns_tool, entries))
        return Document(
            self.entry, "declarations", dialect, {"tools": entries}, pointer, list(places), on_the_wire, model
        )

    def _traffic(self, capture: Capture) -> Found | None:
        by_url = detect.dialect_of_url(capture.host, capture.path)
        body = capture.request if detect.is_request(capture.request) else None
        if by_url and isinstance(capture.request, dict) and DIALECTS[by_url].history_key in capture.request:
            body = capture.request
        if body and capture.path and not by_url and (capture.path.endswith("okens") or _is_plain_input(body)):
            body = None  # token counts, embeddings, speech and moderation look like requests too
        replied = detect.dialect_of_reply(capture.response)
        if capture.unreadable and (by_url or body):
            raise capture.unreadable
        if by_url and isinstance(capture.request, str):
            raise ShapeError("This request's body is not valid JSON.", capture.request_pointer)
        if not body and not replied:
            is_listing = "tools" in mapping(mapping(capture.response).get("result"))
            return Skipped() if capture.is_http and not is_listing else None
        in_url = _MODEL_IN_URL.search(capture.path)
        model = string(mapping(body).get("model")) or (in_url[1] if in_url else capture.model)
        dialect = self._dialect(body, model, by_url, replied, capture.request_pointer)
        kind = "response" if not body else "request" if capture.response is None else "exchange"
        sent = {key: value for key, value in (body or {}).items() if key not in _TRANSPORT_KEYS}
        document = Document(self.entry, kind, dialect, sent, capture.request_pointer, model=model, host=capture.host)
        document.on_the_wire = "config" not in sent
        document.status, document.reply_dialect = capture.status, replied
        document.response, document.response_pointer = capture.response, capture.response_pointer
        return document

    def _dialect(
        self, body: Object | None, model: str | None, by_url: str | None, replied: str | None, pointer: str
    ) -> str:
        if not body:
            assert replied
            return next(
                name for name in (self.dialect, by_url, replied) if name and DIALECTS[name] is DIALECTS[replied]
            )
        if self.dialect and not detect.fits(self.dialect, body):
            raise ShapeError(f"This is not a request of {self.dialect}. Leave out --from to have it detected.", pointer)
        told = (name for name in (self.dialect, by_url, replied) if name and detect.fits(name, body))
        return next(told, None) or detect.dialect_of_request(body, model, pointer)


def _is_plain_input(body: Object) -> bool:
    return "input" in body and "tools" not in body
