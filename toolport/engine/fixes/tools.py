"""Fixes to the tools, the tool choice and the settings of a request."""

from collections import Counter

from toolport.engine.checks.fields import FIELD_CHECKS
from toolport.engine.fixes.naming import fitting_name
from toolport.engine.fixes.request_edit import Changes, Done, shown
from toolport.engine.rule import Hit
from toolport.engine.scene import Scene
from toolport.findings import BLOCKED, DROPPED, EXACT, REVERSIBLE
from toolport.model import CallPart, Choice, Result, Text, Tool
from toolport.values import compact, same


def free_name(scene: Scene, name: str, taken: set[str]) -> str:
    """The nearest name that passes every rule on names, their warnings included."""
    renaming = {active.case.rule for active in scene.actives if active.fixes and active.case.fix == "rename"}
    cases = [active.case for active in scene.actives if active.case.rule in renaming and active.case.select == "tool"]

    def fits(text: str) -> bool:
        return not any(any(FIELD_CHECKS[case.check]({"name": text}, case.argument)) for case in cases)

    taken.add(found := fitting_name(name, fits, taken))
    return found


def names_in_use(scene: Scene) -> set[str]:
    return {tool.name for tool in scene.request.tools} | {call.name for call in scene.request.parts(CallPart)}


def _set_name(scene: Scene, tool: Tool, name: str, in_choice: bool = True) -> None:
    """Declaration, choice and history change together."""
    if in_choice and (choice := scene.request.choice) and choice.names:
        choice.names = [name if old == tool.name else old for old in choice.names]
    tool.name = name
    for call in scene.calls_of.get(tool, ()):
        call.name, call.namespace = name, tool.namespace
    if tool in scene.calls_of:
        for result in scene.request.parts(Result):
            if result.name and result.call:
                result.name = result.call.name


def rename(scene: Scene, hits: list[Hit]) -> Changes:
    taken = names_in_use(scene)
    for hit in sorted(hits, key=lambda hit: hit.subject.name):
        old = hit.subject.name
        _set_name(scene, hit.subject, free_name(scene, old, taken))
        yield Done(hit, REVERSIBLE if old else (BLOCKED, REVERSIBLE), old, hit.subject.name)


def deduplicate(scene: Scene, hits: list[Hit]) -> Changes:
    """An exact repeat goes. Two different tools of one name are for their author to tell apart."""
    first = {(tool.namespace, tool.name): tool for tool in reversed(scene.request.tools)}
    taken, repeats, namesakes = names_in_use(scene), set(), Counter[str]()
    for hit in hits:
        tool, other = hit.subject, first[hit.subject.namespace, hit.subject.name]
        if same([tool.raw, tool.description, tool.schema], [other.raw, other.description, other.schema]):
            repeats.add(tool)
            yield Done(hit, EXACT, tool.name)
        else:
            namesakes[tool.name] += 1
            name = free_name(scene, f"{tool.name}_{namesakes[tool.name] + 1}", taken)
            _set_name(scene, function := other if tool.label else tool, name, in_choice=False)
            yield Done(hit, (BLOCKED, REVERSIBLE), hit.facts and hit.facts["name"], function.name)
    scene.request.tools = [tool for tool in scene.request.tools if tool not in repeats]


def flatten_namespace(scene: Scene, hits: list[Hit]) -> Changes:
    names = [tool.name for tool in scene.request.tools]
    taken = names_in_use(scene)
    for hit in hits:
        tool, before = hit.subject, f"{hit.subject.namespace}.{hit.subject.name}"
        name = free_name(scene, f"{tool.namespace}_{tool.name}", taken) if names.count(tool.name) > 1 else tool.name
        tool.namespace = None
        _set_name(scene, tool, name, in_choice=False)
        yield Done(hit, REVERSIBLE, before, name)


def drop_tool(scene: Scene, hits: list[Hit]) -> Changes:
    gone = {hit.subject for hit in hits}
    scene.request.tools = [tool for tool in scene.request.tools if tool not in gone]
    return (Done(hit, DROPPED, hit.subject.label or hit.subject.name) for hit in hits)


