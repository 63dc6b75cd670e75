"""OpenAI Responses."""

from collections.abc import Iterator
from itertools import groupby

from toolport.dialects.base import (
    Dialect,
    Fields,
    arguments_text,
    content_of,
    dicts,
    given,
    media_from_url,
    media_url,
    put,
    read_call,
    read_result_content,
    read_settings,
    schema_or_empty,
    set_arguments_text,
    string,
    text_of,
    types_in,
    write_content,
    write_settings,
)
from toolport.dialects.declarations import named, read_tools
from toolport.dialects.openai_chat import read_message
from toolport.dialects.openai_shared import ROLES, SHARED_SETTINGS, read_choice, read_file, read_format, write_file
from toolport.model import CallPart, Choice, Item, Media, Opaque, Reply, Request, Result, Stop, Text, Tool, Turn
from toolport.values import Json, Object, mapping

SETTINGS = {
    **SHARED_SETTINGS,
    "max_tokens": "max_output_tokens",
    "reasoning_effort": "reasoning.effort",
    "verbosity": "text.verbosity",
    "previous_response_id": "previous_response_id",
    "conversation": "conversation",
    "stored_prompt": "prompt",
}
_CALLS = ("function_call", "custom_tool_call")
_RESULTS = ("function_call_output", "custom_tool_call_output")
_OWN_KEYS = (
    "instructions tool_choice parallel_tool_calls max_output_tokens reasoning text include previous_response_id "
    "conversation temperature top_p truncation"
)


def signs(body: Object) -> list[bool]:
    items, tools = dicts(body.get("input")), dicts(body.get("tools"))
    return [
        not body.keys().isdisjoint(_OWN_KEYS.split()),
        any("strict" in tool or "function" in tool for tool in tools),
        any(item.get("role") in ("user", "assistant", "system", "developer") for item in items),
        any("call_id" in item and item.get("type") != "function_result" for item in items),
        not types_in(items).isdisjoint(("message", "reasoning", "item_reference")),
    ]


def read(raw: Object) -> Request:
    request = Request()
    body = Fields(raw, "", request.leftovers)
    request.tools = read_tools(body)
    request.choice = read_choice(body, "tool_choice")
    request.system = body.content("instructions", _part)
    request.turns = [
        Turn(pointer=pointer, role="user", parts=[Text(pointer=pointer, text=item)])
        if isinstance(item, str)
        else _item(body.within(item, pointer, "history"))
        for item, pointer in body.each("input")
    ]
    declared = {(tool.namespace, tool.name) for tool in request.tools}
    for tool in (tool for part in request.parts(Opaque) for tool in part.tools):
        if (tool.namespace, tool.name) not in declared:  # a search can return a tool that is declared already
            declared.add((tool.namespace, tool.name))
            request.tools.append(tool)
    request.at = body.places(tools="tools", turns="input")
    read_settings(body, SETTINGS, request)
    wanted = body.child("text").child("format")
    request.format = read_format(wanted, wanted)
    body.rest()
    return request


def _item(item: Fields) -> Turn:
    kind, role = item.raw.get("type"), item.raw.get("role")
    part: Item
    if role == "tool" or "tool_calls" in item.raw:  # left over from Chat Completions
        turn = read_message(item)
        turn.wire_role, turn.extras = None, {}
        return turn
    if role and kind in (None, "message"):
        turn = Turn(pointer=item.pointer, role=item.role(ROLES), wire_role=role, parts=item.content("content", _part))
        turn.extras = item.rest("type")
        return turn
    if kind in _CALLS:
        part = _call(item)
    elif kind in _RESULTS:
        part = Result(id=item.text("call_id"), custom=kind != _RESULTS[0], at=item.places(id="call_id"))
        read_result_content(item, "output", part, _part)
        part.extras = item.rest("type")
    elif isinstance(item.raw.get("tools"), list) and kind != "mcp_list_tools":
        part = item.opaque(kind, "tools")
        part.tools = read_tools(item)
        for tool in part.tools:
            tool.inline = True
    else:
        kinds = {"reasoning": "reasoning", "item_reference": "reference", "": "reference"}
        part = item.opaque(kind or "item_reference", kinds.get(string(kind), "other"))
    return Turn(pointer=item.pointer, role="user" if isinstance(part, Result) else "assistant", parts=[part])


def _call(item: Fields) -> CallPart:
    custom = item.raw.get("type") != _CALLS[0]
    call = read_call(item, item.text("call_id"), "input" if custom else "arguments")
    call.namespace, call.custom, call.pending = item.text("namespace"), custom, item.raw.get("async") is True
    call.at |= item.places(id="call_id")
    if custom:
        call.arguments = call.text or ""
    call.extras = item.rest("type")
    return call


def _part(part: Fields) -> Item:
    kind = part.raw.get("type")
    if kind in ("input_text", "output_text", "text"):
        return part.text_part()
    if kind == "input_image":
        file_id = part.text("file_id")
        image = Media(kind="image", source="file", content=file_id) if file_id else None
        return part.finish(image or media_from_url("image", part.text("image_url") or ""))
    return part.finish(read_file(part)) if kind == "input_file" else part.opaque(kind)


def write_tools(tools: list[Tool]) -> list[Json]:
    entries: list[Json] = []
    for namespace, group in groupby(tools, lambda tool: tool.namespace):
        members = list(group)
        written = [tool.raw or _write_tool(tool) for tool in members]
        wrapped = {"type": "namespace", "name": namespace, **members[0].outer_extras, "tools": written}
        entries += [wrapped] if namespace else written
    return entries


