"""Plain translation of a history: laying turns out the way that every dialect takes them."""

from itertools import groupby

from toolport.model import CallPart, Item, Opaque, Request, Result, Text, Turn


def forget_spelling(request: Request) -> None:
    """Clear all that is in the input's own dialect, so that another dialect's writer can take over."""
    request.legacy = False
    for item in (*request.tools, *request.items()):
        item.extras, item.outer_extras = {}, {}
        if not isinstance(item, Opaque) and not getattr(item, "label", ""):
            item.raw = None
        if isinstance(item, Turn):
            item.wire_role = None
        elif isinstance(item, CallPart):
            item.pending = False
        elif isinstance(item, Result):
            item.status = None
            if item.call:
                item.id, item.name = item.call.id, item.call.name
    for tool in request.tools:
        tool.inline = False


def regroup(request: Request) -> None:
    """System text first, each step's calls in one turn, and its results in the next, in the calls' order."""
    turns: list[Turn] = []
    for turn in request.turns:
        parts = [part for part in turn.parts if not (isinstance(part, Text) and not part.text and not part.raw)]
        if turn.role == "system" and not turns:
            request.system += parts
            continue
        for are_results, group in groupby(parts, lambda part: isinstance(part, Result)):
            pieces = list(group)
            if turns and _continues(turns[-1], turn.role, pieces, are_results):
                turns[-1].parts += pieces
            else:
                whole = len(pieces) == len(parts)
                role = "user" if are_results else turn.role
                kept = turn.wire_role if whole else None
                turns.append(Turn(pointer=turn.pointer, role=role, parts=pieces, wire_role=kept, extras=turn.extras))
    order: dict[CallPart | None, int] = {call: index for index, call in enumerate(request.parts(CallPart))}
    for turn in turns:
        turn.parts.sort(key=lambda part: order.get(part.call, len(order)) if isinstance(part, Result) else 0)
    request.turns = turns
    request.system = [part for part in request.system if not (isinstance(part, Text) and not part.text)]


def _continues(last: Turn, role: str, parts: list[Item], are_results: bool) -> bool:
    if are_results:
        return isinstance(last.parts[-1], Result)
    is_step = any(not isinstance(part, Text) for part in (*parts, last.parts[-1], last.parts[0]))
    return last.role == role == "assistant" and (is_step or any(isinstance(part, CallPart) for part in last.parts))


def remove(request: Request, gone: set[Item]) -> None:
    """Take parts or turns out of the history, and with them any turn that is left empty."""
    request.system = [part for part in request.system if part not in gone]
    for turn in request.turns:
        if not gone.isdisjoint(turn.parts):
            turn.parts = [part for part in turn.parts if part not in gone]
            gone |= set() if turn.parts else {turn}
        for part in turn.parts:
            if isinstance(part, Result):
                part.content = [inner for inner in part.content if inner not in gone]
    request.turns = [turn for turn in request.turns if turn not in gone]
