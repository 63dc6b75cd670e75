"""A long log gives the same bytes on several cores as on one."""

import json
import os

import pytest

from toolport import workers
from toolport.discovery import long_logs
from toolport.reports.audit import summary
from toolport.sources.texts import LogLine

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="workers are forks")


def exchange(number):
    name = f"tool.{number % 7}"
    parameters = {"type": "object", "properties": {"level": {"type": "integer", "enum": [1, number % 5]}}}
    request = {
        "model": "gpt-5.5",
        "messages": [{"role": "user", "content": f"Question {number}"}],
        "tools": [{"type": "function", "function": {"name": name, "parameters": parameters}}],
    }
    if number % 11 == 10:
        return {"request": request, "status": 400, "response": {"error": {"message": f"Refused {number}."}}}
    call = {"id": f"call_{number}", "type": "function", "function": {"name": name, "arguments": '{"level": 3}'}}
    choice = {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
    return {"request": request, "response": {"object": "chat.completion", "choices": [choice]}}


@pytest.mark.parametrize("form", ["markdown", "terminal", "json"])
def test_workers_change_no_byte(cli, tmp_path, monkeypatch, form):
    lines = [json.dumps(exchange(number)) for number in range(60)]
    lines[20] = '{"request": '
    lines[30] = '{"level": "info"}'
    lines[33] = json.dumps(exchange(33)).replace('"name": "tool.5", "parameters"', '"name": 5, "parameters"')
    lines[36] = json.dumps([exchange(number) for number in range(70)])
    lines[40] = '{"name": "lone", "inputSchema": {"type": "object"}}'
    (tmp_path / "log.jsonl").write_text("\n".join(lines))
    monkeypatch.setattr(long_logs, "_START_READ_ALONE", 1_000)
    monkeypatch.setattr(long_logs, "_BATCH", 2_000)
    fork, forks = os.fork, []
    monkeypatch.setattr(os, "fork", lambda: forks.append(1) or fork())

    monkeypatch.setattr(workers, "worker_count", lambda: 1)
    alone = cli("audit", "log.jsonl", "--format", form)
    monkeypatch.setattr(workers, "worker_count", lambda: 2)
    shared = cli("audit", "log.jsonl", "--format", form)

    assert len(forks) == 2
    assert shared == alone
    assert "log.jsonl:21" in shared.err
    assert "log.jsonl:34" in shared.err


def test_a_log_is_read_in_order_where_no_worker_can_start(cli, tmp_path, monkeypatch):
    cut_stream = 'data: {"choices": [{"delta": {"content": "Hi"}}]}\n\ndata: {"cho'
    request = exchange(0)["request"]
    lines = [{"level": "info"}] * 9 + [{"request": request, "response": cut_stream}, {"request": request}]
    lines.append(lines[-2] | {"response": cut_stream.partition("\n")[0]})
    (tmp_path / "log.jsonl").write_text("\n".join(map(json.dumps, lines)))
    alone = cli("audit", "log.jsonl")

    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(long_logs, "_START_READ_ALONE", 100)
    monkeypatch.setattr(long_logs, "_BATCH", 700)
    monkeypatch.setattr(workers, "worker_count", lambda: 2)
    monkeypatch.setattr(os, "fork", refuse)

    assert cli("audit", "log.jsonl") == alone


def test_batches_shrink_toward_the_end_of_a_log(monkeypatch):
    monkeypatch.setattr(long_logs, "_BATCH", 600)
    lines = [LogLine("log.jsonl", number, "x" * 100) for number in range(21)]

    assert list(map(len, long_logs._batches(iter(lines), 2_100))) == [6, 6, 6, 1, 1, 1]


def test_findings_that_come_again_are_still_counted(cli, tmp_path, monkeypatch):
    (tmp_path / "log.jsonl").write_text("\n".join(json.dumps(exchange(number % 4)) for number in range(12)))
    counted_only = cli("audit", "log.jsonl")
    monkeypatch.setattr(summary.Summariser, "_recurring_judgement", staticmethod(summary._judgement))

    assert cli("audit", "log.jsonl") == counted_only