def _write_tool(tool: Tool) -> Object:
    entry = {"type": tool.kind, **named(tool)}
    if tool.kind == "function":
        entry |= {"parameters": schema_or_empty(tool), "strict": bool(tool.strict)}
    return entry | given(format=tool.grammar or None, defer_loading=tool.deferred or None) | tool.extras


def write(request: Request) -> Object:
    body = given(instructions=text_of(request.system, "\n\n") or None)
    body["input"] = [item for turn in request.turns for item in _write_turn(turn)]
    if tools := [tool for tool in request.tools if not tool.inline]:
        body["tools"] = write_tools(tools)
    if request.choice:
        body["tool_choice"] = request.choice.raw or _write_choice(request.choice)
    write_settings(request, SETTINGS, body)
    if wanted := request.format:
        schema = given(type="json_schema", name=wanted.name or "response", schema=wanted.schema, strict=wanted.strict)
        put(body, "text.format", {"type": "json_object"} if wanted.schema is None else schema)
    return body


def _write_choice(choice: Choice) -> Json:
    tools = [{"type": "custom" if choice.custom else "function", "name": name} for name in choice.names or ()]
    if not tools:
        return choice.mode
    return tools[0] if choice.forced else {"type": "allowed_tools", "mode": choice.mode, "tools": tools}


def _write_turn(turn: Turn) -> Iterator[Object]:
    def is_content(part: Item) -> bool:
        return isinstance(part, Text | Media) or (isinstance(part, Opaque) and turn.wire_role is not None)

    for content, group in groupby(turn.parts, is_content):
        parts = list(group)
        if not content:
            yield from map(_write_item, parts)
        elif turn.role == "assistant" and not turn.wire_role:
            # Text parts of the assistant's need the id of a stored message; a plain string does not.
            yield {"role": "assistant", "content": text_of(parts, "")}
        else:
            yield {"role": turn.wire_role or turn.role, "content": write_content(parts, _write_part), **turn.extras}


def _write_item(part: Item) -> Object:
    if isinstance(part, CallPart):
        key = "input" if part.custom else "arguments"
        item = given(type=_CALLS[part.custom], call_id=part.id, name=part.name, namespace=part.namespace)
        return item | {key: arguments_text(part)} | part.extras
    if isinstance(part, Result):
        output = write_content(content_of(part), _write_part)
        return {"type": _RESULTS[part.custom], "call_id": part.id, "output": output, **part.extras}
    assert isinstance(part, Opaque)
    return {**part.raw, "tools": write_tools(part.tools)} if part.tools else dict(part.raw)


def _write_part(part: Item) -> Object:
    if isinstance(part, Text):
        return {"type": "input_text", "text": part.text}
    assert isinstance(part, Media)
    if part.kind != "image":
        return {"type": "input_file", **write_file(part)}
    return {
        "type": "input_image",
        "file_id" if part.source == "file" else "image_url": media_url(part),
        "detail": "auto",
    }


def _stops(response: Object, pointer: str) -> list[Stop]:
    stops = [Stop(string(mapping(response.get("incomplete_details")).get("reason")), f"{pointer}/incomplete_details")]
    for index, item in enumerate(dicts(response.get("output"))):
        if "refusal" in types_in(dicts(item.get("content"))):
            stops.append(Stop("refusal", f"{pointer}/output/{index}"))
    return stops


def read_reply(raw: Object) -> Reply:
    calls = [_call(item) for item in Fields(raw, "", []).objects("output") if item.raw.get("type") in _CALLS]
    return Reply(calls, _stops(raw, ""), id=string(raw.get("id")), tools=raw.get("tools"))


def assemble(events: list[Object]) -> Reply:
    reply = Reply(cut_off=True)
    calls: dict[str, CallPart] = {}
    pieces: dict[str, list[str]] = {}
    for number, event in enumerate(events):
        kind, item = string(event.get("type")), mapping(event.get("item"))
        slot = str(event.get("output_index", event.get("item_id", item.get("id"))))
        if kind.startswith("response.output_item.") and item.get("type") in _CALLS:
            calls[slot] = _call(Fields(item, f"/{number}/item", []))
            pieces[slot] = [calls[slot].text or ""]
        elif slot in calls and kind.endswith(("_arguments.delta", "_input.delta")):
            pieces[slot].append(string(event.get("delta")))
        elif slot in calls and kind.endswith(("_arguments.done", "_input.done")):
            pieces[slot] = [string(event.get("arguments", event.get("input")))]
        elif response := mapping(event.get("response")):
            reply.id, reply.tools = string(response.get("id")), response.get("tools")
            if kind in ("response.completed", "response.incomplete", "response.failed"):
                reply.cut_off, reply.stops = False, _stops(response, f"/{number}/response")
                reply.calls = read_reply(response).calls if not calls else []
    for slot, call in calls.items():
        set_arguments_text(call, "".join(pieces[slot]))
    reply.calls += calls.values()
    return reply


def _is_reply(body: Object) -> bool:
    outputs = types_in(dicts(body.get("output")))
    return body.get("object") == "response" or not outputs.isdisjoint(("message", "reasoning", *_CALLS))


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "type" in tool and "function" not in tool,
    url_path=r"/responses/?$",
    history_key="input",
    signs=signs,
    read=read,
    write=write,
    settings=SETTINGS,
    is_reply=_is_reply,
    read_reply=read_reply,
    is_event=lambda event: string(event.get("type")).startswith("response."),
    assemble=assemble,
)
