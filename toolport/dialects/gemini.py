"""Gemini's generateContent, on the Developer API and on Vertex."""

from toolport.dialects.base import (
    Dialect,
    Fields,
    dicts,
    given,
    kind_of,
    mime_of,
    put,
    read_call,
    read_settings,
    string,
    text_of,
    write_settings,
)
from toolport.dialects.declarations import GROUP_KEYS, named, read_tools
from toolport.dialects.gemini_partial import add_fragments
from toolport.model import CallPart, Choice, Format, Item, Media, Reply, Request, Result, Stop, Text, Tool, Turn
from toolport.values import Json, Object, mapping

SETTINGS = {
    "max_tokens": "generationConfig.maxOutputTokens",
    "temperature": "generationConfig.temperature",
    "top_p": "generationConfig.topP",
    "top_k": "generationConfig.topK",
    "stop": "generationConfig.stopSequences",
    "seed": "generationConfig.seed",
    "candidates": "generationConfig.candidateCount",
    "presence_penalty": "generationConfig.presencePenalty",
    "frequency_penalty": "generationConfig.frequencyPenalty",
    "cached_content": "cachedContent",
    "server_side_tools": "toolConfig.includeServerSideToolInvocations",
}
MODES = {"auto": "auto", "any": "required", "none": "none", "validated": "validated"}
_UNNAMED_MODES = {"": "auto", "mode_unspecified": "auto", "required": "required"}
_NUMBERED_MODES = {1: "auto", 2: "any", 3: "none", 4: "validated"}
_ROLES = {"user": "user", "model": "assistant", "assistant": "assistant", "function": "user", "tool": "user"}
_JSON = "application/json"


def read(raw: Object) -> Request:
    request = Request()
    body = Fields(raw, "", request.leftovers, either_case=True)
    # The SDK's keyword arguments hold in `config` what the wire spreads over the body and `generationConfig`.
    options = body.child("config") if "config" in raw else body
    generation = options if "config" in raw else body.child("generationConfig")
    request.tools = read_tools(options, openapi=True)
    request.choice = _choice(options.child("toolConfig").child("functionCallingConfig"))
    for instruction in _turns(options, "systemInstruction"):
        request.system += instruction.parts
    request.turns = _turns(body, "contents")
    request.at = options.places(tools="tools") | body.places(turns="contents")
    for name, place in SETTINGS.items():
        short = place.removeprefix("generationConfig.")
        read_settings(options if short == place else generation, {name: short}, request)
    request.format = _format(generation)
    body.rest()
    return request


def _choice(config: Fields) -> Choice | None:
    written, names = config.take("mode"), list(config.each("allowedFunctionNames"))
    if written is None and not names:
        return None
    spelled = _NUMBERED_MODES.get(written, "?") if type(written) is int else string(written).lower()
    choice = Choice(pointer=config.pointer, mode=(MODES | _UNNAMED_MODES).get(spelled, "other"))
    choice.names = [string(name) for name, _ in names] or None
    choice.forced = choice.mode == "required" and len(names) == 1
    choice.at = config.places(mode="mode", names="allowedFunctionNames")
    choice.at |= {str(index): pointer for index, (_, pointer) in enumerate(names)}
    return choice


def _format(generation: Fields) -> Format | None:
    if generation.peek("responseMimeType") != _JSON:
        return None
    generation.take("responseMimeType")
    key = "responseSchema" if generation.peek("responseSchema") else "responseJsonSchema"
    wanted = Format(pointer=generation.where("responseMimeType"), schema=generation.take(key), strict=True)
    wanted.openapi, wanted.at = key == "responseSchema", generation.places(schema=key)
    return wanted


def _turns(body: Fields, key: str) -> list[Turn]:
    return [
        Turn(pointer=pointer, role="user", parts=[Text(pointer=pointer, text=content)])
        if isinstance(content, str)
        else _turn(body.within(content, pointer, "history"))
        for content, pointer in body.each(key)
    ]


def _turn(content: Fields) -> Turn:
    turn = Turn(pointer=content.pointer, role=content.role(_ROLES), parts=[])
    turn.parts, turn.at = content.content("parts", _part), content.places(role="role")
    turn.extras = content.rest()
    return turn


def _part(part: Fields) -> Item:
    if part.peek("functionCall") is not None:
        inner = part.part("functionCall")
        call = read_call(inner, inner.text("id") or None, "args")
        call.pointer, call.signature = part.pointer, part.text("thoughtSignature")
        call.at |= inner.places(id="id") | part.places(signature="thoughtSignature")
        call.extras, call.outer_extras = inner.rest(), part.rest("thought")
        return call
    if part.peek("functionResponse") is not None:
        result = _result(part.part("functionResponse"))
        result.pointer, result.outer_extras = part.pointer, part.rest("thought")
        return result
    if part.peek("thought"):
        return part.opaque("thought", "reasoning")
    if part.peek("text") is not None:
        return part.text_part("thought")
    for key, field in (("inlineData", "data"), ("fileData", "fileUri")):
        if part.peek(key):
            blob = part.child(key)
            mime, content = blob.text("mimeType"), blob.text(field) or ""
            source = "data" if field == "data" else source_of(content)
            return part.finish(Media(kind=kind_of(mime), source=source, content=content, mime=mime), "thought")
    label = next((key for key in part.raw if "thought" not in key), None)
    return part.opaque(label or "thoughtSignature", "other" if label else "reasoning")


