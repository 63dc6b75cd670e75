"""Exit codes, streams and files."""

import json
import resource
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import FIXTURES, ROOT, closed, fixture, run, save, tool
from jsonschema import Draft202012Validator

import toolport

TOOLS = FIXTURES / "tools.json"


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_version_help_and_the_module():
    assert run("--version").stdout == f"toolport {toolport.__version__}\n"
    assert "\n    toolport audit tools.json\n" in subprocess.check_output(
        [sys.executable, "-m", "toolport", "--help"], text=True
    )


@pytest.mark.parametrize(
    ("level", "code"), [(None, 0), ("never", 0), ("unfixable", 0), ("error", 1), ("warning", 1), ("fatal", 2)]
)
def test_audit_fails_only_when_asked(cli, level, code):
    assert cli("audit", TOOLS, *(["--fail-on", level] if level else [])).code == code


def test_two_wins_over_one_and_the_rest_is_still_read(cli):
    done = cli("audit", "missing.json", TOOLS, "--fail-on", "error")
    assert done.code == 2 and "needs-conversion" in done.out and done.err.startswith("missing.json: Cannot be read")


def test_out_writes_the_audit_and_a_translation_for_each_other_provider(cli, tmp_path):
    cli("audit", TOOLS, "--out", "audit")
    assert names_in("audit") == ["audit.md", "tools.anthropic.json", "tools.gemini.json"]
    assert (tmp_path / "audit" / "tools.gemini.json").read_text() == cli("convert", TOOLS, "--to", "gemini").out
    assert "[tools.gemini.json](tools.gemini.json)" in (tmp_path / "audit" / "audit.md").read_text()


def test_out_replaces_its_own_translations_but_no_other_file_that_it_read(cli, tmp_path):
    (tmp_path / "my tools.json").write_text(Path(TOOLS).read_text())
    assert cli("audit", ".", "--out", "audit").code == 0
    assert cli("audit", ".", "--out", "audit").code == 0

    own = tmp_path / "my tools.gemini.json"
    own.write_text('[{"name": "mine", "inputSchema": {"type": "object"}}]')
    done = cli("audit", ".", "--out", ".")

    assert done.code == 2 and "would be overwritten" in done.err
    assert "mine" in own.read_text()


@pytest.mark.parametrize("command", ["audit", "check"])
def test_json_reports_follow_their_published_schemas(cli, command):
    schema = json.loads((ROOT / "toolport" / "schemas" / f"{command}.schema.json").read_text())
    report = json.loads(cli(command, FIXTURES, "--format", "json").out)
    Draft202012Validator.check_schema(schema)
    assert not list(Draft202012Validator(schema).iter_errors(report))


def test_the_ledger_lists_every_change_and_the_summary_stays_short(cli, tmp_path):
    tools = [tool(closed(n={"type": "number", "exclusiveMinimum": 0}), f"t{n}") for n in range(100)]
    done = cli("convert", "--to", "gemini", "--report", "r.json", "--fail-on-loss", stdin=json.dumps(tools).encode())
    assert done.code == 1 and len(json.loads(done.out)[0]["functionDeclarations"]) == 100
    assert len(done.err.splitlines()) == 3 and "--gemini-schema json" in done.err
    losses = [change for change in json.loads((tmp_path / "r.json").read_text())["changes"] if not change["routine"]]
    assert len(losses) == 100
    assert losses[0] | {"tool": "t0", "outcome": "loosened", "before": {"exclusiveMinimum": 0}} == losses[0]
    assert losses[0]["after"]["minimum"] == 0


def test_the_summary_names_the_tools_that_gave_up_strict_mode_and_counts_each_once(cli, tmp_path):
    tools = [tool(closed(n={"type": "integer", "minimum": 1}), f"t{n:02}") for n in range(22)]
    path = save(tmp_path / "t.json", tools)
    done = cli("convert", path, "--to", "anthropic", "--strict")
    relaxed = [each for each in json.loads(done.out) if not each.get("strict")]
    assert [each["input_schema"]["properties"]["n"]["minimum"] for each in relaxed] == [1, 1]
    assert "by cause: strict mode dropped, 1 loosened." in done.err
    assert "strict mode dropped in 2 tools (`t20`, `t21`): anthropic/strict-tool-limit" in done.err
    audit = cli("audit", path, "--target", "anthropic", "--strict").out
    assert "conversion: loosened, strict mode dropped;" in audit
    assert "1 loss in conversion; strict mode dropped |" in audit


def test_routine_changes_are_no_loss(cli, tmp_path):
    assert cli("convert", save(tmp_path / "t.json", [tool(closed())]), "--to", "gemini", "--fail-on-loss").code == 0


