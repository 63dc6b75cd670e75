"""The official SDKs against a loopback server: what they send, what they take, and what they give back."""

import json
from collections.abc import Iterator

import anthropic
import openai
import pytest
from google import genai
from google.genai import types
from helpers import errors, fixture, save
from pydantic import TypeAdapter

import toolport

ARGUMENTS = {"city": "Oslo", "days": 3}
TEXT = json.dumps(ARGUMENTS)
CALL = toolport.Call("c1", "forecast", ARGUMENTS)
CHAT_CALL = {"id": "c1", "type": "function", "function": {"name": "forecast", "arguments": TEXT}}
CHAT = {"id": "r", "object": "chat.completion", "created": 1, "model": "m"}
ITEM = {"type": "function_call", "id": "fc_1", "call_id": "c1", "name": "forecast", "arguments": TEXT}
RESPONSE = {
    "id": "r",
    "object": "response",
    "created_at": 1,
    "model": "m",
    "parallel_tool_calls": True,
    "tool_choice": "auto",
    "tools": [],
}
BLOCK = {"type": "tool_use", "id": "c1", "name": "forecast", "input": ARGUMENTS}
MESSAGE = {
    "id": "r",
    "type": "message",
    "role": "assistant",
    "model": "m",
    "usage": {"input_tokens": 1, "output_tokens": 1},
}
PART = {"functionCall": {"id": "c1", "name": "forecast", "args": ARGUMENTS}, "thoughtSignature": "c2ln"}
CANDIDATES = {"candidates": [{"content": {"role": "model", "parts": [PART]}, "finishReason": "STOP"}]}
STEP = {"type": "function_call", "id": "c1", "name": "forecast", "arguments": ARGUMENTS}
REPLIES = {
    "openai": CHAT
    | {
        "choices": [
            {"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [CHAT_CALL]}}
        ]
    },
    "openai-responses": RESPONSE | {"output": [ITEM]},
    "anthropic": MESSAGE | {"content": [BLOCK], "stop_reason": "tool_use"},
    "gemini": CANDIDATES,
    "vertex": CANDIDATES,
    "gemini-interactions": {"id": "r", "status": "requires_action", "steps": [STEP]},
}


def client(api, server):
    if api.startswith("openai"):
        return openai.OpenAI(api_key="test", base_url=f"{server.url}/v1", max_retries=0)
    if api == "anthropic":
        return anthropic.Anthropic(api_key="test", base_url=server.url, max_retries=0)
    return genai.Client(api_key="test", vertexai=api == "vertex", http_options={"base_url": server.url})


def send(api, server, conversion):
    sdk, payload = client(api, server), dict(conversion.payload)
    if api in ("gemini", "vertex"):
        contents = [types.Content.model_validate_json(json.dumps(turn)) for turn in payload.pop("contents")]
        config = types.GenerateContentConfig.model_validate(payload.pop("generationConfig", {}) | payload)
        return sdk.models.generate_content(model=conversion.model, contents=contents, config=config)
    if api == "gemini-interactions":
        return sdk.interactions.create(**payload)
    return (sdk.chat.completions if api == "openai" else sdk.messages if api == "anthropic" else sdk.responses).create(
        **payload
    )


def rich_request():
    request = fixture("request.json") | {"temperature": 0.5, "stop": ["END"]}
    request["messages"][1]["content"] = [
        {"type": "text", "text": "Where is this?"},
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,aGVsbG8h"}},
        {"type": "file", "file": {"filename": "trip.pdf", "file_data": "data:application/pdf;base64,aGVsbG8h"}},
    ]
    request["tools"] += fixture("tools.json")
    return request


@pytest.mark.parametrize("api", REPLIES)
def test_a_converted_request_goes_through_and_is_read_back_and_the_reply_gives_its_calls(api, server):
    server.reply = REPLIES[api]
    conversion = toolport.convert(rich_request(), to=api)
    assert toolport.calls(send(api, server, conversion)) == [CALL]
    (sent,) = server.seen
    report = toolport.audit(sent)
    assert api in report.verdicts and not errors(toolport.audit(sent, targets=[api]))
    direct, through_sdk = (
        toolport.convert(each, source=api, to="anthropic").payload for each in (conversion.payload, sent)
    )
    assert through_sdk == direct


def consumed(value):
    """Pydantic validates an `Iterable` field only as it is read."""
    if isinstance(value, dict):
        return {key: consumed(item) for key, item in value.items()}
    return [consumed(item) for item in value] if isinstance(value, list | Iterator) else value


@pytest.mark.parametrize(
    ("api", "parameters"),
    [
        ("openai", openai.types.chat.completion_create_params.CompletionCreateParamsNonStreaming),
        ("openai-responses", openai.types.responses.response_create_params.ResponseCreateParamsNonStreaming),
        ("anthropic", anthropic.types.message_create_params.MessageCreateParamsNonStreaming),
    ],
)
def test_a_converted_request_fits_the_sdks_types(api, parameters):
    payload = toolport.convert(toolport.convert(rich_request(), to="gemini").payload, to=api).payload
    adapter = TypeAdapter(parameters)
    assert consumed(adapter.validate_python(payload)) == payload


HALVES = (TEXT[:9], TEXT[9:])


def test_a_chat_stream_assembles_as_the_sdk_does(server):
    def chunk(delta, finish=None):
        return CHAT | {
            "object": "chat.completion.chunk",
            "choices": [{"index": 0, "delta": delta, "finish_reason": finish}],
        }

    opening = [
        {"index": i, "id": f"c{i}", "type": "function", "function": {"name": "forecast", "arguments": ""}}
        for i in (0, 1)
    ]
    pieces = [{"index": i, "function": {"arguments": half}} for half in HALVES for i in (0, 1)]
    server.reply = [
        chunk({"role": "assistant"}),
        *(chunk({"tool_calls": [piece]}) for piece in opening + pieces),
        chunk({}, "tool_calls"),
    ]
    with client("openai", server).chat.completions.stream(model="m", messages=[]) as stream:
        final = stream.get_final_completion()
    assert toolport.calls(server.text) == toolport.calls(final) and toolport.calls(final)[1] == CALL


def test_a_responses_stream_assembles_as_the_sdk_does(server):
    events = [
        {"type": "response.created", "response": RESPONSE | {"output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": ITEM | {"arguments": ""}},
        *(
            {"type": "response.function_call_arguments.delta", "output_index": 0, "item_id": "fc_1", "delta": half}
            for half in HALVES
        ),
        {"type": "response.completed", "response": REPLIES["openai-responses"]},
    ]
    server.reply = [event | {"sequence_number": number} for number, event in enumerate(events)]
    with client("openai", server).responses.stream(model="m", input="Hi") as stream:
        final = stream.get_final_response()
    assert toolport.calls(server.text) == toolport.calls(final) == [CALL]


def test_an_anthropic_stream_assembles_as_the_sdk_does(server):
    server.reply = [
        {"type": "message_start", "message": MESSAGE | {"content": []}},
        {"type": "content_block_start", "index": 0, "content_block": BLOCK | {"input": {}}},
        *(
            {"type": "content_block_delta", "index": 0, "delta": {"type": "input_json_delta", "partial_json": half}}
            for half in HALVES
        ),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}, "usage": {"output_tokens": 2}},
        {"type": "message_stop"},
    ]
    with client("anthropic", server).messages.stream(model="m", max_tokens=9, messages=[]) as stream:
        final = stream.get_final_message()
    assert toolport.calls(server.text) == toolport.calls(final) == [CALL]


