"""What a dialect provides, and the pieces that its reader and writer share with the others."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from toolport.errors import ShapeError
from toolport.model import CallPart, Item, Leftover, Media, Opaque, Reply, Request, Result, Text, Tool
from toolport.sources.json_text import parsed_or_text
from toolport.values import Json, Object, camel, compact, listed, mapping, quote, step, type_name

ItemT = TypeVar("ItemT", bound=Item)
_DATA_URL = re.compile(r"data:([^;,]*)(?:;[^;,]*)*?;base64,(.*)", re.S)


@dataclass(frozen=True, eq=False)
class Dialect:
    write_tools: Callable[[list[Tool]], Json]
    owns_tool: Callable[[Object], bool]  # whether a declaration is in this dialect's wire shape
    url_path: str = "(?!)"
    history_key: str = ""
    signs: Callable[[Object], list[bool]] = lambda _: []  # each is a thing that only this dialect's requests have
    read: Callable[[Object], Request] = lambda _: Request()
    write: Callable[[Request], Object] = lambda _: {}
    settings: dict[str, str] = field(default_factory=dict)  # toolport's name -> dotted place in a request
    is_reply: Callable[[Object], bool] = lambda _: False
    read_reply: Callable[[Object], Reply] = lambda _: Reply()
    is_event: Callable[[Object], bool] = lambda _: False
    assemble: Callable[[list[Object]], Reply] = lambda _: Reply()
    protobuf: bool = False  # keys come in either case, and a lone object stands for a list of one


class Fields:
    """An object being read. Whatever is not taken from it is kept as a leftover."""

    __slots__ = ("_children", "_spellings", "_taken", "leftovers", "owner", "pointer", "raw")

    def __init__(
        self, raw: Json, pointer: str, leftovers: list[Leftover], owner: str = "request", either_case: bool = False
    ) -> None:
        if not isinstance(raw, dict):
            raise ShapeError(f"Expected an object here, not {_kind(raw)}.", pointer)
        self.raw: Object = raw
        self.pointer, self.leftovers, self.owner = pointer, leftovers, owner
        self._taken: set[str] = set()
        self._children: dict[str, Fields] = {}
        self._spellings = (
            {camel(key): key for key in raw if "_" in key and raw[key] is not None} if either_case else None
        )

    def key(self, name: str) -> str:
        return self._spellings.get(name, name) if self._spellings else name

    def where(self, name: str) -> str:
        return self.pointer + step(self.key(name))

    def peek(self, name: str) -> Json:
        return self.raw.get(self.key(name))

    def take(self, name: str) -> Json:
        self._taken.add(key := self.key(name))
        return self.raw.get(key)

    def text(self, name: str) -> str | None:
        value = self.take(name)
        if value is None or isinstance(value, str):
            return value
        raise ShapeError(f"{quote(self.key(name))} must be a string, not {_kind(value)}.", self.where(name))

    def role(self, known: dict[str, str]) -> str:
        """Whose turn this is. A role that the dialect does not have counts as the user's, and is a leftover."""
        if (role := self.text("role")) and role not in known:
            self.leftovers.append(Leftover(pointer=self.where("role"), key="role", value=role, owner="role"))
        return known.get(role or "", "user")

    def within(self, raw: Json, pointer: str, owner: str | None = None) -> "Fields":
        return Fields(raw, pointer, self.leftovers, owner or self.owner, self._spellings is not None)

    def child(self, name: str) -> "Fields":
        """A nested object, whose leftovers are collected with this one's. An absent one reads as empty."""
        if name not in self._children:
            value = self.take(name)
            self._children[name] = self.within({} if value is None else value, self.where(name))
        return self._children[name]

    def part(self, name: str) -> "Fields":
        """A nested object that is finished by itself."""
        return self.within(self.take(name) or {}, self.where(name))

    def each(self, name: str) -> Iterator[tuple[Json, str]]:
        """A list's items with their pointers. A lone value is a list of one."""
        value, pointer = self.take(name), self.where(name)
        if isinstance(value, list):
            return ((item, f"{pointer}/{index}") for index, item in enumerate(value))
        return ((item, pointer) for item in listed(value))

    def objects(self, name: str, owner: str | None = None) -> Iterator["Fields"]:
        return (self.within(item, pointer, owner) for item, pointer in self.each(name))

    def places(self, **names: str) -> dict[str, str]:
        """Where each of the model's fields was read from. A missing key points at its parent."""
        return {
            field: self.where(name) if self.key(name) in self.raw else self.pointer for field, name in names.items()
        }

    def rest(self, *quiet: str) -> Object:
        """The fields that were not taken. Those that say something, and are not `quiet`, become leftovers."""
        for child in self._children.values():
            child.rest(*quiet)
        extras = {key: value for key, value in self.raw.items() if key not in self._taken}
        for key, value in extras.items():
            if value not in (None, [], {}) and key not in quiet:
                self.leftovers.append(
                    Leftover(pointer=self.pointer + step(key), key=key, value=value, owner=self.owner)
                )
        return extras

    def finish(self, item: ItemT, *quiet: str) -> ItemT:
        """Stamp a piece of content with its place and its own spelling."""
        item.pointer, item.raw = self.pointer, self.raw
        self.rest("type", *quiet)
        return item

    def opaque(self, label: Json, kind: str = "other") -> Opaque:
        return Opaque(pointer=self.pointer, raw=self.raw, kind=kind, label=str(label))

    def content(self, name: str, read_part: Callable[["Fields"], Item]) -> list[Item]:
        """A field that is a string or a list of parts."""
        return [
            Text(pointer=pointer, text=value) if isinstance(value, str) else read_part(self.within(value, pointer))
            for value, pointer in self.each(name)
        ]

    def text_part(self, *quiet: str) -> Text:
        return self.finish(Text(text=self.text("text") or "", at=self.places(text="text")), *quiet)


