"""One recognised thing in a file: a set of declarations, a response format, a request, a response, or an exchange."""

from collections.abc import Callable
from dataclasses import field
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from toolport.dialects.copying import copy_request
from toolport.dialects.declarations import read_tools
from toolport.dialects.dialect import Dialect
from toolport.dialects.fields import Fields
from toolport.dialects.loose import dicts, string
from toolport.dialects.pairing import pair
from toolport.discovery.generators import Declaration, GeneratedTools
from toolport.errors import ShapeError
from toolport.model import Format, Reply, Request, Tool
from toolport.record import record
from toolport.schema.written import WrittenSchema
from toolport.sources.entry import Entry
from toolport.targets import Target
from toolport.values import Json, Object, compact, listed, mapping, without_secrets

ResultT = TypeVar("ResultT")
DocumentKind = Literal["declarations", "format", "request", "response", "exchange"]
_REFUSING_STATUSES = (None, 400, 404, 413, 422)  # None where the capture has no status


class Gap(NamedTuple):
    """Something that a trace did not record, or that was not read."""

    pointer: str
    subject: Literal["messages", "content", "tools", "parameters", "settings", "signatures", "reply"]


@record()
class Document:
    entry: Entry
    kind: DocumentKind
    source: Target  # the one that it was written for
    body: Object  # declarations are held as {"tools": [...]}, so that one set of pointers serves both
    pointer: str = ""
    tool_pointers: list[str] | None = None  # where each of a set's declarations really is
    wrapping: str = ""  # the pointer, in the body, of a response format that was given bare
    unread_conversation: str | None = None  # the pointer of one that stands beside the declarations
    gaps: list[Gap] = field(default_factory=list)  # what a trace did not record, or was not read in it
    unread_settings: dict[str, str] = field(default_factory=dict)  # the place of each that a trace records, by name
    on_the_wire: bool = True  # False for shapes that no API takes as they are, such as an editor's manifest
    is_served: bool = False  # a server sent exactly this, so nothing in it comes from how it was saved
    model: str | None = None
    host: str = ""
    url_path: str = ""
    status: int | None = None
    response: Json = None
    response_pointer: str = ""
    reply_dialect: Dialect | None = None
    is_rewritten: bool = False  # a client's copy of the tools, which nobody wrote
    _schemas: dict[tuple[int, bool, bool], WrittenSchema] = field(default_factory=dict, init=False, compare=False)
    _made: dict[object, Any] = field(default_factory=dict, init=False, compare=False)

    @property
    def dialect(self) -> Dialect:
        return self.source.dialect

    @property
    def is_request(self) -> bool:
        return self.kind in ("request", "exchange")

    @property
    def line(self) -> int:
        if self.pointer.count("/") > 1 or self.response_pointer.count("/") > 2:
            return self.entry.locate(self.pointer or self.response_pointer)[0] or self.entry.line
        return self.entry.line

    def absolute(self, pointer: str) -> str:
        """A pointer into the body, as a pointer into the user's document."""
        if self.tool_pointers is None:
            is_around = self.wrapping.startswith(pointer)
            return self.pointer + ("" if is_around else pointer.removeprefix(self.wrapping))
        index, slash, rest = pointer.removeprefix("/tools/").partition("/")
        return self.tool_pointers[int(index)] + slash + rest if index.isdecimal() else self.pointer

    @cached_property
    def as_written(self) -> Request:
        """One model of the document for all who only look at it."""
        return self.read(self.body)

    def once(self, work: Callable[["Document"], ResultT]) -> ResultT:
        """What `work` makes of the document, for all of its ports."""
        if work not in self._made:
            self._made[work] = work(self)
        result: ResultT = self._made[work]
        return result

    def written_schema(self, holder: Tool | Format) -> WrittenSchema:
        """One for all of a request's ports, so that its content is worked out once."""
        key = id(holder.schema), holder.openapi, bool(holder.strict)
        if key not in self._schemas:
            self._schemas[key] = WrittenSchema(holder.schema, holder.openapi, bool(holder.strict))
        return self._schemas[key]

    @cached_property
    def generated_tools(self) -> GeneratedTools:
        """Only an MCP server's tools are known to have one author."""
        as_listed = {f"/tools/{index}": tool for index, tool in enumerate(listed(self.body.get("tools")))}
        declarations = []
        for tool in self.as_written.functions():
            pointer = self.absolute(tool.pointer)
            declaration = Declaration(
                pointer=pointer,
                tool=mapping(as_listed.get(tool.pointer)),
                root_pointer=self.absolute(tool.where("schema")),
                root=mapping(tool.schema),
                author=pointer if self.dialect.has_conversation else self.entry.server_at(pointer),
            )
            declarations.append(declaration)
        return GeneratedTools(declarations)

    def read(self, body: Object | None = None) -> Request:
        """A new model of the document, which the caller may change."""
        dialect = self.dialect
        # Declarations are looked at again for their generator.
        if body is None and (self.kind == "declarations" or "as_written" in vars(self)):
            return copy_request(self.as_written)
        if body is None:
            body = self.body
        try:
            if self.is_request or self.kind == "format":
                request = dialect.handlers.read({key: value for key, value in body.items() if key != "model"})
                pair(request, by_position=dialect.pairs_by_position)
                return request
            request = Request(at={"tools": "/tools"})
            request.tools = read_tools(Fields(body, "", request.leftovers), openapi=dialect.has_openapi_subset)
            return request
        except ShapeError as error:
            raise self.entry.error(error.reason, self.absolute(error.pointer)) from None

    def reply(self) -> Reply | None:
        dialect = self.reply_dialect
        if dialect is None:
            return None
        try:
            if isinstance(self.response, list):
                return dialect.handlers.assemble([mapping(event) for event in self.response])
            return dialect.handlers.read_reply(self.response)
        except ShapeError as error:
            raise self.entry.error(error.reason, self.response_pointer + error.pointer) from None

    @property
    def rejection(self) -> str | None:
        """What the provider said in refusing the request."""
        if self.status in _REFUSING_STATUSES and not self.reply_dialect:
            for body in dicts(self.response):
                error = body.get("error")
                error = mapping(error).get("error", error)  # a batch result wraps it twice
                bare = _bare_error(body) if self.status in (400, 422) else None
                if text := string(mapping(error).get("message") or error or bare):
                    return without_secrets(text)
        if self.status == 400 and isinstance(self.response, str):
            return without_secrets(self.response)
        return None

    @property
    def reason_to_doubt_errors(self) -> str | None:
        """Why what would be an error on the input's own API is only a warning here."""
        if self.reply_dialect or (self.status is not None and self.status < 300):
            return "The capture shows that this request succeeded."
        if self.host and self.source.hosts and not self.source.is_at(self.host):
            return "This request went to another host, which may accept it."
        if self.source.is_other_api(self.url_path):
            return "This request went to another of the host's APIs, which toolport does not know."
        return None


def _bare_error(body: Object) -> str | None:
    """Some providers have no `error` around the message, and some give a list of faults in its place."""
    said = body.get("message") or body.get("detail")
    return compact(said) if isinstance(said, dict | list) else said
