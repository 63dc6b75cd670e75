"""From a trace's record to a request and its reply, with all that stands between them and what was really sent."""

import re
from dataclasses import dataclass, field, replace

from toolport.dialects.tool_signs import is_tool
from toolport.discovery import detect
from toolport.discovery.document import Gap
from toolport.discovery.traces.bodies import LAYOUTS, Layout, chat_message, declared, plain, schema_of
from toolport.discovery.traces.record import ABSENT, Located, Places, Record, moved
from toolport.discovery.traces.turns import Turn, read_parts, read_turn, unwrapped
from toolport.targets import built_in_targets
from toolport.values import Json, Object, camel, mapping

_LIMIT_KEYS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
_UNREAD_SETTINGS = ("response_format", "tool_choice")
# Libraries record these with defaults that they never sent, so a request that had them could raise false alarms.
_SAMPLING_SETTINGS = (
    *("temperature", "top_p", "top_k", "seed", "stop", "stop_sequences", "frequency_penalty", "presence_penalty"),
    *("parallel_tool_calls", "reasoning", "reasoning_effort", "thinking"),
)
_CONFIG_KEYS = ("config", "generationConfig", "generation_config")
_STATE_KEYS = ("previous_response_id",)
_LANGCHAIN_KEYS = ("lc", "additional_kwargs", "response_metadata", "data")
_REDACTED = re.compile(r"\W*_*(redacted|masked|scrubbed)\b.*|__REDACTED__", re.I)
_ENDING_KEYS = ("finish_reason", "stop_reason")
_CUT_OFF = ("length", "max_tokens")


@dataclass
class Traced:
    """A request that was put together from a trace."""

    record: Record
    body: Object = field(default_factory=dict)
    places: Places = field(default_factory=dict)
    dialect: str | None = None  # None where the body is the provider's own, and has to be detected
    has_history: bool = True
    is_elsewhere: bool = False  # it may have been sent in another form than this
    response: Json = None
    response_places: Places | None = None  # None where the response is the provider's own
    gaps: list[Gap] = field(default_factory=list)

    def in_file(self, pointer: str) -> str:
        """A pointer into the record, as a pointer into the user's document."""
        return moved(pointer, self.record.places)

    def place_of(self, pointer: str) -> str:
        """A pointer into the body, as a pointer into the user's document."""
        return self.in_file(moved(pointer, self.places))

    def unread_settings(self) -> dict[str, str]:
        """The place of each sampling setting that the trace records, and the body does not have."""
        held = {camel(key) for key in [*self.body, *Located(self.body).get(*_CONFIG_KEYS).members()]}
        recorded = {name: self.record.settings.get(name, ABSENT) for name in _SAMPLING_SETTINGS}
        return {name: self.in_file(each.pointer) for name, each in recorded.items() if each and camel(name) not in held}


def rebuild(record: Record) -> Traced:
    record = _with_history_keyed(record)
    traced = Traced(record)
    has_tools_elsewhere = bool(record.tools) and not record.body.get("tools", "config")
    if _is_providers_own(record.body) and not has_tools_elsewhere:
        _keep_body(traced)
    else:
        traced.record = _with_body_spread(record)
        _lay_out(traced)
    _read_output(traced)
    return traced


def _with_history_keyed(record: Record) -> Record:
    """An input may be just the history, in a form that only its provider has."""
    items = record.body.each() if isinstance(record.body.value, list) else []
    if any(item.get("call_id") for item in items):
        key = "input"
    elif any(part.get("text") and not part.get("type") for item in items for part in item.get("parts").each()):
        key = "contents"
    else:
        return record
    return replace(record, body=Located({key: record.body.value}, record.body.pointer), history_key=key)


def _is_providers_own(body: Located) -> bool:
    if not detect.is_request(body.value):
        return False
    for message in body.get("messages").each():
        is_plain_message = message.get("role") and not message.get("parts", *_LANGCHAIN_KEYS)
        if not is_plain_message or any(call.get("args") for call in message.get("tool_calls").each()):
            return False
    return True


def _keep_body(traced: Traced) -> None:
    """Wrappers move some of a call's arguments out of its input."""
    record = traced.record
    body: Object = dict(record.body.members())
    for key in _STATE_KEYS:
        if record.settings.get(key):
            body.setdefault(key, record.settings[key])
    traced.places[""] = record.body.pointer
    if record.history_key:
        body[record.history_key] = Located(record.body.get(record.history_key).value, record.body.pointer)
    messages = record.body.get("messages").each()
    traced.is_elsewhere = bool(messages) and _layout(record).dialect == "gemini"
    if _layout(record).dialect == "anthropic" and messages:
        if messages[0].get("role").text == "system" and "system" not in body and "max_tokens" in body:
            body["system"], body["messages"] = messages[0].get("content"), messages[1:]
        if limit := record.settings.get("max_tokens"):
            body.setdefault("max_tokens", limit)
    traced.body = mapping(plain(body, "", traced.places))


def _with_body_spread(record: Record) -> Record:
    """The messages and tools of an input that is no provider's request."""
    if record.messages or not record.body:
        return record
    held = record.body.get("messages") or record.body
    messages = held.each()
    if len(messages) == 1 and isinstance(messages[0].value, list):  # LangChain's batch of one
        messages = messages[0].each()
    # Langfuse lists LangChain's tools as messages.
    listed = [message for message in messages if _is_declaration(message)]
    tools = record.tools or record.body.get("tools").each() or [message.get("content") for message in listed]
    return replace(
        record,
        messages=[message for message in messages if message not in listed],
        tools=tools,
        system=record.system or record.body.get("system"),
    )