def test_a_gemini_streams_chunks_give_their_calls(server):
    server.reply = [{"candidates": [{"content": {"role": "model", "parts": [{"text": "Looking."}]}}]}, CANDIDATES]
    sdk = client("gemini", server)
    chunks = list(sdk.models.generate_content_stream(model="m", contents="Hi"))
    assert toolport.calls(server.text) == toolport.calls(chunks) == [CALL]
    assert [call.args for chunk in chunks for call in chunk.function_calls or ()] == [ARGUMENTS]


@pytest.mark.parametrize(
    ("api", "message", "rule"),
    [
        ("openai", "Invalid 'tools[0].function.name': string does not match pattern.", "openai/name-pattern"),
        (
            "anthropic",
            "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'",
            "anthropic/tool-name",
        ),
        (
            "gemini",
            "* GenerateContentRequest.tools[0].function_declarations[0].name: Invalid function name.\n",
            "gemini/name-pattern",
        ),
    ],
)
def test_an_sdks_exception_is_explained(api, message, rule, server, cli, tmp_path):
    server.status, server.reply = 400, {"error": {"code": 400, "message": message, "status": None}}
    with pytest.raises((openai.BadRequestError, anthropic.BadRequestError, genai.errors.ClientError)) as raised:
        send(api, server, toolport.convert(fixture("request.json"), to=api))
    path = save(tmp_path / "t.json", [{"name": "a b", "inputSchema": {"type": "object", "properties": {}}}])
    (match,) = json.loads(cli("explain", raised.value, "--in", path, "--format", "json").out)["matches"]
    assert (match["rule"], match["line"]) == (rule, 3)
