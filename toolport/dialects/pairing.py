"""Which call each result answers."""

from collections import defaultdict, deque

from toolport.model import CallPart, Request, Result


def pair(request: Request, by_position: bool) -> None:
    """Set each result's call: by id, else by name, else (where the dialect allows it) by order."""
    by_id: dict[str, deque[CallPart]] = defaultdict(deque)
    last: dict[str, CallPart] = {}
    step: dict[CallPart, None] = {}  # the unanswered calls of the latest step, in order
    answering = False
    for part in (part for turn in request.turns for part in turn.parts):
        if isinstance(part, CallPart):
            if answering:
                step, answering = {}, False
            if part.id:
                if part.id in last and last[part.id] not in step:
                    by_id[part.id].clear()  # an id used again means the new call from here on
                by_id[part.id].append(part)
                last[part.id] = part
            step[part] = None
        elif isinstance(part, Result):
            answering = True
            if part.id in last:
                part.call = by_id[part.id].popleft() if by_id[part.id] else last[part.id]
            elif by_position or not part.id:
                named = (call for call in step if call.name == part.name)
                part.call = next(named, None) or next(iter(step), None)
            if part.call:
                step.pop(part.call, None)