def _is_declaration(message: Located) -> bool:
    is_tools = message.get("role").text == "tool" and not message.get("tool_call_id")
    return is_tools and is_tool(message.get("content").value)


def _layout(record: Record) -> Layout:
    for layout in LAYOUTS:
        if built_in_targets()[layout.dialect].own_model(record.model) and not _names_another(record, layout):
            return layout
    return next((layout for layout in LAYOUTS if _names(record, layout)), LAYOUTS[0])


def _names(record: Record, layout: Layout) -> bool:
    return any(word in record.provider.lower() for word in layout.providers)


def _names_another(record: Record, layout: Layout) -> bool:
    """OpenAI's client may call any provider's model."""
    return layout is not LAYOUTS[0] and _names(record, LAYOUTS[0])


def _lay_out(traced: Traced) -> None:
    record, layout = traced.record, _layout(traced.record)
    traced.dialect = layout.dialect
    traced.is_elsewhere = not built_in_targets()[layout.dialect].own_model(record.model)
    tools = _tools(record, traced.gaps)
    turns = _turns(record, traced.gaps)
    if obstacle := _obstacle(turns, record, layout):
        traced.gaps.insert(0, obstacle)
        traced.has_history, turns = False, []
    for key in _UNREAD_SETTINGS:
        if (setting := record.settings.get(key)) and setting.value != "auto":
            traced.gaps.append(Gap(setting.pointer, "settings"))
    limits = (record.settings.get(key, ABSENT) for key in _LIMIT_KEYS)
    limit = next((limit for limit in limits if isinstance(limit.value, int)), ABSENT)
    body = {"model": record.model, **layout.write(turns, tools, limit)}
    traced.places[""] = record.pointer
    for key, items in (("tools", record.tools), ("messages", record.messages), ("contents", record.messages)):
        if items:
            traced.places[f"/{key}"] = items[0].pointer.removesuffix("/0")
    traced.body = mapping(plain({key: value for key, value in body.items() if value}, "", traced.places))


def _tools(record: Record, gaps: list[Gap]) -> list[Located]:
    tools = []
    for tool in (tool for written in record.tools for tool in declared(written)):
        if tool.get("name").text and isinstance(schema_of(tool).value, dict):
            tools.append(tool)
        else:
            gaps.append(Gap(tool.pointer, "parameters"))
            if tool.get("name").text:  # calls to it are not calls to an unknown tool
                stand_in = {"name": tool.get("name").text, "parameters": {"type": "object"}}
                tools.append(Located(stand_in, tool.pointer))
    return tools


def _turns(record: Record, gaps: list[Gap]) -> list[Turn]:
    """Empty if any message is not read, since the others would seem to lack their calls or results."""
    turns = []
    if record.system:
        turns.append(Turn("system", record.system.pointer, read_parts(record.system, gaps)))
    for message in record.messages:
        unread: list[Gap] = []
        turn = read_turn(message, unread)
        if turn is None or (turn.role == "assistant" and not turn.pieces and not unread):
            return []
        if turn.pieces:
            turns.append(turn)
        elif not unread:
            unread.append(Gap(message.pointer, "content"))
        gaps += unread
    return turns


def _obstacle(turns: list[Turn], record: Record, layout: Layout) -> Gap | None:
    """Why the history cannot be judged without blaming it for what the trace did."""
    pieces = [piece for turn in turns if turn.role != "system" for piece in turn.pieces]
    if not pieces or record.is_incomplete:
        return Gap(record.messages[0].pointer if record.messages else record.pointer, "messages")
    if pieces[0].kind == "result":  # the provider may have kept the turns before it
        return Gap(pieces[0].pointer, "messages")
    for piece in pieces:
        lacks_id = layout.needs_ids and piece.kind != "text" and not piece.id.text
        is_call_cut = piece.kind == "call" and not (piece.name and _are_arguments(piece.content))
        if lacks_id or is_call_cut or any(_REDACTED.fullmatch(held.text) for held in (piece.id, piece.name)):
            return Gap(piece.pointer, "messages")
    return None


def _are_arguments(content: Located) -> bool:
    return not content or isinstance(content.opened().value, dict)


def _read_output(traced: Traced) -> None:
    output = traced.record.output.opened()
    if not output:
        return
    if detect.dialect_of_reply(output.value):
        traced.response = output.value
        return
    first = output.get("generations", "choices") or output
    while isinstance(first.value, list) and first:
        first = first.each()[0]
    message = first.get("message") or first
    turn = read_turn(message if isinstance(message.value, dict) else Located({"content": message.value}), [], "ai")
    if turn is None:
        return
    calls = [piece for piece in turn.pieces if piece.kind == "call"]
    reason = first.get(*_ENDING_KEYS) or unwrapped(message).get("response_metadata").get(*_ENDING_KEYS)
    is_cut_off = (reason.text or traced.record.finish_reason).lower() in _CUT_OFF
    if not is_cut_off and not all(call.name and _are_arguments(call.content) for call in calls):
        traced.gaps.append(Gap(message.pointer, "reply"))
        return
    ending = "length" if is_cut_off else "tool_calls" if calls else "stop"
    choice = {"index": 0, "finish_reason": ending, "message": chat_message(turn)}
    traced.response_places = {}
    traced.response = plain({"object": "chat.completion", "choices": [choice]}, "", traced.response_places)
