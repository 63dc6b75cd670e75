"""Checks on a request's tools, choice and settings taken together."""

from collections.abc import Callable, Iterator

from toolport.engine.rule import Spot
from toolport.engine.scene import Declared, Scene
from toolport.engine.schema_port import Written, read_tree
from toolport.engine.wayback import argument_errors
from toolport.model import Opaque, Result
from toolport.schema.measures import MEASURES
from toolport.values import Json, Object, listed, same

Spots = Iterator[Spot]
BUDGETS = ("optional-properties", "union-properties")
REQUEST_MEASURES = ["tools", "functions", "strict-tools", *MEASURES]


def strict_tools(scene: Scene) -> list[Declared]:
    return [scene.declared[tool] for tool in scene.request.functions() if tool.strict]


def budget_use(declared: Declared, measure: str) -> int:
    tree = declared.port.tree if declared.port and declared.port.tree else read_tree(declared.written)
    return MEASURES[measure](tree)


def format_use(scene: Scene, measure: str) -> int:
    wanted = scene.request.format
    return MEASURES[measure](read_tree(Written(wanted.schema))) if wanted and wanted.schema else 0


def figure(scene: Scene, measure: str) -> int:
    if measure in BUDGETS:
        return format_use(scene, measure) + sum(budget_use(declared, measure) for declared in strict_tools(scene))
    if measure in MEASURES:
        return sum(budget_use(scene.declared[tool], measure) for tool in scene.request.functions())
    if measure == "strict-tools":
        return len(strict_tools(scene))
    return len(scene.request.functions() if measure == "functions" else scene.request.tools)


def _limit(scene: Scene, limits: dict[str, int]) -> Spots:
    for measure, limit in limits.items():
        if (found := figure(scene, measure)) > limit:
            yield Spot("tools", {"figure": found, "excess": found - limit}, scene.request)


def _repeated_names(scene: Scene, _: None) -> Spots:
    seen = set()
    for tool in scene.request.tools:
        if tool.name and (tool.namespace, tool.name) in seen:
            yield Spot("name", {"name": tool.name}, tool)
        seen.add((tool.namespace, tool.name))


def _undeclared_choice(scene: Scene, loaded_only: bool | None) -> Spots:
    choice = scene.request.choice
    subset = loaded_only and choice and not choice.forced
    names = {
        tool.name
        for tool in scene.request.tools
        if not (subset and not tool.inline and (tool.deferred or tool.namespace))
    }
    for index, name in enumerate(choice.names or () if choice else ()):
        if name not in names:
            yield Spot(str(index), {"name": name}, choice)


def _all_deferred(scene: Scene, _: None) -> Spots:
    tools = scene.request.tools
    if tools and all(tool.deferred or (tool.raw or {}).get("defer_loading") for tool in tools):
        yield Spot("tools", None, scene.request)


def _examples_fit(scene: Scene, key: str) -> Spots:
    for tool in scene.request.functions():
        for index, example in enumerate(listed(tool.extras.get(key))):
            if argument_errors(scene.declared[tool].written, example):
                yield Spot(key, None, tool, f"{tool.pointer}/{key}/{index}")


def _references_declared(scene: Scene, block: Object) -> Spots:
    names = {tool.name for tool in scene.request.tools}
    for part in (part for result in scene.request.parts(Result) for part in result.content):
        if isinstance(part, Opaque) and part.label == block["type"] and str(part.raw.get(block["key"])) not in names:
            yield Spot(None, {"name": part.raw.get(block["key"])}, part)


def _recursive_with(scene: Scene, field: Object) -> Spots:
    for tool in scene.request.functions():
        if any(str(value).startswith(field["prefix"]) for value in listed(tool.extras.get(field["key"]))):
            tree = read_tree(Written(tool.schema))
            if any(map(tree.is_recursive, tree.references())):
                yield Spot(field["key"], None, tool, f"{tool.pointer}/{field['key']}")


def _uncarried_settings(scene: Scene, idle: Object) -> Spots:
    for name, value in scene.request.settings.items():
        is_default = name in idle["defaults"] and same(value, idle["defaults"][name])
        if name not in scene.dialect.settings and name not in idle["except"] and not is_default:
            yield Spot(name, {"key": scene.request.where(name).rpartition("/")[2]}, scene.request)


def _no_model(scene: Scene, _: None) -> Spots:
    if not scene.situation.target.model and not (scene.situation.own and scene.document.model):
        pointer = "/model" if "model" in scene.document.body else ""
        yield Spot(None, {"name": scene.api.default_model}, scene.request, pointer)


def _unfit_format(scene: Scene, kinds: list[str]) -> Spots:
    wanted = scene.request.format
    if wanted and ("any-json" if wanted.schema is None else "schema") in kinds:
        yield Spot(None, None, wanted)


TOOLSET_CHECKS: dict[str, Callable[[Scene, Json], Spots]] = {
    "limit": _limit,
    "repeated-names": _repeated_names,
    "undeclared-choice": _undeclared_choice,
    "all-deferred": _all_deferred,
    "examples-fit": _examples_fit,
    "references-declared": _references_declared,
    "recursive-with": _recursive_with,
    "uncarried-settings": _uncarried_settings,
    "no-model": _no_model,
    "output-format": _unfit_format,
}
