"""Every container gives the same exchange, and none of its headers."""

import base64
import gzip
import json

import pytest
import yaml
from helpers import closed, save

import toolport
from toolport import limits

KEY = "sk-test-0123456789abcdef"
URL = f"https://api.openai.com/v1/chat/completions?key={KEY}"
REQUEST = {
    "model": "gpt-5.5",
    "messages": [{"role": "user", "content": "It's 3 °C"}],
    "tools": [
        {"type": "function", "function": {"name": "note", "parameters": closed(n={"type": "integer", "enum": [1, 3]})}}
    ],
}
CALL = {"id": "call_1", "type": "function", "function": {"name": "note", "arguments": '{"n": 3}'}}
RESPONSE = {"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [CALL]}}]}
SENT, RECEIVED = json.dumps(REQUEST, ensure_ascii=False), json.dumps(RESPONSE)
HEADERS = {"Authorization": [f"Bearer {KEY}"]}
OTHER = {
    "request": {"method": "GET", "url": "https://example.com/logo.png"},
    "response": {"status": 200, "content": {"text": "/w==", "encoding": "base64"}},
}


def har(content):
    request = {
        "method": "POST",
        "url": URL,
        "headers": [{"name": "authorization", "value": KEY}],
        "postData": {"text": SENT},
    }
    return json.dumps(
        {"log": {"entries": [OTHER, {"request": request, "response": {"status": 200, "content": content}}]}}, indent=1
    )


def cassette(key, request, response):
    sent = {"method": "POST", "uri": URL, "headers": HEADERS, **request}
    return yaml.safe_dump(
        {key: [{"request": sent, "response": {"status": {"code": 200, "message": "OK"}, **response}}]}
    )


PACKED = base64.b64encode(RECEIVED.encode()).decode()
EXCHANGES = {
    "a.har": har({"text": RECEIVED}),
    "base64.har": har({"text": PACKED, "encoding": "base64"}),
    "vcrpy.yaml": cassette("interactions", {"body": SENT}, {"body": {"string": RECEIVED}}),
    "gzip.yaml": cassette("interactions", {"body": SENT}, {"body": {"string": gzip.compress(RECEIVED.encode())}}),
    "parsed.yaml": cassette("interactions", {"parsed_body": REQUEST}, {"parsed_body": RESPONSE}),
    "ruby.yml": cassette(
        "http_interactions", {"body": {"encoding": "UTF-8", "string": SENT}}, {"body": {"base64_string": PACKED}}
    ),
    "httpmock.yaml": yaml.safe_dump(
        {"when": {"path": "/v1/chat/completions", "body": SENT}, "then": {"status": 200, "body": RECEIVED}}
    ),
    "record.jsonl": json.dumps(
        {"url": URL, "headers": HEADERS, "request": REQUEST | {"extra_headers": HEADERS}, "response": RESPONSE}
    ),
}
QUOTED = SENT.replace("'", "'\\''")
REQUESTS = {
    "batch.jsonl": json.dumps({"custom_id": "1", "method": "POST", "url": "/v1/chat/completions", "body": REQUEST}),
    "single.sh": f"#!/bin/sh\nexport K={KEY}\ncurl '{URL}' \\\n"
    f"  -H 'Authorization: Bearer {KEY}' \\\n  -d '{QUOTED}' | jq .",
    "double.curl": f"curl {URL} --json {json.dumps(SENT, ensure_ascii=False)}",
    "browser.curl": f"curl '{URL}' --data-raw $'" + SENT.replace("'", "\\'") + "'",
    "heredoc.sh": f"curl {URL} -d @- <<'END'\n{SENT}\nEND\n",
}


@pytest.mark.parametrize("name", EXCHANGES | REQUESTS)
def test_each_container_is_read_and_located_and_keeps_its_secrets(cli, tmp_path, name):
    text = (EXCHANGES | REQUESTS)[name]
    path = save(tmp_path / name, text)
    done = cli("audit", path, "--format", "json")
    (document,) = json.loads(done.out)["documents"]
    assert (document["kind"], document["dialect"]) == ("exchange" if name in EXCHANGES else "request", "openai")
    (error,) = [finding for finding in document["targets"][2]["findings"] if finding["severity"] == "error"]
    assert "enum" in text.split("\n")[error["line"] - 1][error["column"] - 1 :][:8]
    assert json.loads(cli("convert", path, "--to", "openai").out) == REQUEST
    others = [
        ("audit", path),
        ("check", path, "--format", "sarif"),
        ("convert", path, "--to", "gemini", "--report", "-", "--output", "out.json"),
        ("explain", "Invalid value at 'tools[0].function_declarations[0].parameters' (TYPE_STRING)", "--in", path),
    ]
    assert all(
        KEY not in output for each in (done, *(cli(*command) for command in others)) for output in (each.out, each.err)
    )


@pytest.mark.parametrize("name", EXCHANGES)
def test_each_container_gives_its_calls(name):
    assert toolport.calls(EXCHANGES[name]) == [toolport.Call("call_1", "note", {"n": 3})]


def test_unrelated_traffic_is_skipped_and_counted(cli, tmp_path):
    assert "Skipped 1 unrelated item" in cli("audit", save(tmp_path / "a.har", EXCHANGES["a.har"])).out


def test_an_embeddings_request_is_not_taken_for_a_conversation():
    with pytest.raises(toolport.InputError, match="No tools or traffic"):
        toolport.audit({"model": "text-embedding-3-small", "input": "hello"})


MESSAGE = {
    "role": "assistant",
    "stop_reason": "tool_use",
    "content": [{"type": "tool_use", "id": "t", "name": "note", "input": {"n": 3}}],
}


@pytest.mark.parametrize(
    "line",
    [
        {"custom_id": "1", "response": {"status_code": 200, "body": RESPONSE}},
        {"custom_id": "1", "result": {"type": "succeeded", "message": MESSAGE}},
        {
            "key": "1",
            "response": {
                "candidates": [{"content": {"parts": [{"functionCall": {"name": "note", "args": {"n": 3}}}]}}]
            },
        },
    ],
)
def test_batch_results(line):
    assert [(call.name, call.arguments) for call in toolport.calls(line)] == [("note", {"n": 3})]


def test_a_curl_command_is_never_run(cli, tmp_path):
    done = cli("audit", save(tmp_path / "a.sh", 'curl https://api.openai.com/v1/responses -d "$(touch ran)"'))
    assert done.code == 2 and "not expanded" in done.err and not (tmp_path / "ran").exists()


def test_decompression_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_BYTES", 20_000)
    with pytest.raises(toolport.InputError, match="past toolport's limit"):
        toolport.audit(cassette("interactions", {"body": SENT}, {"body": {"string": gzip.compress(b" " * 1_000_000)}}))


@pytest.mark.parametrize(
    ("envelope", "severity"),
    [
        ({}, "error"),
        ({"response": RESPONSE}, "warning"),
        ({"url": "https://gateway.example/v1/chat/completions"}, "warning"),
    ],
)
def test_a_request_that_succeeded_or_went_elsewhere_only_warns_on_its_own_api(envelope, severity):
    request = REQUEST | {"tools": [{"type": "function", "function": {"name": "a.b"}}]}
    report = toolport.audit({"request": request, **envelope})
    severities = {finding.rule: finding.severity for finding in report.findings}
    assert (severities["openai/name-pattern"], severities["anthropic/tool-name"]) == (severity, "error")