def drop_tool_field(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        key = hit.key or ""
        if key in ("strict", "deferred"):
            setattr(hit.subject, key, False)
        yield Done(hit, DROPPED, shown(hit.subject.extras.pop(key, True)))


def relax(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        hit.subject.strict = None
        yield Done(hit, DROPPED, {"strict": True})


def leave_out(scene: Scene, hits: list[Hit]) -> Changes:
    gone = {hit.subject for hit in hits}
    scene.request.leftovers = [item for item in scene.request.leftovers if item not in gone]
    return (Done(hit, DROPPED, shown(hit.subject.value, hit.subject.key)) for hit in hits)


def _spelled(choice: Choice | None) -> str | None:
    return choice.mode + (f": {', '.join(choice.names)}" if choice.names else "") if choice else None


def drop_choice(scene: Scene, hits: list[Hit]) -> Changes:
    choice, scene.request.choice = scene.request.choice, None
    idle = choice is None or (choice.mode in ("auto", "none", "validated") and not scene.request.tools)
    return (Done(hit, EXACT if idle else DROPPED, _spelled(choice)) for hit in hits)


def drop_names(scene: Scene, hits: list[Hit]) -> Changes:
    choice = hits[0].subject
    gone = {hit.facts["name"] for hit in hits if hit.facts}
    choice.names = [name for name in choice.names if name not in gone] or None
    if not choice.names:
        choice.mode, choice.forced = "auto", False
    return (Done(hit, DROPPED, hit.facts and hit.facts["name"]) for hit in hits)


def set_mode(scene: Scene, hits: list[Hit]) -> Changes:
    choice = scene.request.choice = scene.request.choice or Choice(mode="auto")
    before, choice.mode = _spelled(choice), hits[0].active.case.fix_argument
    return (Done(hit, EXACT, before, _spelled(choice)) for hit in hits)


def keep_allowed(scene: Scene, hits: list[Hit]) -> Changes:
    """With no way to allow a subset, declare only the subset."""
    choice, request = hits[0].subject, scene.request
    if choice.mode == "required" and len(choice.names) == 1:
        choice.forced = True
        yield Done(hits[0], EXACT)
        return
    others = [tool for tool in request.tools if tool.name not in choice.names]
    request.tools, choice.names = [tool for tool in request.tools if tool.name in choice.names], None
    yield Done(hits[0], DROPPED if others else EXACT, [tool.name for tool in others] or None)


def instruct(scene: Scene, text: str) -> None:
    scene.request.system.append(Text(text=text))


def ask_instead(scene: Scene, hits: list[Hit]) -> Changes:
    """Where a call cannot be forced, ask for it in the system prompt."""
    choice = hits[0].subject
    before, wish = _spelled(choice), f"the tool {choice.names[0]}" if choice.forced else "one of the tools"
    instruct(scene, sentence := f"Answer by calling {wish}.")
    choice.names = None if choice.forced else choice.names
    choice.mode, choice.forced = "auto", False
    yield Done(hits[0], DROPPED, before, {"choice": "auto", "system": sentence})


def describe_format(scene: Scene, hits: list[Hit]) -> Changes:
    wanted, scene.request.format = scene.request.format, None
    schema = f" that follows this schema: {compact(wanted.schema)}" if wanted and wanted.schema else "."
    instruct(scene, sentence := f"Give your final answer as JSON{schema}")
    yield Done(hits[0], DROPPED, None, {"system": shown(sentence)})


def drop_setting(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        yield Done(hit, hit.active.case.fix_argument or DROPPED, shown(scene.request.settings.pop(hit.key or "", None)))


def set_setting(scene: Scene, hits: list[Hit]) -> Changes:
    values = dict(hits[0].active.case.fix_argument)
    outcome = values.pop("outcome", EXACT)
    before = {name: scene.request.settings[name] for name in values if name in scene.request.settings}
    scene.request.settings |= values
    return (Done(hit, DROPPED if before else outcome, before or None, values) for hit in hits)


def default_model(scene: Scene, hits: list[Hit]) -> Changes:
    scene.situation = scene.situation._replace(target=scene.situation.target._replace(model=scene.api.default_model))
    yield Done(hits[0], EXACT, scene.document.model, scene.api.default_model)
