"""Checks on the order and pairing of turns, calls and results."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from toolport.engine.rule import Spot
from toolport.engine.scene import Scene
from toolport.model import CallPart, Item, Media, Opaque, Result, Text, Turn
from toolport.values import Json, step

Spots = Iterator[Spot]


def _has(turn: Turn, kind: type[Item]) -> bool:
    return any(isinstance(part, kind) for part in turn.parts)


def _unanswered(scene: Scene, _: None) -> Spots:
    answered = {result.call for result in scene.request.parts(Result)}
    for call in scene.request.parts(CallPart):
        if call not in answered and not call.pending:
            yield Spot(None, {"name": call.name}, call)


def _orphans(scene: Scene, _: None) -> Spots:
    others = list(scene.request.parts(Opaque))
    if not any(part.kind == "reference" for part in others):
        built_in_calls = [part.raw.get("call_id") for part in others]
        for result in scene.request.parts(Result):
            if result.call is None and (result.id is None or result.id not in built_in_calls):
                yield Spot(None, None, result)


def _first_results(scene: Scene) -> Iterator[tuple[Result, bool]]:
    """Each paired result, and whether it is its call's first. Those after a "running" one are left out."""
    seen: dict[CallPart, Result] = {}
    for result in scene.request.parts(Result):
        if result.call and not (result.call in seen and seen[result.call].status == "running"):
            yield result, result.call not in seen
            seen.setdefault(result.call, result)


def _repeated_results(scene: Scene, _: None) -> Spots:
    return (Spot(None, None, result) for result, is_first in _first_results(scene) if not is_first)


def _results_follow(scene: Scene, intruders: list[str]) -> Spots:
    """Results that something separates from their call. `intruders` names what counts as something.

    It may be `user` content, a `system` turn, more `assistant` content in a turn of its own, or a later `turn`.
    """
    firsts = {result for result, is_first in _first_results(scene) if is_first}
    turn_of: dict[Item, int] = {}
    latest: dict[str, tuple[int, Item]] = {}  # the last intruder of each kind, by its turn
    spoke_since = False
    for number, turn in enumerate(scene.request.turns):
        if turn.role == "assistant":
            latest["assistant"] = number, turn
            if spoke_since:
                latest["turn"] = number, turn
        spoke_since = turn.role == "user" or (turn.role == "system" and spoke_since)
        for part in turn.parts:
            turn_of[part] = number
            if isinstance(part, Result) and part in firsts and part.call and not part.call.pending:
                between = [kind for kind, (at, _) in latest.items() if at > turn_of[part.call]]
                kind = (
                    "turn"
                    if "turn" in between and "turn" in intruders
                    else next((k for k in between if k in intruders), None)
                )
                if kind and (kind == "turn" or "turn" not in between):
                    blamed = part.call if kind in ("turn", "assistant") else latest[kind][1]
                    yield Spot(None, {"name": part.call.name}, part, blamed.pointer)
            elif turn.role != "assistant" and not isinstance(part, Result):
                latest[turn.role] = number, turn if turn.role == "system" else part


def _split_results(scene: Scene, _: None) -> Spots:
    for earlier, turn in pairwise(scene.request.turns):
        if _has(earlier, Result) and _has(turn, Result):
            yield Spot(None, None, turn)


def _short_results(scene: Scene, _: None) -> Spots:
    """Unanswered calls, each reported at the turn that should have answered it."""
    following = {part: turn for earlier, turn in pairwise(scene.request.turns) for part in earlier.parts}
    for spot in _unanswered(scene, None):
        place: Item = following.get(spot.subject) or spot.subject
        yield spot._replace(pointer=place.pointer)


def _repeated_ids(scene: Scene, _: None) -> Spots:
    seen = set()
    for call in scene.request.parts(CallPart):
        if call.id and call.id in seen:
            yield Spot("id", {"value": call.id}, call)
        seen.add(call.id)


def _results_match(scene: Scene, field: str) -> Spots:
    for result in scene.request.parts(Result):
        ours, theirs = getattr(result, field), getattr(result.call, field, None)
        if ours and theirs and ours != theirs:
            yield Spot(field, {"value": ours}, result)


def _calls_follow_user(scene: Scene, which: str) -> Spots:
    """Turns with calls that no user turn comes before: not at all (`ever`), or not `directly`."""
    turns = [turn for turn in scene.request.turns if turn.role != "system"]
    for earlier, turn in zip([None, *turns], turns, strict=False):
        if which == "ever" and turn.role == "user":
            return
        if _has(turn, CallPart) and (earlier is None or earlier.role != "user"):
            yield Spot(None, None, turn)


