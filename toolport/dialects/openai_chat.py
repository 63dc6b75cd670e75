"""OpenAI Chat Completions."""

from toolport.dialects.base import (
    Dialect,
    Fields,
    arguments_text,
    content_of,
    dicts,
    given,
    media_from_url,
    media_url,
    read_call,
    read_result_content,
    read_settings,
    set_arguments_text,
    string,
    types_in,
    write_content,
    write_settings,
)
from toolport.dialects.declarations import named, read_tools
from toolport.dialects.openai_shared import ROLES, SHARED_SETTINGS, read_choice, read_file, read_format, write_file
from toolport.model import CallPart, Choice, Item, Media, Reply, Request, Result, Stop, Text, Tool, Turn
from toolport.values import Json, Object, mapping

SETTINGS = {
    **SHARED_SETTINGS,
    "max_tokens": "max_completion_tokens",
    "stop": "stop",
    "seed": "seed",
    "candidates": "n",
    "presence_penalty": "presence_penalty",
    "frequency_penalty": "frequency_penalty",
    "reasoning_effort": "reasoning_effort",
    "verbosity": "verbosity",
}
_OWN_KEYS = (
    "max_completion_tokens parallel_tool_calls response_format functions function_call n seed stop stream_options "
    "reasoning_effort frequency_penalty presence_penalty logprobs"
)


def signs(body: Object) -> list[bool]:
    messages = dicts(body.get("messages"))
    parts = [part for message in messages for part in dicts(message.get("content"))]
    return [
        not body.keys().isdisjoint(_OWN_KEYS.split()),
        isinstance(body.get("tool_choice"), str) or "function" in mapping(body.get("tool_choice")),
        any("function" in tool or "custom" in tool or "parameters" in tool for tool in dicts(body.get("tools"))),
        any(message.get("role") in ("tool", "developer", "function") for message in messages),
        any("tool_calls" in message or "function_call" in message for message in messages),
        bool(messages) and messages[0].get("role") == "system",
        not types_in(parts).isdisjoint(("image_url", "file", "input_audio")),
    ]


def read(raw: Object) -> Request:
    request = Request()
    body = Fields(raw, "", request.leftovers)
    request.legacy = bool(raw.get("functions")) and not raw.get("tools")
    request.tools = read_tools(body) + read_tools(body, "functions")
    request.choice = read_choice(body, "tool_choice") or read_choice(body, "function_call")
    request.turns = [read_message(message) for message in body.objects("messages", "history")]
    request.at = body.places(tools="functions" if request.legacy else "tools", turns="messages")
    read_settings(body, {"max_tokens": "max_tokens"}, request)
    read_settings(body, SETTINGS, request)
    wanted = body.child("response_format")
    request.format = read_format(wanted, wanted.child("json_schema"))
    body.rest()
    return request


def read_message(message: Fields) -> Turn:
    role = message.text("role") or "user"
    turn = Turn(pointer=message.pointer, role="user", wire_role=role, parts=[], at=message.places(role="role"))
    if role in ("tool", "function"):
        result = Result(
            id=message.text("tool_call_id"), name=message.text("name"), at=message.places(id="tool_call_id")
        )
        read_result_content(message, "content", result, _part)
        turn.parts.append(result)
    else:
        turn.role = message.role(ROLES)
        turn.parts = [*message.content("content", _part), *map(_call, message.objects("tool_calls"))]
        if message.peek("function_call"):
            turn.parts.append(read_call(message.child("function_call"), None, "arguments"))
        if len(turn.parts) > 1 and message.raw.get("content") == "":  # how many clients say "no text"
            del turn.parts[0]
    turn.extras = message.rest("type")
    return turn


def _part(part: Fields) -> Item:
    kind = part.raw.get("type")
    if kind == "text":
        return part.text_part()
    if kind == "image_url":
        url = part.text("image_url") if isinstance(part.peek("image_url"), str) else part.child("image_url").text("url")
        return part.finish(media_from_url("image", url or ""))
    if kind == "file":
        return part.finish(read_file(part.child("file")))
    if kind == "input_audio":
        audio = part.child("input_audio")
        mime = f"audio/{audio.text('format')}"
        return part.finish(Media(kind="audio", source="data", content=audio.text("data") or "", mime=mime))
    return part.opaque(kind)


def _call(fields: Fields) -> CallPart:
    custom = fields.raw.get("type") == "custom"
    inner = fields.child("custom" if custom else "function")
    call = read_call(inner, fields.text("id"), "input" if custom else "arguments")
    call.pointer, call.custom = fields.pointer, custom
    call.at |= fields.places(id="id")
    if custom:
        call.arguments = call.text or ""
    call.extras = fields.rest("type", "index")
    return call


def write_tools(tools: list[Tool]) -> list[Json]:
    return [tool.raw or _write_tool(tool) for tool in tools]


def _write_tool(tool: Tool) -> Object:
    inner = named(tool) | given(parameters=tool.schema, strict=tool.strict) | tool.extras
    if tool.grammar:
        grammar = {key: value for key, value in tool.grammar.items() if key != "type"}
        inner["format"] = given(type=tool.grammar.get("type"), grammar=grammar or None)
    return {"type": tool.kind, tool.kind: inner, **tool.outer_extras}


