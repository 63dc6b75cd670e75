"""YAML read as JSON values: keys, dates and words such as `on` stay text.

Values are built from the parser's events. PyYAML's own constructor follows YAML 1.1, keeps no positions,
and recurses in C without a limit.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NoReturn

import yaml

from toolport import limits
from toolport.errors import InputError
from toolport.sources.entry import TOO_DEEP, TOO_MANY, Entry, Locator, Position, oversize
from toolport.sources.formats import BINARY_KEY, YAML_SUFFIXES
from toolport.sources.json_text import INVISIBLE_SPACE, NOT_A_PLAIN_SPACE, PRINTED_PYTHON
from toolport.sources.positions import Lines, Quoted
from toolport.values import Json, step

_SPACE_AFTER_KEY = re.compile(rf"^[ -]*+(?:[\w$-]++:)?{INVISIBLE_SPACE.pattern}")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # PyYAML can be built without libyaml
_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"[-+]?(?:(0|[1-9]\d{0,300})|(?:\d{1,200}\.\d*|\.\d+|\d{1,200}(?=[eE]))(?:[eE][-+]?\d\d?)?)", re.A)
_NOT_FINITE = re.compile(r"[-+]?\.(inf|nan)", re.I)
# Where only a boolean makes sense, YAML 1.1's other spellings of one are unambiguous.
_SWITCHES = {"strict", "nullable", "additionalProperties", "uniqueItems", "parallel_tool_calls", "required"}
_SWITCH_WORDS = {"yes": True, "on": True, "no": False, "off": False}


def _plain(text: str) -> Json:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "0123456789-+." and (number := _NUMBER.fullmatch(text)):
        is_integer = number[1] is not None
        return int(text) if is_integer else float(text)
    return text


def parse_trusted(text: str) -> Json:
    """One of toolport's own files, with no positions kept and no limits checked."""

    def value(node: Any) -> Json:
        if node.id == "scalar":
            scalar = node.value if node.style else _plain(node.value)
            return sys.intern(scalar) if isinstance(scalar, str) else scalar  # a compiled file then holds it once
        if node.id == "sequence":
            return [value(item) for item in node.value]
        return {sys.intern(key.value): value(item) for key, item in node.value}

    return value(yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@dataclass(slots=True)
class _Node:
    value: Json
    start: int
    end: int = 0
    weight: int = 1  # roughly its size as JSON, with aliases expanded
    children: dict[str, tuple[int, "_Node"]] = field(default_factory=dict)  # where each begins, and itself
    quoted: Quoted | None = None


def _bases(merged: _Node) -> list[_Node]:
    """YAML's `<<` takes a mapping or a list of them."""
    return [item for _, item in merged.children.values()] if isinstance(merged.value, list) else [merged]


def _merge_into(mapping: _Node, bases: list[_Node]) -> None:
    """The mapping's own keys win, and then those of the earlier base."""
    inherited = {key: child for base in reversed(bases) for key, child in base.children.items()}
    mapping.children = inherited | mapping.children


class _Builder:
    """Builds each document's value from the parser's events, within toolport's limits."""

    def __init__(self, text: str, path: str) -> None:
        self.lines = Lines(text)
        self.path = path
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, _Node] = {}
        self.duplicates: list[str] = []
        self.alias_growth = 0  # the weight that aliases have added
        self.count = 0
        self.looks_printed = re.match(r"[\[{\s]++'", text) is not None

    def refuse(self, reason: str, event: Any) -> NoReturn:
        raise InputError(reason, self.path, event.start_mark.line + 1, event.start_mark.column + 1)

    def entries(self) -> Iterator[Entry]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                self.duplicates = []
                root = self.node(event, "", 0)
                line, _ = self.lines.position(root.start)
                entry = Entry(
                    self.path, line, root.value, self.locator(root), duplicates=self.duplicates, text=self.lines.text
                )
                # Only aliases can take a value past the limits that `node` checks.
                if self.alias_growth and (reason := oversize(root.value)):
                    raise entry.error(reason)
                yield entry

    def node(self, event: Any, pointer: str, depth: int) -> _Node:
        self.count += 1
        if depth > limits.NESTING:
            self.refuse(TOO_DEEP, event)
        if self.count > limits.DOCUMENT_VALUES:
            self.refuse(TOO_MANY, event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if isinstance(event, yaml.ScalarEvent):
            node = self.leaf(event, pointer)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, pointer, depth)
        else:
            node = self.mapping(event, pointer, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, event: Any) -> _Node:
        if event.anchor not in self.anchors:
            self.refuse("This YAML alias names no finished anchor. For recursion, use `$ref`.", event)
        self.alias_growth += self.anchors[event.anchor].weight
        if self.alias_growth > limits.YAML_ALIAS_GROWTH:
            size = limits.YAML_ALIAS_GROWTH // limits.MEGABYTE
            self.refuse(f"YAML aliases expand to more than {size} MB, which is past toolport's limit.", event)
        return self.anchors[event.anchor]

    def leaf(self, event: Any, pointer: str) -> _Node:
        value = self.scalar(event, pointer)
        return _Node(value, start=event.start_mark.index, end=event.end_mark.index, weight=1 + len(event.value))

    def scalar(self, event: Any, pointer: str) -> Json:
        tag = event.tag or ""
        text = event.value
        if tag.endswith("binary"):
            return {BINARY_KEY: text}
        if event.style or tag.endswith(("str", "unicode")):
            return text
        if _NOT_FINITE.fullmatch(text):
            self.refuse("NaN and Infinity are not JSON, and no provider takes them.", event)
        if text == "None" and self.looks_printed:
            self.refuse(PRINTED_PYTHON, event)
        if len(text) < 4 and text.lower() in _SWITCH_WORDS and pointer.rpartition("/")[2] in _SWITCHES:
            return _SWITCH_WORDS[text.lower()]
        return _plain(text)

    def sequence(self, start: Any, pointer: str, depth: int) -> _Node:
        node = _Node([], start.start_mark.index)
        for event in self.events:
            if isinstance(event, yaml.SequenceEndEvent):
                break
            index = str(len(node.value))
            child = self.node(event, f"{pointer}/{index}", depth + 1)
            node.children[index] = event.start_mark.index, child
            node.value.append(child.value)
            node.weight += child.weight + 4
        return node

    def mapping(self, start: Any, pointer: str, depth: int) -> _Node:
        node = _Node({}, start.start_mark.index)
        bases: list[_Node] = []
        for event in self.events:
            if isinstance(event, yaml.MappingEndEvent):
                break
            key = self.key(event, pointer, depth + 1)
            child = self.node(next(self.events), pointer + step(key), depth + 1)
            node.weight += child.weight + len(key) + 4
            if key == "<<" and not getattr(event, "style", None) and isinstance(child.value, dict | list):
                merged = _bases(child)
                if not all(isinstance(base.value, dict) for base in merged):
                    self.refuse("YAML's `<<` merges mappings. To have it as a key, put it in quotes.", event)
                bases += merged
                continue
            if key in node.children:
                self.duplicates.append(pointer + step(key))
            node.children[key] = event.start_mark.index, child
        if bases:
            _merge_into(node, bases)
        node.value = {key: child.value for key, (_, child) in node.children.items()}
        return node

    def key(self, event: Any, pointer: str, depth: int) -> str:
        key = event.value if isinstance(event, yaml.ScalarEvent) else self.node(event, pointer, depth).value
        if not isinstance(key, str):
            self.refuse("This YAML key is a list or a mapping; JSON keys are text.", event)
        return key

    def locator(self, root: _Node) -> Locator:
        def locate(route: list[str]) -> Position:
            node = root
            place = root.start
            for depth, key in enumerate(route):
                if isinstance(node.value, str):
                    node.quoted = node.quoted or Quoted(self.lines.text, node.start, node.end, node.value)
                    place = node.quoted.offset(route[depth:]) or place
                if key not in node.children:
                    break
                place, node = node.children[key]
            return self.lines.position(place)

        return locate


