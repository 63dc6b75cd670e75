"""Positions, commands and streams at their edges."""

import sys

import pytest

from toolport.errors import InputError
from toolport.sources.curl import parse_curl
from toolport.sources.files import read_file, read_whole
from toolport.sources.json_text import parse_json
from toolport.sources.mcp.options import split_command
from toolport.sources.yaml_text import parse_yaml


@pytest.mark.parametrize(
    ("command", "on_windows", "words"),
    [
        (r'"C:\a b\x.exe" --root="D:\c d"', True, [r"C:\a b\x.exe", r"--root=D:\c d"]),
        (r"C:\it" + r"'s\x.exe #1", True, [r"C:\it's\x.exe", "#1"]),
        (r"a\ b 'c d' #1", False, ["a b", "c d", "#1"]),
    ],
)
def test_a_command_is_split_as_its_system_would(command, on_windows, words):
    assert split_command(command, on_windows=on_windows) == words


def test_a_pointer_into_text_that_is_not_json_is_located_at_its_key():
    assert parse_json(r'{"b":"\"x"}', "a.json")[0].locate("/b/a") == (1, 2)


def test_each_value_has_the_line_that_it_begins_on():
    assert [entry.line for entry in parse_json("\n\n{}\n\n{}", "a.json")] == [3, 5]


def test_closed_stdin_is_a_message(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert list(map(str, read_file("-"))) == ["<stdin>: Cannot be read: it is closed."]
    with pytest.raises(InputError, match="it is closed"):
        read_whole("-")


def test_yaml_may_begin_with_a_megabyte_of_spaces():
    assert parse_yaml(" " * 1_000_000 + "\na: 1", "a.yaml")[0].value == {"a": 1}


def test_a_quoted_merge_key_is_a_key():
    assert parse_yaml('"<<": {type: string}', "a.yaml")[0].value == {"<<": {"type": "string"}}


def test_a_yaml_merge_of_anything_but_mappings_is_an_error():
    with pytest.raises(InputError, match=r"a.yaml:2:1: .*merges mappings"):
        parse_yaml("a: 0\n<<: [{b: 1}, 5]", "a.yaml")


def test_own_keys_win_a_yaml_merge_and_then_the_earlier_base():
    entry = parse_yaml("a: 0\n<<: [{a: 1, b: 1}, {b: 2, c: 2}]", "a.yaml")[0]
    assert entry.value == {"a": 0, "b": 1, "c": 2} and not entry.duplicates


def test_a_line_within_a_curl_command_begins_no_other():
    assert len(parse_curl("curl -H 'a\ncurl b' https://a.example\ncurl https://b.example", "a.curl")) == 2
