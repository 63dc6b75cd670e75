"""What one complaint says of its place, read without the user's file.

A gateway may stand between the file and the provider, so every dialect's way of naming a place is tried.
"""

import re

from toolport.dialects.error_style import Area, any_of
from toolport.dialects.registry import ALL_DIALECTS
from toolport.record import record
from toolport.values import camel

STYLES = [dialect.errors for dialect in ALL_DIALECTS]
SCHEMA_KEYS = {camel(key) for style in STYLES for key in style.schema_keys}
WRAPPER_KEYS = {key for style in STYLES for key in style.wrapper_keys}
OUTER_KEYS = {key for style in STYLES for key in style.outer_keys}
INDEX = re.compile(r"\d{1,9}")

_ROOTS = {camel(root): area for style in STYLES for root, area in style.roots.items()}
_PATH_ROOT = any_of(re.escape(root) for style in STYLES for root in style.roots)
_NOT_AN_ATTRIBUTE = r"(?:(?<![\w./-])|(?<=[Rr]equest\.)|(?<=body\.))"  # as in client.messages.create
_PATH = re.compile(rf"{_NOT_AN_ATTRIBUTE}{_PATH_ROOT}(?:\.?\[[^\]\n]{{0,200}}\]|\.[\w$-]+)+")
_PATH_PHRASE = re.compile(
    any_of([*(phrase for style in STYLES for phrase in style.path_phrases), r"\(param: (\S+)\)$"])
)
_STEP = re.compile(r"\[([^\]]*)\]|([\w$-]+)")
_BEFORE_TOOL_NAME = any_of(phrase for style in STYLES for phrase in style.before_tool_name)
_TOOL_NAME = re.compile(rf"{_BEFORE_TOOL_NAME} ['`\"]?([\w.:/-]+)")
_KEYWORD = re.compile(any_of(phrase for style in STYLES for phrase in style.keyword_phrases))
_FORMAT_SCHEMA = re.compile(any_of(phrase for style in STYLES for phrase in style.format_phrases))


@record(frozen=True, kw_only=True)
class Complaint:
    text: str
    route: list[str]  # the steps of its path, as the provider spells them
    route_in_words: list[str]  # from a tool into its schema
    keyword: str | None  # the key at fault, where it is named apart from the path
    tool_names: list[str]  # words that may be a tool's name
    area: Area | None

    @property
    def names_a_place(self) -> bool:
        return bool(self.route or self.route_in_words or self.keyword or self.area)

    @property
    def key(self) -> str | None:
        """The key at fault, in camel case."""
        if self.keyword:
            return camel(self.keyword)
        keys = [key for key in self.route_in_words or self.route if not INDEX.fullmatch(key)]
        return camel(keys[-1]) if keys else None


def read_complaint(text: str) -> Complaint:
    plain = text
    for style in STYLES:
        plain = style.with_plain_paths(plain)
    path = _PATH.search(plain)
    spelled = path[0] if path else _group_found(_PATH_PHRASE, text)
    route = [index or name for index, name in _STEP.findall(spelled or "")]
    in_words = next(filter(None, (style.route_in_words(text) for style in STYLES)), [])
    return Complaint(
        text=text,
        route=route,
        route_in_words=in_words,
        keyword=_group_found(_KEYWORD, text),
        tool_names=[name.rstrip(".:") for name in _TOOL_NAME.findall(text)],
        area=_area(text, route, in_words),
    )


def area_of(route: list[str]) -> Area | None:
    """The part of a request that a route leads into."""
    if len(route) > 1 and route[0] in OUTER_KEYS and route[1] in _ROOTS:
        route = route[1:]
    area = _ROOTS.get(camel(route[0])) if route else None
    if area == "tools" and SCHEMA_KEYS.intersection(map(camel, route)):
        return "schema"
    return area


def _area(text: str, route: list[str], route_in_words: list[str]) -> Area | None:
    area = area_of(route)
    if area in (None, "settings") and _FORMAT_SCHEMA.search(text):
        return "format"
    return "schema" if route_in_words else area


def _group_found(alternatives: re.Pattern[str], text: str) -> str | None:
    found = alternatives.search(text)
    return found[found.lastindex or 0] if found else None
