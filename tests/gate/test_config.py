import json

import pytest
from helpers import save, tool


@pytest.fixture(autouse=True)
def tools(tmp_path):
    save(tmp_path / "t" / "a.json", [tool(name="a.b")])


def rules(done):
    return [finding["rule"] for finding in json.loads(done.out)["findings"]]


@pytest.mark.parametrize(("name", "header"), [("toolport.toml", ""), ("pyproject.toml", "[tool.toolport]\n")])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bare_check_works_from_any_folder_and_flags_win(cli, tmp_path, monkeypatch, name, header, encoding):
    (tmp_path / name).write_text(header + 'paths = ["t/**/*.json"]\ntargets = ["openai"]\n', encoding, newline="\r\n")
    monkeypatch.chdir(tmp_path / "t")
    assert rules(cli("check", "--format", "json")) == ["openai/name-pattern"]
    assert rules(cli("check", "--format", "json", "--target", "anthropic")) == ["anthropic/tool-name"]


def test_severity_and_level(cli, tmp_path):
    save(tmp_path / "toolport.toml", 'targets = ["openai"]\n[severity]\n"openai/name-pattern" = "warning"\n')
    assert (cli("check", "t").code, cli("check", "t", "--fail-on", "warning").code) == (0, 1)


def test_ignores_and_one_that_matches_nothing(cli, tmp_path):
    ignores = '[[ignore]]\nrule = "openai/*"\ntool = "a.*"\npath = "t"\nreason = "Legacy."\n'
    ignores += '[[ignore]]\ntool = "gone"\nreason = "Old."\n'
    save(tmp_path / "toolport.toml", ignores)
    done = cli("check", "t", "--format", "json")
    assert rules(done) == ["anthropic/tool-name"]
    assert (
        json.loads(done.out)["notices"] == ["This ignore matches nothing: tool gone."] and "matches nothing" in done.err
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('paths = ["t"]\ntarget = ["openai"]', 2, "Did you mean `targets`"),
        ('[severity]\n"openai/name-patern" = "note"', 2, "Did you mean `openai/name-pattern`"),
        ('[[ignore]]\nreason = "x"\nrule = "gemini/param-ref"', 3, "Did you mean `gemini/params-ref`"),
        ('[[ignore]]\ntool = "a.b"', 2, "needs a `reason`"),
        ('strict = "yes"', 1, "true or false"),
        ('\ntargets = ["gemni"]', 2, "Did you mean `gemini`"),
        ("\n\npaths = [t]", 3, "Not valid TOML"),
        ('\nfail-on =\u00a0"never"', 2, "no-break"),
        ("```toml\nstrict = 1\n```", 2, "true or false"),
    ],
)
def test_a_wrong_setting_gives_its_line_and_the_nearest_name(cli, tmp_path, text, line, cause):
    save(tmp_path / "toolport.toml", text)
    done = cli("check", "t")
    assert done.code == 2 and done.err.startswith(f"toolport.toml:{line}:") and cause in done.err


@pytest.mark.parametrize("key", ["mcp", "python"])
def test_a_config_file_cannot_run_code(cli, tmp_path, key):
    save(tmp_path / "toolport.toml", f'{key} = "touch ran"')
    assert cli("check", "t").code == 2 and not (tmp_path / "ran").exists()
