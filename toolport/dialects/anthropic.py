"""Anthropic Messages."""

import re

from toolport.dialects.base import (
    Dialect,
    Fields,
    content_of,
    dicts,
    given,
    put,
    read_call,
    read_result_content,
    read_settings,
    schema_or_empty,
    set_arguments_text,
    string,
    types_in,
    write_content,
    write_settings,
)
from toolport.dialects.declarations import SCHEMA_KEYS, named, read_tools
from toolport.model import CallPart, Choice, Format, Item, Media, Reply, Request, Result, Stop, Text, Tool, Turn
from toolport.values import Json, Object, mapping

SETTINGS = {
    "max_tokens": "max_tokens",
    "temperature": "temperature",
    "top_p": "top_p",
    "top_k": "top_k",
    "stop": "stop_sequences",
    "stream": "stream",
    "thinking": "thinking.type",
}
_ROLES = {"user": "user", "assistant": "assistant", "system": "system"}
_MODES = {"auto": "auto", "any": "required", "tool": "required", "none": "none"}
_SOURCES = {"base64": ("data", "data"), "url": ("url", "url"), "file": ("file", "file_id")}
_OWN_KEYS = "system stop_sequences thinking top_k output_config output_format anthropic_version mcp_servers container"
_OWN_BLOCKS = "tool_use tool_result image document thinking redacted_thinking server_tool_use"


def is_builtin(tool: Object) -> bool:
    return re.search(r"_\d{8}$|^mcp_toolset$|^tool_search_tool_", string(tool.get("type"))) is not None


def signs(body: Object) -> list[bool]:
    blocks = [block for message in dicts(body.get("messages")) for block in dicts(message.get("content"))]
    return [
        not body.keys().isdisjoint(_OWN_KEYS.split()),
        string(mapping(body.get("tool_choice")).get("type")) in _MODES,
        any("input_schema" in tool or is_builtin(tool) for tool in dicts(body.get("tools"))),
        not types_in(blocks).isdisjoint(_OWN_BLOCKS.split()),
    ]


def read(raw: Object) -> Request:
    request = Request()
    body = Fields(raw, "", request.leftovers)
    request.tools = read_tools(body)
    request.system = body.content("system", _block)
    request.turns = [_message(message) for message in body.objects("messages", "history")]
    request.at = body.places(tools="tools", turns="messages")
    _read_choice(body, request)
    read_settings(body, SETTINGS, request)
    wanted = body.child("output_format") if body.peek("output_format") else body.child("output_config").child("format")
    if wanted.take("type"):
        request.format = Format(pointer=wanted.pointer, schema=wanted.take("schema"), strict=True)
        request.format.at, request.legacy = wanted.places(schema="schema"), "output_format" in raw
    body.rest()
    return request


def _read_choice(body: Fields, request: Request) -> None:
    if (raw := body.peek("tool_choice")) is None:
        return
    kind = string(body.take("tool_choice") if isinstance(raw, str) else body.child("tool_choice").take("type"))
    mode = _MODES.get(kind, kind if kind == "required" else "other")
    request.choice = Choice(pointer=body.where("tool_choice"), mode=mode, raw=raw if mode == "other" else None)
    if isinstance(raw, dict):
        fields = body.child("tool_choice")
        if kind == "tool":
            request.choice.names, request.choice.forced = [fields.text("name") or ""], True
            request.choice.at = fields.places(**{"0": "name"})
        if (serial := fields.take("disable_parallel_tool_use")) is not None:
            request.settings["parallel"], request.at["parallel"] = not serial, fields.where("disable_parallel_tool_use")


def _message(message: Fields) -> Turn:
    turn = Turn(pointer=message.pointer, role=message.role(_ROLES), parts=[])
    turn.parts, turn.at = message.content("content", _block), message.places(role="role")
    turn.extras = message.rest()
    return turn


def _block(block: Fields) -> Item:
    kind = block.raw.get("type")
    part: CallPart | Result
    if kind == "text":
        return block.text_part()
    if kind in ("image", "document"):
        return _media(block, kind)
    if kind == "tool_use":
        part = read_call(block, block.text("id"), "input")
        part.at |= block.places(id="id")
    elif kind == "tool_result":
        part = Result(id=block.text("tool_use_id"), is_error=block.take("is_error") is True)
        part.status = string(block.peek("status")) or None
        part.at = block.places(id="tool_use_id", status="status", is_error="is_error")
        read_result_content(block, "content", part, _block)
    else:
        return block.opaque(kind, "reasoning" if kind in ("thinking", "redacted_thinking") else "other")
    part.extras = block.rest("type")
    return part


