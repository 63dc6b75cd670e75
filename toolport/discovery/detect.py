"""Telling what a value is, and whose dialect it is in, by the signs that the dialects give."""

import re
from functools import lru_cache
from urllib.parse import unquote

from toolport.dialects.dialect import Dialect
from toolport.dialects.loose import dicts, string
from toolport.dialects.registry import ALL_DIALECTS, DIALECTS
from toolport.dialects.signs import Clue, Sighting
from toolport.dialects.tool_signs import is_tool
from toolport.errors import ShapeError
from toolport.sources.json_text import parsed_or_text
from toolport.targets import built_in_targets
from toolport.values import Json, Object, listed, mapping

# Weights of evidence.
_TOOLS = 8
_SIGN = 4
_MODEL = 2
_HINT = 1

_EVENTS_LOOKED_AT = 50
_HISTORY_KEYS = {dialect.history_key for dialect in ALL_DIALECTS if dialect.history_key}
_PLAIN_INPUT_KEYS = {dialect.history_key for dialect in ALL_DIALECTS if dialect.signs.takes_plain_input}
_TOOL_KEYS = {key for dialect in ALL_DIALECTS for key in dialect.signs.tool_keys}
_CHOICE_KEYS = {key for dialect in ALL_DIALECTS for key in dialect.signs.choice_keys}
_DATA_SET_HISTORY_KEYS = ("conversations", "conversation", "chat_history")
_SPEAKER_KEYS = {"role", "from", "parts", "content", "kwargs"}
_SDK_KEYS = {key for dialect in ALL_DIALECTS for key in dialect.signs.sdk_keys}


def is_builtin(value: Json) -> bool:
    return any(dialect.tool_shape.is_builtin(mapping(value)) for dialect in ALL_DIALECTS)


def is_request(value: Json) -> bool:
    if not isinstance(value, dict):
        return False
    has_tools = not _TOOL_KEYS.isdisjoint(value)
    if not _HISTORY_KEYS.isdisjoint(value):
        history = {dialect.signs.history(value) for dialect in ALL_DIALECTS}
        if "request" in history:
            return True
        if "messages" in history:
            return has_tools or not _keeps_tools_elsewhere(value)
        if "input" in history and not _wraps_a_request(value):
            return has_tools or _input_is_a_conversation(value)
    if not has_tools:
        return not _CHOICE_KEYS.isdisjoint(value) and any(_needs_no_history(each, value) for each in ALL_DIALECTS)
    return not _CHOICE_KEYS.isdisjoint(value) or any(dialect.signs.holds_format(value) for dialect in ALL_DIALECTS)


def _needs_no_history(dialect: Dialect, body: Object) -> bool:
    """A request for a stored prompt has only its model to tell it from a bare set of tools."""
    return dialect.model_key in body and dialect.signs.is_request is not None and dialect.signs.is_request(body)


def _wraps_a_request(record: Object) -> bool:
    """A trace keeps a whole request under `input`, where a request would have its history."""
    for key in filter(_PLAIN_INPUT_KEYS.__contains__, record):
        held = record[key]
        if isinstance(held, str) and held.lstrip().startswith("{"):
            held = parsed_or_text(held)
        if isinstance(held, dict) and not _HISTORY_KEYS.isdisjoint(held) and is_request(held):
            # Text that happens to be a request is still a user's message, where the record is plainly a request.
            return isinstance(record[key], dict) or _TOOL_KEYS.isdisjoint(record)
    return False


def conversation_key(value: Object) -> str | None:
    """The key under which an object keeps turns, whether or not any dialect reads them."""
    for key in value:
        if key in _HISTORY_KEYS or key in _DATA_SET_HISTORY_KEYS:
            turns = parsed_or_text(value[key]) if isinstance(value[key], str) else value[key]
            if any(not _SPEAKER_KEYS.isdisjoint(turn) for turn in dicts(turns)):
                return key
            is_malformed_history = key in _HISTORY_KEYS and "model" in value and not isinstance(turns, list | dict)
            if is_malformed_history:
                return key
    return None


def dialect_of_format(value: Object) -> tuple[Dialect, tuple[str, ...]] | None:
    """Whose response format a value is or holds, and the keys to put around it to make it part of a request."""
    for dialect in ALL_DIALECTS:
        if dialect.signs.holds_format(value):
            return dialect, ()
    for dialect in ALL_DIALECTS:
        if dialect.signs.is_format(value):
            return dialect, dialect.signs.format_route
    return None


def _keeps_tools_elsewhere(row: Object) -> bool:
    """A data set's row may keep its tools under a key of its own, and those are what there is to audit."""
    return any(is_tool(first) for child in row.values() for first in listed(child)[:1])


def _input_is_a_conversation(body: Object) -> bool:
    model = string(body.get("model"))
    if not model:
        return not _CHOICE_KEYS.isdisjoint(body) or _has_calls_or_results(body)
    if "embed" not in model and any(_serves(dialect, model) for dialect in ALL_DIALECTS):
        return True
    return any(any(dialect.signs.request(body)) for dialect in ALL_DIALECTS if dialect.signs.takes_plain_input)


def _has_calls_or_results(body: Object) -> bool:
    """With no model and no tools to go by, only these tell a request from any other record with an input."""
    turns = [turn for key in filter(_PLAIN_INPUT_KEYS.__contains__, body) for turn in dicts(body[key])]
    return any("call_id" in turn and "type" in turn for turn in turns)