def unsigned_steps(turns: list[Turn]) -> Iterator[CallPart]:
    """The first call of each step, where neither it nor a thought before it is signed."""
    settled = False
    for turn in turns:
        settled &= turn.role == "assistant"
        for part in turn.parts:
            if isinstance(part, CallPart) and not settled and not part.signature:
                yield part
            settled |= isinstance(part, CallPart) or (isinstance(part, Opaque) and bool(part.signature))


def _unsigned(scene: Scene, scope: str) -> Spots:
    turns = scene.request.turns
    starts = [number for number, turn in enumerate(turns) if turn.role == "user" and _has(turn, Text)]
    current = turns[starts[-1] :] if starts and scope == "current-turn" else turns
    return (Spot(None, {"name": call.name}, call) for call in unsigned_steps(current))


def _ends_with_assistant(scene: Scene, _: None) -> Spots:
    turns = scene.request.turns
    if turns and turns[-1].role == "assistant" and all(isinstance(part, Text | Media) for part in turns[-1].parts):
        yield Spot(None, None, turns[-1])


def _text_after_results(scene: Scene, _: None) -> Spots:
    turns = scene.request.turns
    if turns and _has(turns[-1], Result) and isinstance(turns[-1].parts[-1], Text):
        yield Spot(None, None, turns[-1])


def _system_turns(scene: Scene, which: str) -> Spots:
    turns = scene.request.turns[:1] if which == "first" else scene.request.turns
    return (Spot(None, None, turn) for turn in turns if turn.role == "system")


def _no_turns(scene: Scene, _: None) -> Spots:
    if scene.request.at.get("turns") and not scene.request.turns:
        yield Spot("turns", None, scene.request)


def _error_results(scene: Scene, _: None) -> Spots:
    for result in scene.request.parts(Result):
        if result.is_error and result.value is None:
            if stray := next((part for part in result.content if not isinstance(part, Text)), None):
                yield Spot(None, None, result, stray.pointer)
            elif not any(isinstance(part, Text) and part.text for part in result.content):
                yield Spot("content", None, result)


def _find_key(value: Json, key: str, pointer: str) -> Iterator[tuple[str, Json]]:
    for name, child in (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    ):
        yield from [(pointer + step(name), child)] if name == key else _find_key(child, key, pointer + step(name))


def _result_key(scene: Scene, key: str) -> Spots:
    for result in scene.request.parts(Result):
        names = str([part.raw for part in result.content])  # a reference to one of its own media parts is fine
        for pointer, value in _find_key(result.value, key, result.where("content")):
            if not (isinstance(value, str) and repr(value) in names):
                yield Spot(None, {"key": key}, result, pointer)
                break


def _stranded_reasoning(scene: Scene, _: None) -> Spots:
    turns = scene.request.turns
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        for part in turn.parts:
            is_stored = isinstance(part, Opaque) and part.kind == "reasoning" and part.raw.get("id")
            if is_stored and not part.raw.get("encrypted_content"):
                first = following.parts[0] if following and following.parts else None
                is_bare = isinstance(first, CallPart) and "id" not in first.extras
                if following is None or following.role != "assistant" or is_bare:
                    yield Spot(None, None, part)


def _bound_reasoning(scene: Scene, _: None) -> Spots:
    """Reasoning that is replayed although conversion has changed what came before it."""
    if any(
        declared.name != declared.tool.name or declared.tool.schema != declared.written.schema
        for declared in scene.declared.values()
        if declared.port
    ):
        yield from (Spot(None, None, part) for part in scene.request.parts(Opaque) if part.kind == "reasoning")


HISTORY_CHECKS: dict[str, Callable[[Scene, Json], Spots]] = {
    "unanswered-calls": _unanswered,
    "orphan-results": _orphans,
    "repeated-results": _repeated_results,
    "results-follow-calls": _results_follow,
    "split-results": _split_results,
    "short-results": _short_results,
    "repeated-ids": _repeated_ids,
    "results-match": _results_match,
    "calls-follow-user": _calls_follow_user,
    "unsigned-calls": _unsigned,
    "ends-with-assistant": _ends_with_assistant,
    "text-after-results": _text_after_results,
    "system-turns": _system_turns,
    "no-turns": _no_turns,
    "error-results": _error_results,
    "result-key": _result_key,
    "stranded-reasoning": _stranded_reasoning,
    "bound-reasoning": _bound_reasoning,
}