def source_of(uri: str) -> str:
    """Whether anyone can fetch a URI, or only Google."""
    return "url" if uri.startswith("http") and "generativelanguage.googleapis.com" not in uri else "file"


def _result(fields: Fields) -> Result:
    response = fields.take("response")
    result = Result(id=fields.text("id") or None, name=fields.text("name"), content=fields.content("parts", _part))
    result.value = response if isinstance(response, dict) else {} if response is None else {"output": response}
    result.is_error = list(result.value) == ["error"] and bool(result.value["error"])
    result.at, result.extras = fields.places(id="id", name="name", content="response"), fields.rest()
    return result


def write_tools(tools: list[Tool]) -> list[Json]:
    functions = [
        named(tool) | given(**{"parameters" if tool.openapi else "parametersJsonSchema": tool.schema}) | tool.extras
        for tool in tools
        if not tool.raw
    ]
    return ([{GROUP_KEYS[0]: functions}] if functions else []) + [tool.raw for tool in tools if tool.raw]


def write(request: Request) -> Object:
    body: Object = {"systemInstruction": {"parts": list(map(_write_part, request.system))}} if request.system else {}
    body["contents"] = [
        {
            "role": "model" if turn.role == "assistant" else "user",
            "parts": list(map(_write_part, turn.parts)),
            **turn.extras,
        }
        for turn in request.turns
    ]
    if request.tools:
        body["tools"] = write_tools(request.tools)
    if choice := request.choice:
        config = given(mode=spell_mode(choice).upper(), allowedFunctionNames=choice.names)
        put(body, "toolConfig.functionCallingConfig", config)
    write_settings(request, SETTINGS, body)
    if wanted := request.format:
        put(body, "generationConfig.responseMimeType", _JSON)
        if wanted.schema is not None:
            put(
                body,
                "generationConfig." + ("responseSchema" if wanted.openapi else "responseJsonSchema"),
                wanted.schema,
            )
    return body


def spell_mode(choice: Choice) -> str:
    return next((spelled for spelled, mode in MODES.items() if mode == choice.mode), "auto")


def _write_part(part: Item) -> Json:
    if part.raw is not None:
        return part.raw
    if isinstance(part, Text):
        return {"text": part.text}
    if isinstance(part, CallPart):
        call = given(id=part.id, name=part.name, args=part.arguments) | part.extras
        return given(functionCall=call, thoughtSignature=part.signature) | part.outer_extras
    if isinstance(part, Result):
        value = {"error" if part.is_error else "output": text_of(part.content)} if part.value is None else part.value
        if part.is_error and "error" not in value:
            value = {"error": value}
        media = [_write_part(item) for item in part.content if not isinstance(item, Text)]
        result = given(id=part.id, name=part.name, response=value, parts=media or None) | part.extras
        return {"functionResponse": result, **part.outer_extras}
    assert isinstance(part, Media)
    if part.source == "data":
        return {"inlineData": given(mimeType=part.mime, data=part.content)}
    return {"fileData": given(mimeType=mime_of(part), fileUri=part.content)}


def read_reply(raw: Object) -> Reply:
    reply = Reply()
    _add_chunk(reply, raw, "", {})
    return reply


def assemble(events: list[Object]) -> Reply:
    reply = Reply()
    unfinished: dict[str, CallPart] = {}
    for number, event in enumerate(events):
        _add_chunk(reply, event, f"/{number}", unfinished)
    reply.cut_off = bool(unfinished) or not reply.stops
    return reply


def _add_chunk(reply: Reply, raw: Object, pointer: str, unfinished: dict[str, CallPart]) -> None:
    chunk = Fields(raw, pointer, [], either_case=True)
    reply.id = string(chunk.take("responseId")) or reply.id
    if chunk.part("promptFeedback").take("blockReason"):
        reply.stops.append(Stop("refusal", chunk.where("promptFeedback")))
    for candidate in chunk.objects("candidates"):
        slot = str(candidate.take("index") or 0)
        for part in candidate.part("content").objects("parts"):
            if part.peek("functionCall") is not None:
                fragment = part.part("functionCall")
                # Fragments after the first carry no name and no id, so they are joined by order.
                if fragment.peek("name") or slot not in unfinished:
                    if not fragment.peek("name"):
                        continue
                    unfinished[slot] = read_call(fragment, fragment.text("id") or None, "args")
                    unfinished[slot].pointer = part.pointer
                    reply.calls.append(unfinished[slot])
                add_fragments(unfinished[slot], fragment)
                if not fragment.peek("willContinue"):
                    del unfinished[slot]
        if reason := string(candidate.take("finishReason")):
            reply.stops.append(Stop(reason, candidate.where("finishReason")))
            unfinished.pop(slot, None)


def _is_reply(body: Object) -> bool:
    candidates = dicts(body.get("candidates"))
    answered = any(
        "parts" in mapping(c.get("content")) or "finishReason" in c or "finish_reason" in c for c in candidates
    )
    return answered or "promptFeedback" in body


DIALECT = Dialect(
    write_tools=write_tools,
    owns_tool=lambda tool: "name" not in tool and "type" not in tool,
    url_path=r":(stream)?[gG]enerateContent$",
    history_key="contents",
    signs=lambda body: ["contents" in body or "toolConfig" in body or "tool_config" in body],
    read=read,
    write=write,
    settings=SETTINGS,
    is_reply=_is_reply,
    read_reply=read_reply,
    is_event=_is_reply,
    assemble=assemble,
    protobuf=True,
)
