import json
import subprocess
import sys

import pytest
from helpers import tool

LISTS_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules))
from toolport.cli import main
main()
"""
NOT_FOR_A_CHECK = (
    "rich",
    "jsonschema",
    "httpx2",
    "hashlib",
    "toolport.cli.convert",
    "toolport.dialects.anthropic.read",
    "toolport.dialects.error_style",
    "toolport.discovery.traces.documents",
    "toolport.engine.clients.journey",
    "toolport.engine.requests.checks.table",
    "toolport.engine.requests.fixes.table",
    "toolport.engine.wire.faults",
    "toolport.explain",
    "toolport.gate.git",
    "toolport.gate.moves",
    "toolport.reports.gate.sarif",
    "toolport.reports.page",
    "toolport.schema.codec",
    "toolport.sources.bodies",
    "toolport.sources.frameworks",
)


def test_a_check_of_declarations_imports_only_what_it_needs(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps([tool()]))
    command = [sys.executable, "-c", LISTS_MODULES, "check", "tools.json"]
    imported = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.split()
    assert "toolport.gate.run" in imported
    assert [name for name in NOT_FOR_A_CHECK if name in imported] == []


def run_script(folder, *arguments):
    command = [sys.executable, "-c", "from toolport.cli import script; script()", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("path", "code", "said"), [("tools.json", 1, "Failed"), ("absent.json", 2, "absent.json")])
def test_the_installed_command_ends_with_its_code_and_all_of_its_output(tmp_path, cli, monkeypatch, path, code, said):
    (tmp_path / "tools.json").write_text(json.dumps([tool({"type": "object", "properties": {"a": {"type": "array"}}})]))
    monkeypatch.chdir(tmp_path)
    done = run_script(tmp_path, "check", path)
    assert (done.returncode, done.stdout) == (code, cli("check", path).out)
    assert said in done.stderr


def test_a_file_that_the_users_code_left_open_is_written(tmp_path):
    source = "log = open('log.txt', 'w')\nlog.write('kept')\ndef find(query: str): ...\nTOOLS = [find]\n"
    (tmp_path / "agent.py").write_text(source)
    assert run_script(tmp_path, "check", "--python", "agent:TOOLS").returncode == 0
    assert (tmp_path / "log.txt").read_text() == "kept"
