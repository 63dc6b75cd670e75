"""JSON as people save it: with comments, trailing commas, or several values in a row."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator

from toolport.errors import InputError
from toolport.sources.entry import TOO_DEEP, Entry, Locator, oversize
from toolport.sources.positions import JsonOffsets, Lines
from toolport.values import Json, Object, step

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?"
_COMMENTS = re.compile(rf"{_STRING}|({_COMMENT})")
_TRAILING_COMMAS = re.compile(rf"{_STRING}|(,)(?=\s*+[}}\]])")
_NOT_FINITE = re.compile(rf"{_STRING}|(NaN|-?Infinity|-?\d[\d.]*+[eE]\+?\d{{3,}}|\d{{309,}})")
_BLANK = re.compile(r"\s*")

PRINTED_PYTHON = "This is a printed Python value, not JSON. Write it with `json.dumps` instead of `print` or `str`."
INVISIBLE_SPACE = re.compile("[\u00a0\u200b\ufeff]")
NOT_A_PLAIN_SPACE = "A no-break or invisible space stands where a plain one is needed."
_CAUSES = (
    (re.compile(r"'|(None|True|False)\b"), PRINTED_PYTHON),
    (re.compile("[\u201c\u201d\u2018\u2019]"), "A typographic quote stands where JSON needs a straight one."),
    (INVISIBLE_SPACE, NOT_A_PLAIN_SPACE),
    (re.compile("<<<<<<<|======="), "A merge conflict marker was left in the file."),
    (re.compile(r"\s*\Z"), "The JSON ends too soon: the text looks cut off."),
)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


_PLAIN = json.JSONDecoder(parse_constant=_finite, parse_float=_finite)


def parse_embedded(text: str) -> Json:
    """JSON held in a string. Raises ValueError if it is anything else."""
    try:
        value = _PLAIN.decode(text)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    if reason := oversize(value):
        raise ValueError(reason)
    return value


def parsed_or_text(text: str) -> Json:
    try:
        return parse_embedded(text)
    except ValueError:
        return text


def parse_json(text: str, path: str, first_line: int = 1) -> list[Entry]:
    try:
        try:
            return list(_entries(text, path, first_line))
        except json.JSONDecodeError:
            text = _blanked(_TRAILING_COMMAS, _blanked(_COMMENTS, text))
            return list(_entries(text, path, first_line))
    except json.JSONDecodeError as error:
        offset = error.pos
        causes = (cause for pattern, cause in _CAUSES if pattern.match(text, error.pos))
        reason = next(causes, f"Not valid JSON: {error.msg.removesuffix(' at').removesuffix(' starting').lower()}.")
    except ValueError:
        offset = next((found.start() for found in _NOT_FINITE.finditer(text) if found[1]), 0)
        reason = "NaN, Infinity and numbers this large are not JSON, and no provider takes them."
    except RecursionError:
        offset, reason = 0, TOO_DEEP
    raise InputError(reason, path, *Lines(text, first_line).position(offset))


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    """Spaces in place of the pattern's group, so that every line and column stays where it is."""
    return pattern.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], text)


def _entries(text: str, path: str, first_line: int) -> Iterator[Entry]:
    repeated: dict[int, tuple[Object, list[str]]] = {}

    def build(pairs: list[tuple[str, Json]]) -> Object:
        members = dict(pairs)
        if len(members) < len(pairs):
            counts = Counter(key for key, _ in pairs)
            repeated[id(members)] = members, [key for key, count in counts.items() if count > 1]
        return members

    decode = json.JSONDecoder(object_pairs_hook=build, parse_constant=_finite, parse_float=_finite).raw_decode
    lines, end, line, counted_to = Lines(text, first_line), 0, first_line, 0
    while (start := _BLANK.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        if end:
            line, counted_to = line + text.count("\n", counted_to, start), start
        value, end = decode(text, start)
        entry = Entry(path, line, value, _locator(lines, start), text=text if first_line == 1 else "")
        if reason := oversize(value):
            raise entry.error(reason)
        if repeated:
            entry.duplicates = list(_pointers(value, "", repeated))
            repeated.clear()
        yield entry


def _locator(lines: Lines, start: int) -> Locator:
    offsets = JsonOffsets(lines.text, start)
    return lambda route: lines.position(offsets.offset(route))


def _pointers(value: Json, pointer: str, repeated: dict[int, tuple[Object, list[str]]]) -> Iterator[str]:
    if id(value) in repeated:
        yield from (pointer + step(key) for key in repeated[id(value)][1])
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _pointers(child, pointer + step(key), repeated)