def parse_yaml(text: str, path: str) -> list[Entry]:
    try:
        return list(_Builder(text, path).entries())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except (yaml.YAMLError, UnicodeError):
        control = _CONTROL_CHARACTER.search(text)
        place = Lines(text).position(control.start() if control else 0)
        raise InputError("Not valid YAML: it holds a control character.", path, *place) from None


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: str) -> InputError:
    """The parser's complaint, or its cause where that is a character that the user cannot see."""
    if path.lower().endswith(YAML_SUFFIXES):
        opening = "Not valid YAML"
    else:
        opening = "Not JSON, an event stream or a curl command, nor valid YAML"
    if error.problem_mark is None:
        return InputError(f"{opening}: {error.problem}.", path)
    line = error.problem_mark.line + 1
    column = error.problem_mark.column + 1
    lines = dict(enumerate(text.split("\n"), 1))
    for number in (line, line - 1, line - 2):  # the parser notices a line or two late
        if found := _SPACE_AFTER_KEY.search(lines.get(number, "")):
            return InputError(NOT_A_PLAIN_SPACE, path, number, found.end())
    problem = error.problem
    if "\t" in lines.get(line, "")[:column]:
        problem = "it is indented with a tab, and YAML takes only spaces"
    return InputError(f"{opening}: {problem}.", path, line, column)
