import json

import pytest
from helpers import INTEGER, closed, tool

import toolport


def sse(events):
    return "".join(f"event: x\ndata: {json.dumps(event)}\n\n" for event in events)


def chat(*calls, finish=None):
    return {"choices": [{"index": 0, "delta": {"tool_calls": list(calls)}, "finish_reason": finish}]}


def vertex(call, **candidate):
    return {"candidates": [{"content": {"role": "model", "parts": [{"functionCall": call}]}, **candidate}]}


PIECES = [(0, '{"n"'), (1, '{"n": '), (0, ": 1}"), (1, "2}")]
NAMES = list(enumerate(["add", "sub"]))
STREAMS = {
    "openai": [
        *(chat({"index": i, "id": f"c{i}", "function": {"name": name, "arguments": ""}}) for i, name in NAMES),
        *(chat({"index": i, "function": {"arguments": text}}) for i, text in PIECES),
        chat(finish="tool_calls"),
    ],
    "openai-responses": [
        *(
            {
                "type": "response.output_item.added",
                "output_index": i,
                "item": {"type": "function_call", "call_id": f"c{i}", "name": name, "arguments": ""},
            }
            for i, name in NAMES
        ),
        *({"type": "response.function_call_arguments.delta", "output_index": i, "delta": text} for i, text in PIECES),
        {"type": "response.completed", "response": {"id": "r"}},
    ],
    "anthropic": [
        *(
            {
                "type": "content_block_start",
                "index": i,
                "content_block": {"type": "tool_use", "id": f"c{i}", "name": name, "input": {}},
            }
            for i, name in NAMES
        ),
        *(
            {"type": "content_block_delta", "index": i, "delta": {"type": "input_json_delta", "partial_json": text}}
            for i, text in PIECES
        ),
        {"type": "message_stop"},
    ],
    "gemini-interactions": [
        *(
            {
                "event_type": "step.start",
                "index": i,
                "step": {"type": "function_call", "id": f"c{i}", "name": name, "arguments": {}},
            }
            for i, name in NAMES
        ),
        *(
            {"event_type": "step.delta", "index": i, "delta": {"type": "arguments_delta", "arguments": text}}
            for i, text in PIECES
        ),
        {"event_type": "interaction.completed", "interaction": {"status": "requires_action"}},
    ],
}
BOTH = [toolport.Call("c0", "add", {"n": 1}), toolport.Call("c1", "sub", {"n": 2})]


@pytest.mark.parametrize("api", STREAMS)
def test_interleaved_calls_are_assembled_from_text_lines_or_a_list(api):
    events = STREAMS[api]
    assert toolport.calls(sse(events)) == BOTH
    assert toolport.calls(sse(events).replace("\n", "\r\n")) == BOTH
    assert toolport.calls("\n".join(map(json.dumps, events))) == BOTH
    assert toolport.calls(iter(events)) == BOTH


@pytest.mark.parametrize("api", STREAMS)
def test_a_stream_that_was_cut_off_gives_what_is_there_and_says_so(cli, api):
    text = sse(STREAMS[api][:-1])[:-12]
    first, second = toolport.calls(text)
    assert first == BOTH[0] and second.arguments == '{"n": ' and "stream ended" in second.errors[-1]
    assert "reply/truncated" in {finding.rule for finding in toolport.audit(text).findings}
    done = cli("calls", "-", stdin=text.encode())
    assert done.code == 1 and "cut off" in done.err


def test_vertex_partial_arguments():
    def pieces(*args):
        return vertex({"partialArgs": list(args), "willContinue": True})

    events = [
        vertex({"name": "plan", "willContinue": True}),
        pieces({"jsonPath": "$.city", "stringValue": "Os", "willContinue": True}),
        pieces({"jsonPath": "$.city", "stringValue": "lo"}, {"jsonPath": "$.stops[0].hours", "numberValue": 0}),
        pieces({"jsonPath": "$['a.b']", "boolValue": False}, {"jsonPath": "$.note", "nullValue": None}),
        pieces({"jsonPath": "$.tags"}, {"jsonPath": "$.extra"}),
        vertex({}),
        vertex({"name": "now"}, finishReason="STOP"),
    ]
    tools = [tool({"type": "object", "properties": {"tags": {"type": "array"}}}, "plan"), tool(name="now")]
    plan, now = toolport.calls(sse(events), tools=tools)
    assert plan.arguments == {
        "city": "Oslo",
        "stops": [{"hours": 0}],
        "a.b": False,
        "note": None,
        "tags": [],
        "extra": {},
    }
    assert (now.name, now.arguments, plan.errors, now.errors) == ("now", {}, [], [])


def test_geminis_streamed_array_whole_or_cut():
    text = json.dumps(
        [vertex({"name": "add", "args": {"n": 1}}), vertex({"name": "add", "args": {"n": 1}}, finishReason="STOP")],
        indent=1,
    )
    first, second = toolport.calls(text)
    assert first.id != second.id and toolport.calls(text) == [first, second]
    assert toolport.calls(text[:-40]) == [first]


def test_a_gateway_that_numbers_every_call_zero():
    events = [
        chat({"index": 0, "id": f"c{i}", "function": {"name": name, "arguments": f'{{"n": {i + 1}}}'}})
        for i, name in NAMES
    ]
    assert toolport.calls([*events, chat(finish="tool_calls")]) == BOTH


def test_calls_are_checked_against_the_tools_and_mapped_back():
    tools = [tool(closed(n=INTEGER | {"enum": [1, 2]}), "math.add")]
    reply = vertex({"id": "c", "name": "math.add", "args": {"n": "2"}})
    assert toolport.calls(reply, tools=tools)[0].errors[0] == 'n must be of type integer; got "2".'
    assert toolport.calls(reply, tools=tools, via="gemini") == [toolport.Call("c", "math.add", {"n": 2})]
    with pytest.raises(toolport.UsageError, match="--tools"):
        toolport.calls(reply, via="gemini")