def _kind(value: Json) -> str:
    name = type_name(value)
    return {"null": "null", "array": "a list", "integer": "a number", "object": "an object"}.get(name, f"a {name}")


def read_settings(body: Fields, places: dict[str, str], request: Request) -> None:
    for name, place in places.items():
        *parents, key = place.split(".")
        holder = body
        for parent in parents:
            holder = holder.child(parent)
        if (value := holder.take(key)) is not None:
            request.settings[name] = listed(value) if name == "stop" else value
            request.at[name] = holder.where(key)


def put(body: Object, place: str, value: Json) -> None:
    *parents, key = place.split(".")
    for parent in parents:
        body = body.setdefault(parent, {})
    body[key] = value


def write_settings(request: Request, places: dict[str, str], body: Object) -> None:
    for name, place in places.items():
        if name in request.settings:
            put(body, place, request.settings[name])


def given(**fields: Json) -> Object:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value is not None}


def schema_or_empty(tool: Tool) -> Json:
    return {"type": "object", "properties": {}} if tool.schema is None else tool.schema


def read_call(fields: Fields, call_id: str | None, key: str) -> CallPart:
    """A call whose name and arguments are in `fields`. Arguments may come as JSON text in any dialect."""
    sent = fields.take(key)
    call = CallPart(id=call_id, name=fields.text("name") or "", arguments={} if sent is None else sent)
    call.pointer, call.at = fields.pointer, fields.places(name="name", arguments=key)
    if isinstance(sent, str):
        set_arguments_text(call, sent)
    return call


def set_arguments_text(call: CallPart, text: str) -> None:
    call.text = text
    call.arguments = text if call.custom else parsed_or_text(text) if text.strip() else {}


def arguments_text(call: CallPart) -> str:
    if call.text and call.text.strip():
        return call.text
    return call.arguments if isinstance(call.arguments, str) else compact(call.arguments)


def kind_of(mime: str | None) -> str:
    family = (mime or "").partition("/")[0]
    return family if family in ("image", "audio", "video") else "document"


def media_from_url(kind: str, url: str, filename: str | None = None) -> Media:
    if inline := _DATA_URL.fullmatch(url):
        return Media(kind=kind, source="data", mime=inline[1], content=inline[2], filename=filename)
    return Media(kind=kind, source="url", content=url, filename=filename)


def media_url(media: Media) -> str:
    return f"data:{media.mime};base64,{media.content}" if media.source == "data" else media.content


def mime_of(media: Media) -> str | None:
    if media.mime:
        return media.mime
    from mimetypes import MimeTypes

    return MimeTypes().guess_type(media.filename or media.content.partition("?")[0])[0]


def content_of(result: Result) -> list[Item]:
    """A result as content, for dialects that take no object. A lone `output` or `error` is only an envelope."""
    if result.value is None:
        return result.content
    inner = next(iter(result.value.values())) if list(result.value) in (["output"], ["error"]) else None
    return [Text(text=inner if isinstance(inner, str) and inner else compact(result.value)), *result.content]


def text_of(parts: list[Item], between: str = "\n") -> str:
    return between.join(part.text for part in parts if isinstance(part, Text))


def write_content(parts: list[Item], write_part: Callable[[Item], Json]) -> Json:
    """A string where one will do, and otherwise a list of parts."""
    if len(parts) == 1 and isinstance(parts[0], Text) and parts[0].raw is None:
        return parts[0].text
    return [part.raw or write_part(part) for part in parts] or ""


def read_result_content(fields: Fields, key: str, result: Result, read_part: Callable[[Fields], Item]) -> None:
    """A result's body. Anything but text or typed parts is a value that the caller forgot to serialise."""
    body = fields.peek(key)
    if body is None or isinstance(body, str) or (isinstance(body, list) and all("type" in mapping(p) for p in body)):
        result.content = fields.content(key, read_part)
    elif isinstance(fields.take(key), dict):
        result.value = body
    else:
        result.content = [Text(pointer=fields.where(key), text=compact(body))]
    result.pointer = fields.pointer
    result.at |= fields.places(content=key, name="name")


def dicts(value: Json) -> list[Object]:
    """The objects in what should be a list of them."""
    return [item for item in listed(value) if isinstance(item, dict)]


def string(value: Json) -> str:
    return value if isinstance(value, str) else ""


def types_in(items: list[Object]) -> set[str]:
    return {string(item.get("type")) for item in items}
