"""Gemini's Interactions API."""

from collections.abc import Iterator
from itertools import groupby

from toolport.dialects.base import (
    Dialect,
    Fields,
    content_of,
    dicts,
    given,
    mime_of,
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
from toolport.dialects.gemini import MODES, source_of, spell_mode
from toolport.model import CallPart, Choice, Format, Item, Media, Opaque, Reply, Request, Result, Stop, Text, Tool, Turn
from toolport.providers import apis
from toolport.values import Json, Object, listed, mapping

SETTINGS = {
    "max_tokens": "generation_config.max_output_tokens",
    "temperature": "generation_config.temperature",
    "top_p": "generation_config.top_p",
    "stop": "generation_config.stop_sequences",
    "seed": "generation_config.seed",
    "stream": "stream",
    "store": "store",
    "previous_interaction_id": "previous_interaction_id",
}
_MEDIA = ("image", "document", "audio", "video")
_STEP_ROLES = {"user_input": "user", "model_output": "assistant", "system_input": "system"}
_JSON = "application/json"


def signs(body: Object) -> list[bool]:
    steps = dicts(body.get("input"))
    return [
        not body.keys().isdisjoint(("generation_config", "system_instruction", "previous_interaction_id", "agent")),
        not types_in(steps).isdisjoint((*_STEP_ROLES, "thought", "function_result", "text", *_MEDIA)),
        not types_in(dicts(body.get("tools"))).isdisjoint(apis()["gemini-interactions"].wire["built-ins"]),
        any(step.get("role") == "model" for step in steps),
        any("function_result" in types_in(dicts(step.get("content"))) for step in steps),
    ]


def read(raw: Object) -> Request:
    request = Request()
    body = Fields(raw, "", request.leftovers)
    request.tools = read_tools(body)
    request.choice = _choice(body.child("generation_config"))
    request.system = body.content("system_instruction", _content)
    request.turns = [
        Turn(pointer=pointer, role="user", parts=[Text(pointer=pointer, text=step)])
        if isinstance(step, str)
        else _step(body.within(step, pointer, "history"))
        for step, pointer in body.each("input")
    ]
    request.at = body.places(tools="tools", turns="input")
    read_settings(body, SETTINGS, request)
    if mapping(raw.get("response_format")).get("mime_type") == _JSON:
        wanted = body.child("response_format")
        request.format = Format(pointer=wanted.pointer, schema=wanted.take("schema"), strict=True)
        request.format.at = wanted.places(schema="schema")
        wanted.take("mime_type")
        wanted.take("type")
    body.rest()
    return request


def _choice(config: Fields) -> Choice | None:
    if (raw := config.take("tool_choice")) is None:
        return None
    subset = mapping(mapping(raw).get("allowed_tools"))
    mode = MODES.get(string(subset.get("mode", "auto") if subset else raw).lower(), "other")
    choice = Choice(pointer=config.where("tool_choice"), mode=mode, raw=raw if mode == "other" else None)
    choice.names = [string(name) for name in listed(subset.get("tools"))] or None
    choice.forced = mode == "required" and len(choice.names or ()) == 1
    return choice


def _step(step: Fields) -> Turn:
    kind, role = string(step.raw.get("type")), step.take("role")
    if kind in _STEP_ROLES or role:
        role = _STEP_ROLES.get(kind) or step.role({"user": "user", "model": "assistant"})
        turn = Turn(pointer=step.pointer, role=role, parts=step.content("content", _content), wire_role=kind or None)
        turn.extras = step.rest("type")
        return turn
    part = _content(step)
    return Turn(pointer=step.pointer, role="assistant" if isinstance(part, CallPart | Opaque) else "user", parts=[part])


def _content(fields: Fields) -> Item:
    kind = fields.raw.get("type")
    part: CallPart | Result
    if kind == "text":
        return fields.text_part()
    if kind in _MEDIA:
        uri, data = fields.text("uri"), fields.text("data")
        source = source_of(uri) if uri else "data"
        return fields.finish(Media(kind=kind, source=source, content=uri or data or "", mime=fields.text("mime_type")))
    if kind == "function_call":
        part = read_call(fields, fields.text("id"), "arguments")
        part.signature = fields.text("signature")
        part.at |= fields.places(id="id", signature="signature")
    elif kind == "function_result":
        part = Result(id=fields.text("call_id"), name=fields.text("name"), is_error=fields.take("is_error") is True)
        part.at = fields.places(id="call_id", is_error="is_error")
        read_result_content(fields, "result", part, _content)
    else:
        opaque = fields.opaque(kind, "reasoning" if kind == "thought" else "other")
        opaque.signature = string(fields.peek("signature")) or None
        return opaque
    part.extras = fields.rest("type")
    return part


def write_tools(tools: list[Tool]) -> list[Json]:
    return [
        tool.raw
        or {"type": "function", **named(tool), "parameters": schema_or_empty(tool)}
        | given(defer_loading=tool.deferred or None)
        | tool.extras
        for tool in tools
    ]


def write(request: Request) -> Object:
    body = given(system_instruction=text_of(request.system, "\n\n") or None)
    body["input"] = [step for turn in request.turns for step in _write_turn(turn)]
    if request.tools:
        body["tools"] = write_tools(request.tools)
    if choice := request.choice:
        mode = spell_mode(choice)
        subset = {"allowed_tools": {"mode": mode, "tools": choice.names}}
        put(body, "generation_config.tool_choice", choice.raw or (subset if choice.names else mode))
    write_settings(request, SETTINGS, body)
    if request.format:
        body["response_format"] = given(type="text", mime_type=_JSON, schema=request.format.schema)
    return body


def _write_turn(turn: Turn) -> Iterator[Object]:
    kind = next(kind for kind, role in _STEP_ROLES.items() if role == turn.role)
    for is_content, parts in groupby(turn.parts, lambda part: isinstance(part, Text | Media) or bool(turn.wire_role)):
        written = [part.raw or _write_content(part) for part in parts]
        yield from [{"type": kind, "content": written, **turn.extras}] if is_content else written


def _write_content(part: Item) -> Object:
    if isinstance(part, Text):
        return {"type": "text", "text": part.text}
    if isinstance(part, CallPart):
        call = given(
            type="function_call", id=part.id, name=part.name, arguments=part.arguments, signature=part.signature
        )
        return call | part.extras
    if isinstance(part, Result):
        is_object = part.value is not None and not part.content
        body = part.value if is_object else write_content(content_of(part), _write_content)
        result = given(
            type="function_result", call_id=part.id, name=part.name, result=body, is_error=part.is_error or None
        )
        return result | part.extras
    assert isinstance(part, Media)
    return given(type=part.kind, mime_type=mime_of(part)) | {"data" if part.source == "data" else "uri": part.content}


def read_reply(raw: Object) -> Reply:
    steps = Fields(raw, "", []).content("steps" if "steps" in raw else "outputs", _content)
    calls = [step for step in steps if isinstance(step, CallPart)]
    return Reply(calls, [Stop(string(raw.get("status")), "/status")], id=string(raw.get("id")))


def assemble(events: list[Object]) -> Reply:
    reply = Reply(cut_off=True)
    calls: dict[str, tuple[CallPart, list[str]]] = {}
    for number, event in enumerate(events):
        kind, slot = event.get("event_type"), str(event.get("index"))
        if kind == "step.start" and mapping(event.get("step")).get("type") == "function_call":
            step = Fields(event["step"], f"/{number}/step", [])
            calls[slot] = read_call(step, step.text("id"), "arguments"), []
        elif kind == "step.delta" and slot in calls:
            calls[slot][1].append(string(mapping(event.get("delta")).get("arguments")))
        elif interaction := mapping(event.get("interaction")):
            reply.id = string(interaction.get("id"))
            if kind != "interaction.created":
                reply.cut_off, reply.stops = False, [Stop(string(interaction.get("status")), f"/{number}")]
    for call, texts in calls.values():
        if text := "".join(texts):
            set_arguments_text(call, text)
        reply.calls.append(call)
    return reply


def _is_reply(body: Object) -> bool:
    steps = types_in(dicts(body.get("steps") or body.get("outputs")))
    return body.get("object") == "interaction" or (
        "status" in body and not steps.isdisjoint(("function_call", "model_output"))
    )


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "type" in tool and "function" not in tool,
    url_path=r"/interactions/?$",
    history_key="input",
    signs=signs,
    read=read,
    write=write,
    settings=SETTINGS,
    is_reply=_is_reply,
    read_reply=read_reply,
    is_event=lambda event: string(event.get("event_type")).startswith(("interaction.", "step.")),
    assemble=assemble,
)