@pytest.mark.parametrize(("text", "code"), [("{broken", 2), (json.dumps([tool(closed(v={"$ref": "#/x"}))]), 1)])
def test_a_failed_conversion_writes_nothing(cli, tmp_path, text, code):
    save(tmp_path / "in.json", text)
    save(tmp_path / "out.json", "mine")
    done = cli("convert", "in.json", "--to", "gemini", "--output", "out.json", "--report", "r.json")
    assert (done.code, done.out) == (code, "")
    assert (tmp_path / "out.json").read_text() == "mine" and names_in(".") == [".git", "in.json", "out.json"]


def test_an_input_is_never_overwritten(cli, tmp_path):
    path = save(tmp_path / "t.json", [tool()])
    assert cli("convert", path, "--to", "gemini", "--output", "t.json").code == 2 and json.loads(path.read_text()) == [
        tool()
    ]


def test_a_log_converts_line_by_line_and_is_audited_as_one(cli, tmp_path):
    path = save(tmp_path / "log.jsonl", (json.dumps(fixture("request.json")) + "\n") * 30)
    assert [json.loads(line)["max_tokens"] for line in cli("convert", path, "--to", "anthropic").out.splitlines()] == [
        500
    ] * 30
    page = cli("audit", path).out
    assert page.count("`gemini/params-enum-non-string` (30 places, 30 documents)") == 1
    assert "1 tool in 1 distinct set" in page and "log.jsonl:2:" not in page


def test_the_same_input_gives_the_same_bytes_in_any_locale(tmp_path):
    save(tmp_path / "t.json", [*fixture("tools.json"), {"type": "function", "function": {"name": "検索"}}])
    environments = [
        {"PYTHONHASHSEED": "1"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"},
    ]
    first, second = (run("audit", "t.json", "--strict", env=env).stdout for env in environments)
    assert first == second and "検索" in first


def test_a_full_disk_leaves_the_old_file(tmp_path):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    save(tmp_path / "out.json", "mine")
    done = run(
        "convert",
        TOOLS,
        "--to",
        "gemini",
        "-o",
        "out.json",
        preexec_fn=limit_file_size,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert done.returncode == 2 and "Cannot be written" in done.stderr
    assert (tmp_path / "out.json").read_text() == "mine" and names_in(".") == [".git", "out.json"]


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "toolport", *map(str, arguments)]
    # A shell starts a background job with SIGINT ignored, and children inherit that.
    return subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes)


def test_a_closed_pipe_is_quiet():
    with start("audit", TOOLS) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_leaves_no_traceback_and_no_file():
    with start("convert", "--to", "gemini", "--output", "out.json") as process:
        process.stdin.write(b" " * 1_000_000)  # more than a pipe holds, so the command is reading by now
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, said = process.communicate()
    assert (process.returncode, said.strip(), names_in(".")) == (130, b"", [".git"])


def test_a_long_run_shows_progress_on_a_terminal_only(monkeypatch, capsys):
    from toolport.cli import output

    ticks = iter(range(100))
    monkeypatch.setattr(output.time, "monotonic", lambda: next(ticks))
    for is_terminal in (False, True):
        monkeypatch.setattr(sys.stderr, "isatty", lambda answer=is_terminal: answer)
        output.stderr_listener().show_progress(1)
        assert ("Read 1 documents" in capsys.readouterr().err) == is_terminal


def test_the_example_agent_serves_other_providers_with_one_handler():
    printed = subprocess.check_output([sys.executable, ROOT / "examples" / "agent_loop.py"], text=True)
    assert printed.count("Bergen: 72 hours of rain\nTake a coat.") == 2


def test_the_example_agent_runs_no_handler_on_a_cut_off_call():
    example = runpy.run_path(str(ROOT / "examples" / "agent_loop.py"))
    handled, sent = [], []
    example["HANDLERS"]["forecast"] = lambda **arguments: handled.append(arguments)
    call = {"type": "tool_use", "id": "toolu_1", "name": "forecast", "input": {"city": "Bergen"}}
    replies = [
        {"role": "assistant", "content": [call], "stop_reason": "max_tokens"},
        {"role": "assistant", "content": [{"type": "text", "text": "Sorry."}], "stop_reason": "end_turn"},
    ]

    def send(**request):
        sent.append(request)
        return replies.pop(0)

    assert example["run"]("anthropic", send) == "Sorry."
    assert handled == []
    assert sent[1]["messages"][-1]["content"][0]["tool_use_id"] == "toolu_1"


def test_from_takes_a_target_and_says_so(cli):
    assert "Unknown target `nonesuch`" in cli("audit", "-", "--from", "nonesuch").err