def write(request: Request) -> Object:
    system = [Turn(role="system", parts=request.system)] if request.system else []
    body: Object = {"messages": [message for turn in system + request.turns for message in _write_turn(turn)]}
    if request.tools:
        tools = write_tools(request.tools)
        body |= {"functions": [tool.get("function") for tool in tools]} if request.legacy else {"tools": tools}
    if request.choice:
        choice = request.choice.raw or _write_choice(request.choice)
        if request.legacy:
            body["function_call"] = choice.get("function", choice) if isinstance(choice, dict) else choice
        else:
            body["tool_choice"] = choice
    write_settings(request, SETTINGS, body)
    if wanted := request.format:
        schema = given(name=wanted.name or "response", schema=wanted.schema, strict=wanted.strict)
        is_free = wanted.schema is None
        body["response_format"] = {"type": "json_object"} if is_free else {"type": "json_schema", "json_schema": schema}
    return body


def _write_choice(choice: Choice) -> Json:
    kind = "custom" if choice.custom else "function"
    tools = [{"type": kind, kind: {"name": name}} for name in choice.names or ()]
    if not tools:
        return choice.mode
    return (
        tools[0] if choice.forced else {"type": "allowed_tools", "allowed_tools": {"mode": choice.mode, "tools": tools}}
    )


def _write_turn(turn: Turn) -> list[Object]:
    messages = [_write_result(part) | turn.extras for part in turn.parts if isinstance(part, Result)]
    calls = [part for part in turn.parts if isinstance(part, CallPart)]
    content = [part for part in turn.parts if not isinstance(part, CallPart | Result)]
    if messages and not content:
        return messages
    role = turn.role if messages else turn.wire_role or turn.role
    message = {"role": role, "content": write_content(content, _write_part) if content or not calls else None}
    if calls and calls[0].id is None:
        message["function_call"] = _write_call(calls[0])["function"]
    elif calls:
        message["tool_calls"] = [_write_call(call) for call in calls]
    return [*messages, message | turn.extras]


def _write_result(result: Result) -> Object:
    content = write_content(content_of(result), _write_part)
    if result.id is None:
        return given(role="function", name=result.name, content=content)
    return {"role": "tool", "tool_call_id": result.id, "content": content}


def _write_call(call: CallPart) -> Object:
    kind, key = ("custom", "input") if call.custom else ("function", "arguments")
    return {"id": call.id, "type": kind, kind: {"name": call.name, key: arguments_text(call)}, **call.extras}


def _write_part(part: Item) -> Object:
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    assert isinstance(part, Media)
    if part.kind == "image":
        return {"type": "image_url", "image_url": {"url": media_url(part)}}
    if part.kind == "audio":
        encoding = (part.mime or "").rpartition("/")[2].replace("mpeg", "mp3").removeprefix("x-")
        return {"type": "input_audio", "input_audio": {"data": part.content, "format": encoding}}
    return {"type": "file", "file": write_file(part)}


def read_reply(raw: Object) -> Reply:
    reply = Reply(id=string(raw.get("id")))
    for choice in Fields(raw, "", []).objects("choices"):
        message = choice.part("message")
        reply.calls += [part for part in read_message(message).parts if isinstance(part, CallPart)]
        reply.stops.append(Stop(string(choice.take("finish_reason")), choice.where("finish_reason")))
        if message.take("refusal"):
            reply.stops.append(Stop("refusal", message.where("refusal")))
    return reply


def assemble(events: list[Object]) -> Reply:
    reply = Reply(id=string(events[0].get("id")), cut_off=True)
    pieces: dict[CallPart, list[str]] = {}
    slots: dict[tuple[str, str], CallPart] = {}
    for number, event in enumerate(events):
        for choice in dicts(event.get("choices")):
            delta = mapping(choice.get("delta"))
            legacy = [{"function": delta["function_call"]}] if delta.get("function_call") else []
            for fragment in dicts(delta.get("tool_calls")) or legacy:
                slot, call_id = (str(choice.get("index")), str(fragment.get("index"))), string(fragment.get("id"))
                inner = mapping(fragment.get("function") or fragment.get("custom"))
                name = string(inner.get("name"))
                # Some gateways give every call the same index, and only a new id and name show where one starts.
                if slot not in slots or (call_id and name and slots[slot].id not in (None, call_id)):
                    slots[slot] = CallPart(
                        pointer=f"/{number}", id=None, name="", arguments={}, custom="custom" in fragment
                    )
                call = slots[slot]
                call.id = call.id or call_id or None
                call.name += name if name != call.name else ""
                pieces.setdefault(call, []).append(string(inner.get("arguments") or inner.get("input")))
            if reason := string(choice.get("finish_reason")):
                reply.cut_off = False
                reply.stops.append(Stop(reason, f"/{number}"))
            if delta.get("refusal") and all(stop.reason != "refusal" for stop in reply.stops):
                reply.stops.append(Stop("refusal", f"/{number}"))
    for call, texts in pieces.items():
        set_arguments_text(call, "".join(texts))
    reply.calls = list(pieces)
    return reply


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "function" in tool or "custom" in tool,
    url_path=r"/chat/completions/?$",
    history_key="messages",
    signs=signs,
    read=read,
    write=write,
    settings=SETTINGS,
    is_reply=lambda body: any("message" in choice for choice in dicts(body.get("choices"))),
    read_reply=read_reply,
    is_event=lambda event: any("delta" in choice for choice in dicts(event.get("choices"))),
    assemble=assemble,
)