def _media(block: Fields, kind: str) -> Item:
    source = block.child("source")
    form = string(source.take("type"))
    mime = source.text("media_type")
    if form == "text":
        return block.finish(Text(text=source.text("data") or ""))
    if form not in _SOURCES:
        return block.opaque(kind)
    held, key = _SOURCES[form]
    return block.finish(Media(kind=kind, source=held, content=source.text(key) or "", mime=mime))


def write_tools(tools: list[Tool]) -> list[Json]:
    return [
        tool.raw
        or named(tool)
        | given(input_schema=schema_or_empty(tool), strict=tool.strict or None, defer_loading=tool.deferred or None)
        | tool.extras
        for tool in tools
    ]


def write(request: Request) -> Object:
    body = given(system=write_content(request.system, _write_block) or None)
    body["messages"] = [
        {"role": turn.role, "content": write_content(turn.parts, _write_block), **turn.extras} for turn in request.turns
    ]
    if request.tools:
        body["tools"] = write_tools(request.tools)
    serial = request.settings.get("parallel") is False and bool(request.tools)
    if choice := request.choice or (Choice(mode="auto") if serial else None):
        body["tool_choice"] = choice.raw or _write_choice(choice, serial)
    write_settings(request, SETTINGS, body)
    if request.format:
        place = "output_format" if request.legacy else "output_config.format"
        put(body, place, {"type": "json_schema", "schema": request.format.schema})
    return body


def _write_choice(choice: Choice, serial: bool) -> Object:
    if choice.mode == "none":
        return {"type": "none"}
    kind = "auto" if choice.mode != "required" else "tool" if choice.forced else "any"
    name = choice.names[0] if choice.forced and choice.names else None
    return given(type=kind, name=name, disable_parallel_tool_use=serial or None)


def _write_block(part: Item) -> Object:
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    if isinstance(part, CallPart):
        return {"type": "tool_use", "id": part.id, "name": part.name, "input": part.arguments, **part.extras}
    if isinstance(part, Result):
        content = write_content(content_of(part), _write_block) or None
        return (
            given(type="tool_result", tool_use_id=part.id, content=content, is_error=part.is_error or None)
            | part.extras
        )
    assert isinstance(part, Media)
    form, key = next((form, key) for form, (held, key) in _SOURCES.items() if held == part.source)
    mime = part.mime if form == "base64" else None
    return {"type": part.kind, "source": given(type=form, media_type=mime) | {key: part.content}}


def read_reply(raw: Object) -> Reply:
    calls = [part for part in Fields(raw, "", []).content("content", _block) if isinstance(part, CallPart)]
    return Reply(calls, [Stop(string(raw.get("stop_reason")), "/stop_reason")], id=string(raw.get("id")))


def assemble(events: list[Object]) -> Reply:
    reply = Reply(cut_off=True)
    open_calls: dict[str, CallPart] = {}
    pieces: dict[CallPart, list[str]] = {}
    for number, event in enumerate(events):
        kind, slot, delta = event.get("type"), str(event.get("index")), mapping(event.get("delta"))
        if kind == "content_block_start" and mapping(event.get("content_block")).get("type") == "tool_use":
            block = Fields(event["content_block"], f"/{number}/content_block", [])
            reply.calls.append(call := read_call(block, block.text("id"), "input"))
            open_calls[slot], pieces[call] = call, []
        elif kind == "content_block_delta" and slot in open_calls:
            pieces[open_calls[slot]].append(string(delta.get("partial_json")))
        elif kind == "content_block_stop":
            open_calls.pop(slot, None)
        elif kind == "message_start":
            reply.id = string(mapping(event.get("message")).get("id"))
        elif kind == "message_stop" or delta.get("stop_reason"):
            reply.cut_off = False
            reply.stops.append(Stop(string(delta.get("stop_reason")), f"/{number}"))
    for call, texts in pieces.items():
        if text := "".join(texts):
            set_arguments_text(call, text)
    return reply


def _is_reply(body: Object) -> bool:
    is_message = body.get("role") == "assistant" and isinstance(body.get("content"), list)
    return is_message and ("stop_reason" in body or "tool_use" in types_in(dicts(body["content"])))


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "input_schema" in tool or tool.keys().isdisjoint((*SCHEMA_KEYS, "function", "toolSpec")),
    url_path=r"/v1/messages/?$",
    history_key="messages",
    signs=signs,
    read=read,
    write=write,
    settings={**SETTINGS, "parallel": "tool_choice.disable_parallel_tool_use"},
    is_reply=_is_reply,
    read_reply=read_reply,
    is_event=lambda event: string(event.get("type")).startswith(("message_start", "content_block_")),
    assemble=assemble,
)