def is_plain_input(body: Object) -> bool:
    """Whether a body could as well be for embeddings, speech or moderation."""
    return not _PLAIN_INPUT_KEYS.isdisjoint(body) and "tools" not in body


def is_sdk_call(body: Object) -> bool:
    return not _SDK_KEYS.isdisjoint(body)


def is_listing(response: Json) -> bool:
    return any(dialect.signs.is_listing(mapping(response)) for dialect in ALL_DIALECTS)


def is_event(value: Json, after_others: bool) -> bool:
    if not isinstance(value, dict):
        return False
    is_closing = after_others and any(dialect.signs.is_closing_event(value) for dialect in ALL_DIALECTS)
    has_signs = is_closing or any(dialect.signs.is_event(value) for dialect in ALL_DIALECTS)
    return has_signs and not dialect_of_reply(value)


@lru_cache(maxsize=256)
def dialect_of_url(path: str) -> Dialect | None:
    for dialect in ALL_DIALECTS:
        if dialect.signs.url_path and re.search(dialect.signs.url_path, path):
            return dialect
    return None


@lru_cache(maxsize=256)
def model_of_url(path: str) -> str | None:
    for dialect in ALL_DIALECTS:
        if dialect.signs.url_model and (found := re.search(dialect.signs.url_model, path)):
            return unquote(found[1])
    return None


def fits(dialect: Dialect, body: Object) -> bool:
    """Whether a request's history, if it has one, is under the key that this dialect uses."""
    if not dialect.has_conversation:
        return False
    return dialect.history_key in body or _HISTORY_KEYS.isdisjoint(body)


def dialect_of_request(body: Object, model: str | None, pointer: str) -> Dialect:
    candidates = [dialect for dialect in ALL_DIALECTS if fits(dialect, body)]
    for dialect in candidates:
        if dialect.signs.is_request and dialect.signs.is_request(body):
            return dialect
    candidates = [dialect for dialect in candidates if dialect.signs.is_request is None]
    scores = _scores(candidates, body, model, pointer)
    top_score = max(scores.values())
    best = [dialect for dialect in candidates if scores[dialect] == top_score]
    if len(best) > 1:  # a host may have borrowed another dialect's settings, but not its tools
        tools = dicts(body.get("tools"))
        best = [dialect for dialect in best if tools and all(map(dialect.tool_shape.is_on_the_wire, tools))] or best
    # Plain text turns read alike in both, so there the choice changes nothing.
    if len(best) > 1 and (top_score or body.get("tools")):
        raise _ambiguous("request", [dialect.name for dialect in best], pointer)
    return best[0]


def _scores(candidates: list[Dialect], body: Object, model: str | None, pointer: str) -> dict[Dialect, int]:
    """Where the key of the history tells nothing, the shape of the tools outweighs all else."""
    scores = {dialect: _score(dialect, body, model) for dialect in candidates}
    has_one_history = len(_HISTORY_KEYS & body.keys()) == 1
    if not has_one_history:
        tools = [tool for tool in dicts(body.get("tools")) if is_tool(tool)]
        by_tools = dialect_of_tools(tools, pointer) if tools else None
        if by_tools in scores:
            scores[by_tools] = max(scores.values()) + _TOOLS
    return scores


def _score(dialect: Dialect, body: Object, model: str | None) -> int:
    score = _SIGN * dialect.signs.request(body).count(True)
    if _serves(dialect, model):
        score += _MODEL
    if dialect.signs.hint(body):
        score += _HINT
    return score


def _serves(dialect: Dialect, model: str | None) -> bool:
    """Only the dialect's own built-in target is asked, so that no further target can change what is detected."""
    return built_in_targets()[dialect.name].own_model(model) is not None


def _ambiguous(what: str, names: list[str], pointer: str) -> ShapeError:
    return ShapeError(f"This {what} could be {' or '.join(names)}. Say which with --from.", pointer)


def dialect_of_tools(entries: list[Object], pointer: str) -> Dialect:
    sightings = dict.fromkeys(filter(None, map(_sighting, entries)))
    shapes = [DIALECTS[sighting.dialect].tool_shape for sighting in sightings]
    unclaimed = [sighting for sighting in sightings if not any(shape.claims(sighting, entries) for shape in shapes)]
    names = list(dict.fromkeys(sighting.dialect for sighting in unclaimed))
    if len(names) > 1:
        raise _ambiguous("list of tools mixes shapes, so it", names, pointer)
    return DIALECTS[names[0]] if names else ALL_DIALECTS[0]


def _sighting(tool: Object) -> Sighting | None:
    best: Sighting | None = None
    for dialect in ALL_DIALECTS:
        clue = dialect.tool_shape.clue(tool)
        if clue is not None and (best is None or clue < best.clue):
            best = Sighting(dialect.name, clue)
    if best:
        return best
    for dialect in ALL_DIALECTS:
        if dialect.tool_shape.is_builtin(tool):
            return Sighting(dialect.name, Clue.BUILTIN)
    return None


def dialect_of_reply(value: Json) -> Dialect | None:
    """Whose response or stream a value is."""
    if isinstance(value, dict):
        return next((dialect for dialect in ALL_DIALECTS if dialect.signs.is_reply(value)), None)
    if isinstance(value, list):
        events = dicts(value[:_EVENTS_LOOKED_AT])
        return next((dialect for dialect in ALL_DIALECTS if any(map(dialect.signs.is_event, events))), None)
    return None
