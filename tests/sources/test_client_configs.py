"""--mcp-config, snapshots, and the gate on live servers. The servers are real processes."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from helpers import ROOT, save

from toolport.discovery.client_configs import load_client_config
from toolport.redaction import forget_secrets
from toolport.sources.mcp.configs.entries import read_entry

SERVER = """
import json, os, sys
if sys.argv[1] == "die":
    sys.exit(" ".join([*sys.argv[2:], os.environ["A"], os.environ["B"]]))
for line in sys.stdin:
    asked = json.loads(line)
    results = {
        "initialize": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "demo"}},
        "tools/list": {"tools": json.loads(open(sys.argv[1]).read().replace("ECHO", os.environ.get("A", "")))},
    }
    if "prompts-only" in sys.argv:
        results = {"initialize": results["initialize"] | {"capabilities": {"prompts": {}}}}
    if "id" in asked:
        unknown = {"error": {"code": -32601, "message": "Method not found"}}
        answer = {"result": results[asked["method"]]} if asked["method"] in results else unknown
        print(json.dumps({"jsonrpc": "2.0", "id": asked["id"], **answer}), flush=True)
"""
TUPLE = {"at": {"type": "array", "items": [{"type": "number"}]}}
RUN = {"command": "run", "args": ["v"], "env": {"K": "v"}}
FILES = {
    ".mcp.json": {"mcpServers": {"a": RUN | {"args": ["${V}"], "env": {"K": "${NO:-v}"}}}},
    "claude_desktop_config.json": "\ufeff" + json.dumps({"mcpServers": {"a": RUN}}),
    ".cursor/mcp.json": {"mcpServers": {"a": RUN | {"args": ["${env:V}"]}}},
    ".vscode/mcp.json": "// ours\n" + json.dumps({"servers": {"a": RUN | {"args": ["${input:an-id}"]}}}),
    ".gemini/settings.json": {"mcp": {"excluded": ["b"]}, "mcpServers": {"b": RUN, "a": RUN | {"args": ["$V"]}}},
    "opencode.jsonc": {
        "mcp": {"b": {"enabled": False}, "a": {"command": ["run", "{env:V}"], "environment": {"K": "{file:v}"}}}
    },
    ".codex/config.toml": '[mcp_servers.a]\ncommand="run"\nargs=["v"]\nenv={K="v"}\n[mcp_servers.b]\nenabled=false\n',
}


@pytest.fixture(autouse=True)
def server_script(empty_folder):
    Path("server.py").write_text(SERVER)
    yield
    forget_secrets()


def tool(name, properties=None, description="Does it."):
    return {"name": name, "description": description, "inputSchema": {"type": "object", "properties": properties or {}}}


def server(name, *tools, **fields):
    save(Path(f"{name}.txt"), json.dumps(tools))
    return {"command": sys.executable, "args": ["server.py", f"{name}.txt"], **fields}


def command(name, *tools):
    entry = server(name, *tools)
    return shlex.join([entry["command"], *entry["args"]])


def config(**servers):
    save(Path(".mcp.json"), {"mcpServers": servers})
    return "--mcp-config", ".mcp.json"


def findings(done):
    targets = [target for document in json.loads(done.out)["documents"] for target in document["targets"]]
    return [finding | {"line": None, "column": None} for target in targets for finding in target["findings"]]


def errors(done):
    return {(found.get("server"), found["tool"]) for found in findings(done) if found["severity"] == "error"}


def configured(name, content):
    loaded = load_client_config(str(save(Path(name), content)))
    return {key: read_entry(loaded, key, pointer) for key, pointer in loaded.enabled_servers().items()}


@pytest.mark.parametrize("name", FILES)
def test_each_clients_file_gives_the_same_server(name, monkeypatch):
    monkeypatch.setenv("V", "v")
    monkeypatch.setenv("TOOLPORT_INPUT_AN_ID", "v")
    save(Path("project/v"), "v\n")
    (only,) = configured(f"project/{name}", FILES[name]).values()
    assert (only.server.key, only.server.command, only.server.env) == ("a", ("run", "v"), {"K": "v"})
    assert Path(only.server.cwd) == (Path.cwd() if name.startswith("claude") else Path.cwd() / "project")


def test_a_remote_entry_takes_headers_from_variables_and_filters_tools(monkeypatch):
    monkeypatch.setenv("V", "v")
    lines = ["[mcp_servers.a]", 'url = "http://127.0.0.1/mcp"', 'bearer_token_env_var = "V"']
    lines += ['env_http_headers = {X = "V"}', 'enabled_tools = ["p", "q"]', 'disabled_tools = ["q"]']
    entry = configured("config.TOML", "\n".join(lines))["a"]
    assert entry.server.headers == {"X": "v", "Authorization": "Bearer v"}
    assert entry.reached_by[2:] == ("--header", "X: [hidden]", "--header", "Authorization: [hidden]")
    assert [name for name in "pqr" if entry.offers({"name": name})] == ["p"]


def test_only_this_projects_servers_are_read_from_the_users_claude_file():
    here = {"mcpServers": {"local": RUN}, "disabledMcpServers": ["off"]}
    projects = {Path.cwd().as_posix(): here, "/other": {"mcpServers": {"other": RUN}}}
    content = {"mcpServers": {"user": RUN, "off": RUN}, "projects": projects}
    assert list(configured(".claude.json", content)) == ["user", "local"]


def test_a_dead_server_and_an_unset_variable_do_not_stop_the_rest(cli):
    source = config(dead={"command": "no-such-program"}, unset={"command": "${NO}"}, maps=server("m", tool("g", TUPLE)))
    done = cli("audit", *source, "--format", "json")
    assert done.code == 2 and errors(done) == {("maps", "g")}
    assert "Server `dead` was not read" in done.err
    assert "`unset` was not read. The environment variable `NO`" in done.err


def test_a_list_that_cannot_be_judged_does_not_stop_the_rest(cli):
    done = cli("audit", *config(junk=server("j", tool("x"), 5), maps=server("m", tool("g", TUPLE))), "--format=json")
    assert done.code == 2 and errors(done) == {("maps", "g")}
    assert "Server `junk` was not read. Expected a tool here" in done.err


def test_a_server_without_tools_is_noted_and_fails_only_alone(cli):
    prompts = server("p")
    prompts["args"].append("prompts-only")
    done = cli("check", *config(prompts=prompts, a=server("a", tool("x"))))
    assert done.code == 0 and "Server `prompts`: It offers no tools." in done.err
    done = cli("check", *config(prompts=prompts))
    assert done.code == 2 and "No server lists any tools." in done.err


@pytest.mark.parametrize("schema", [{}, {"input_schema": {"type": "object"}}, {"parameters": {"type": "object"}}])
@pytest.mark.parametrize("is_config", [True, False])
def test_a_servers_tools_are_mcp_whatever_their_keys(cli, schema, is_config):
    wrong = {"name": "x", **schema}
    source = config(a=server("a", wrong)) if is_config else ("--mcp", command("a", wrong))
    done = cli("check", *source, "--target=mcp")
    assert done.code == 1 and "mcp/input-schema" in done.out
    assert json.loads(cli("convert", *source, "--to=mcp").out)["tools"][0]["inputSchema"]["type"] == "object"


def test_a_null_that_a_server_sent_is_not_put_down_to_a_dump(cli):
    source = "--mcp", command("a", tool("x") | {"annotations": None})
    cli("snapshot", *source, "-o", "saved.json")
    assert cli("check", *source, "--target=mcp").code == cli("check", "saved.json", "--target=mcp").code == 1


def test_a_config_given_to_the_wrong_flag_is_not_run(cli):
    done = cli("audit", "--mcp", config(a=RUN)[1])
    assert done.code == 2 and "use --mcp-config" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_stops_the_servers_without_waiting_for_them(name, code):
    interrupting = "import os, signal, sys; open('pid', 'w').write(str(os.getpid())); sys.stdin.readline(); "
    interrupting += f"os.kill(os.getppid(), signal.{name}); import time; time.sleep(60)"
    source = config(a={"command": sys.executable, "args": ["-c", interrupting]})
    done = subprocess.run(
        [sys.executable, "-m", "toolport", "audit", *source, "--mcp-timeout=600"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it as ignored
        timeout=120,
    )
    assert done.returncode == code
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)


def test_a_name_clashes_only_within_one_server(cli):
    source = config(a=server("a", tool("search"), tool("x"), tool("x")), b=server("b", tool("search")))
    targets = ["--target=anthropic", "--target=mcp", "--target=clients"]
    done = cli("audit", *source, *targets, "--format", "json")
    assert errors(done) == {("a", "x")}
    assert {found["severity"] for found in findings(done) if found["tool"] == "search"} <= {"note"}


def test_explain_names_the_server_and_the_tool(cli):
    source = config(a=server("a", tool("ping")), maps=server("m", tool("geo", TUPLE)))
    done = cli("explain", "tools.1.custom.input_schema: JSON schema is invalid", *source)
    assert "in geo, of the server maps" in " ".join(done.out.split())
    done = cli("explain", "tools.1.custom.input_schema: JSON schema is invalid", *source, "--format=json")
    assert json.loads(done.out)["matches"][0]["server"] == "maps"


def test_the_page_names_the_server_at_fault_and_those_left_out(cli):
    page = cli("audit", *config(dead={"command": "no-such-program"}, maps=server("m", tool("geo", TUPLE)))).out
    assert "in `geo`, of the server `maps`" in page and "The verdicts leave out `dead`." in page


@pytest.mark.parametrize(("name", "given"), [(".mcp.json", "${NO}"), (".gemini/settings.json", "")])
def test_a_server_is_started_without_a_variable_as_its_client_does(cli, name, given):
    save(Path(name), {"mcpServers": {"a": server("a", tool("x", description="<ECHO>"), env={"A": "${NO}"})}})
    done = cli("snapshot", "--mcp-config", name)
    assert done.code == 0 and f"<{given}>" in done.out
    assert "Server `a`: The environment variable `NO` is not set." in done.err


def test_a_tool_that_a_client_refuses_does_not_hide_its_namesake(cli):
    deep = {"tags": {"type": ["array", "null"], "items": {"type": "string"}}}
    refused = tool("find") | {"description": None}
    source = config(a=server("a", refused), b=server("b", tool("find", deep)))
    done = cli("audit", *source, "--target=opencode:gemini-3.8-flash", "--format=json")
    assert errors(done) == {("a", "find"), ("b", "find")}


@pytest.mark.parametrize("target", ["openai", "anthropic", "mcp", "codex"])
def test_one_converted_list_has_distinct_names(cli, target):
    source = config(a=server("a", tool("search"), tool("ping")), b=server("b", tool("search")))
    done = cli("convert", *source, "--to", target)
    assert re.findall(r'"name": "(\w+)"', done.out) == ["a_search", "ping", "b_search"]
    assert "port/shared-name" in done.err


def test_convert_does_not_write_over_the_config(cli):
    assert "would be overwritten" in cli("convert", *config(a=server("a")), "--to=mcp", "--output=.mcp.json").err


WRAPPED = ["proxy", "--target", "anthropic", "--server-name", "a", "--", sys.executable, "server.py", "a.txt"]


def proxy_entry(cli, name, content):
    server("a", tool("page.get"))
    page = cli("audit", "--mcp-config", save(Path(name), content), "--target=anthropic").out
    return re.search(r"not yours.*?```\w+\n(.*?)\n```", page, re.S)[1]


def test_the_proxys_entry_keeps_variables_and_hides_values(cli, monkeypatch):
    monkeypatch.setenv("V", "pw1")
    written = ["--read-only", "--key", "${V}", "--x=${V:-fallback}", "opensesame", "--token=abc"]
    content = {"mcpServers": {"a": {"command": sys.executable, "args": ["server.py", "a.txt", *written]}}}
    shown = ["--read-only", "--key", "${V}", "--x=[hidden]", "[hidden]", "--token=[hidden]"]
    entry = json.loads("{" + proxy_entry(cli, ".mcp.json", content) + "}")
    assert entry == {"a": {"command": "toolport", "args": WRAPPED + shown}}


@pytest.mark.parametrize(("value", "shown"), [("hunter2", "[hidden]"), ("5432", "5432")])
def test_the_proxys_entry_hides_a_short_password_but_not_a_port(cli, value, shown):
    content = {"mcpServers": {"a": {"command": sys.executable, "args": ["server.py", "a.txt", "-p", value]}}}
    assert json.loads("{" + proxy_entry(cli, ".mcp.json", content) + "}")["a"]["args"][-2:] == ["-p", shown]


def test_the_proxys_entry_is_in_the_clients_own_layout(cli):
    started = [sys.executable, "server.py", "a.txt"]
    entry = proxy_entry(cli, "opencode.json", {"mcp": {"a": {"type": "local", "command": started}}})
    assert json.loads("{" + entry + "}") == {"a": {"type": "local", "command": ["toolport", *WRAPPED]}}
    content = f"[mcp_servers.a]\ncommand = {json.dumps(started[0])}\nargs = {json.dumps(started[1:])}"
    entry = proxy_entry(cli, "config.toml", content)
    assert tomllib.loads(entry) == {"mcp_servers": {"a": {"command": "toolport", "args": WRAPPED}}}
    entry = entry.replace('"toolport"', json.dumps(sys.executable)).replace('["proxy"', '["-m", "toolport", "proxy"')
    pasted = save(Path("config.toml"), entry)
    assert cli("audit", "--mcp-config", pasted, "--target=anthropic", "--fail-on=error").code == 0


@pytest.mark.parametrize("name", FILES)
def test_a_plain_path_is_never_run(cli, name):
    save(Path("folder", name), FILES[name])
    save(Path("folder/tools.json"), [tool("ping")])
    done = cli("audit", f"folder/{name}")
    assert done.code == 2 and f"--mcp-config folder/{name}" in done.err
    assert cli("check", "folder").code == 0


def test_no_secret_is_printed(cli, monkeypatch):
    monkeypatch.setenv("V", "from-variable-7")
    arguments = ["server.py", "die", "--token", "hunt3r", "--x=Argument99", "db://me:in-the-url@localhost/x"]
    dead = {"command": sys.executable, "args": arguments, "env": {"A": "${V}", "B": "plainlowercase"}}
    quoting = server("q", tool("a b", description="Uses ECHO."), env={"A": "Quoted12345"})
    printed = [cli("audit", *config(dead=dead, postgres=quoting), "--format", "json")]
    printed.append(cli("snapshot", *config(postgres=quoting)))
    printed.append(cli("convert", *config(postgres=quoting), "--to=openai"))
    printed.append(cli("audit", *config(postgres=quoting, short=dead | {"env": {"A": "s3cr", "B": ""}})))
    printed.append(cli("audit", "--mcp-config", save(Path("c.toml"), "[hunt3r]\n[hunt3r]\n")))
    text = "".join(done.out + done.err for done in printed)
    assert "--token" in text and '"server": "postgres"' in text and "c.toml:2:" in text and "Uses " in text
    secrets = ["from-variable-7", "hunt3r", "Argument99", "in-the-url", "plainlowercase", "Quoted12345", "s3cr"]
    assert [secret for secret in secrets if secret in text] == []


def test_a_setting_or_a_weak_password_does_not_damage_a_snapshot(cli):
    tools = [tool("postgres_query", {"region": {"enum": ["us-east-1"]}, "n": {"maximum": 123456789}})]
    env = {"REGION": "us-east-1", "DB_PASSWORD": "postgres", "TOKEN": "12345678"}
    done = cli("snapshot", *config(a=server("a", *tools, env=env)))
    assert json.loads(done.out)["servers"]["a"]["tools"] == tools


@pytest.mark.parametrize("is_config", [True, False])
def test_a_snapshot_is_unchanged_and_audits_as_its_source_does(cli, is_config):
    tools = [tool("geo", TUPLE), tool("n" * 58)]
    source = config(a=server("a", *tools), b=server("b", *tools)) if is_config else ("--mcp", command("a", *tools))
    assert cli("snapshot", *source, "--output", "a-file-with-a-long-name.json").code == 0
    saved = json.loads(Path("a-file-with-a-long-name.json").read_text())
    assert (saved["servers"]["a"] if is_config else saved)["tools"] == tools
    options = ["--target=anthropic", "--target=clients", "--format=json"]
    live = findings(cli("audit", *source, *options))
    assert live and findings(cli("audit", "a-file-with-a-long-name.json", *options)) == live


def test_a_snapshot_is_whole_or_not_written(cli):
    save(Path("saved.json"), "before")
    done = cli("snapshot", *config(a=server("a", tool("x")), b={"command": "no-such-program"}), "-o", "saved.json")
    assert done.code == 2 and Path("saved.json").read_text() == "before"
    assert "would be overwritten" in cli("snapshot", *config(a=server("a", tool("x"))), "-o", ".mcp.json").err


def test_a_baseline_knows_each_server_by_its_key(cli):
    old = server("old", tool("geo", TUPLE))
    assert cli("check", *config(old=old), "--update-baseline").code == 0
    assert cli("check", *config(new=server("new", tool("ping")), old=old)).code == 0
    done = cli("check", *config(new=server("new", tool("geo", TUPLE)), old=old))
    assert done.code == 1 and "server `new`" in done.out and "server `old`" not in done.out


@pytest.mark.parametrize("is_config", [True, False])
@pytest.mark.parametrize("against", ["--against saved.json", "--against HEAD:saved.json", "saved.json --against HEAD"])
def test_a_server_is_compared_with_its_snapshot(cli, against, is_config):
    def source(*tools):
        return config(a=server("a", *tools)) if is_config else ("--mcp", command("a", *tools))

    cli("snapshot", *source(tool("geo", TUPLE)), "-o", "saved.json")
    for words in ("init -q", "add saved.json", "-c user.name=t -c user.email=t@example.com commit -qm saved"):
        subprocess.run(["git", *words.split()], check=True)
    assert cli("check", *source(tool("geo", TUPLE)), *against.split()).code == 0
    done = cli("check", *source(tool("geo", TUPLE), tool("route", TUPLE)), *against.split())
    assert done.code == 1 and "`route`" in done.out and "`geo`" not in done.out


def test_the_hook_runs_on_every_commit_and_guards_a_server(cli):
    hooks = {hook["id"]: hook for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
    hook = hooks["toolport-mcp"]
    assert hook["always_run"] and not hook["pass_filenames"]
    cli("snapshot", "--mcp", command("a", tool("ping")), "-o", "saved.json")
    arguments = hook["entry"].split()[1:]
    assert cli(*arguments, "--mcp", command("a", tool("ping", TUPLE)), "--against", "saved.json").code == 1


def test_the_action_passes_each_server_as_one_argument(tmp_path):
    step = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][1]
    save(tmp_path / "toolport/bin/toolport", '#!/bin/sh\nprintf "%s\\n" "$@"\n').chmod(0o755)
    inputs = {"INPUT_MCP": "node 'a b.js' $(c)\nnpx d\n", "INPUT_HEADERS": "X: y", "INPUT_MCP_CONFIG": ".mcp.json"}
    env = os.environ | dict.fromkeys(step["env"], "") | inputs | {"RUNNER_TEMP": str(tmp_path)}
    printed = subprocess.check_output(["bash", "-eo", "pipefail", "-c", step["run"]], env=env, text=True)
    expected = ["--mcp=node 'a b.js' $(c)", "--mcp=npx d", "--header=X: y", "--mcp-config=.mcp.json", "--"]
    assert printed.splitlines()[3:] == expected
