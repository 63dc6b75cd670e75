"""Checks on a request's tools and choice taken together."""

from collections import Counter
from collections.abc import Callable, Iterator

from toolport.engine.clients.names import server_of
from toolport.engine.requests.draft import Draft, SchemaSlot
from toolport.engine.violations import Flaw
from toolport.model import CallPart, Choice, Item, Opaque, Request, Result, Tool
from toolport.replies.way_back import argument_errors
from toolport.schema.measures import MEASURES
from toolport.schema.remembering import remembering
from toolport.schema.written import WrittenSchema, read_tree, tree_to_look_at
from toolport.values import Json, Object, listed, mapping

# These count only strict schemas, and count them across the request.
BUDGETS = ("optional-properties", "union-properties")
COUNTS = ("tools", "functions", "strict-tools")
REQUEST_MEASURES = (*COUNTS, *MEASURES)


def strict_slots(draft: Draft) -> list[SchemaSlot[Tool]]:
    return [draft.tool_slots[tool] for tool in draft.request.functions() if tool.strict]


def measure_tool(slot: SchemaSlot[Tool], measure: str) -> int:
    if slot.translated and slot.translated.tree:
        return MEASURES[measure](slot.translated.tree)
    return _measure_written(slot.written, measure)


@remembering
def _measure_written(written: WrittenSchema, measure: str) -> int:
    return MEASURES[measure](tree_to_look_at(written))


def measure_format(draft: Draft, measure: str) -> int:
    wanted = draft.request.format
    return _measure_written(WrittenSchema(wanted.schema), measure) if wanted and wanted.schema else 0


def _measure_request(draft: Draft, measure: str) -> int:
    request = draft.request
    if measure in BUDGETS:
        return measure_format(draft, measure) + sum(measure_tool(slot, measure) for slot in strict_slots(draft))
    if measure in MEASURES:
        return sum(measure_tool(draft.tool_slots[tool], measure) for tool in request.functions())
    if measure == "strict-tools":
        return len(strict_slots(draft))
    return len(request.functions() if measure == "functions" else request.tools)


def _limit(draft: Draft, limits: dict[str, int]) -> Iterator[Flaw[Request]]:
    """Fires when a measure of the whole request is over its limit."""
    for measure, limit in limits.items():
        figure = _measure_request(draft, measure)
        if figure > limit:
            yield Flaw("tools", {"figure": figure, "excess": figure - limit}, draft.request)


def _repeated_names(draft: Draft, _: None) -> Iterator[Flaw[Tool]]:
    """Fires when two tools have one name, unless they are from different MCP servers."""
    seen = set()
    for tool in draft.request.tools:
        identity = (server_of(tool, draft.plan.document.entry), tool.namespace, tool.name)
        if tool.name and identity in seen:
            yield Flaw("name", {"name": tool.name}, tool)
        seen.add(identity)


def _shared_between_servers(draft: Draft, _: None) -> Iterator[Flaw[Tool]]:
    """Fires for each tool whose name another MCP server has too."""
    entry = draft.plan.document.entry
    if not entry.tool_servers:
        return
    servers = Counter(name for _, name in {(server_of(tool, entry), tool.name) for tool in draft.request.tools})
    for tool in draft.request.tools:
        if tool.name and servers[tool.name] > 1:
            yield Flaw("name", {"name": tool.name}, tool)


def _calls_without_tools(draft: Draft, _: None) -> Iterator[Flaw[Request]]:
    """Fires once when the history holds a call or a result, and no tool is declared."""
    request = draft.request
    if not request.tools and (any(request.parts(CallPart)) or any(request.parts(Result))):
        yield Flaw(subject=request)


def _mixed_strictness(draft: Draft, _: None) -> Iterator[Flaw[Tool]]:
    """Fires when only some functions are strict, on the first that differs from those before it."""
    functions = draft.request.functions()
    odd = [tool for tool in functions if bool(tool.strict) != bool(functions[0].strict)]
    if odd:
        yield Flaw("strict", subject=odd[0])


def _has_parameters(draft: Draft, _: None) -> Iterator[Flaw[Request]]:
    """Fires once if any tool has a parameter."""
    if any(mapping(tool.schema).get("properties") for tool in draft.request.functions()):
        yield Flaw("tools", subject=draft.request)


def _undeclared_choice(draft: Draft, subset_needs_plain_tools: bool | None) -> Iterator[Flaw[Choice]]:
    """Fires when the choice names an undeclared tool; with `true`, also a deferred or namespaced one in a subset."""
    choice, tools = draft.request.choice, draft.request.tools
    if choice is None or not choice.names:
        return
    if subset_needs_plain_tools and not choice.forced:
        tools = [tool for tool in tools if tool.inline or not (tool.deferred or tool.namespace)]
    declared = {tool.name for tool in tools}
    for index, name in enumerate(choice.names):
        if name not in declared:
            yield Flaw(str(index), {"name": name}, choice)


def _calls_without_namespace(draft: Draft, wanted: Object) -> Iterator[Flaw[CallPart]]:
    """Fires on a call with no namespace whose tool has all of `tools` (`namespace`, `deferred`), outside `default`."""
    plain = set()
    set_apart = set()
    for tool in draft.request.tools:
        traits = {"namespace": tool.namespace, "deferred": tool.deferred}
        if tool.namespace != wanted["default"] and all(traits[trait] for trait in wanted["tools"]):
            set_apart.add(tool.name)
        else:
            plain.add(tool.name)
    for call in draft.request.parts(CallPart):
        if not call.namespace and call.name in set_apart and call.name not in plain:
            yield Flaw(facts={"name": call.name}, subject=call)


def _all_deferred(draft: Draft, _: None) -> Iterator[Flaw[Request]]:
    """Fires when every tool is deferred."""
    tools = draft.request.tools
    if tools and all(tool.deferred or (tool.raw or {}).get("defer_loading") for tool in tools):
        yield Flaw("tools", subject=draft.request)


def _examples_fit(draft: Draft, key: str) -> Iterator[Flaw[Tool]]:
    """Fires when an example under this key of a tool breaks the tool's schema."""
    for tool in draft.request.functions():
        for index, example in enumerate(listed(tool.extras.get(key))):
            if argument_errors(draft.tool_slots[tool].written, example):
                yield Flaw(key, subject=tool, pointer=f"{tool.pointer}/{key}/{index}")


def _references_declared(draft: Draft, block: Object) -> Iterator[Flaw[Opaque]]:
    """Fires when a result's block of this `type` names, under this `key`, a tool that is not declared."""
    declared = {tool.name for tool in draft.request.tools}
    for result in draft.request.parts(Result):
        for part in result.content:
            if isinstance(part, Opaque) and part.label == block["type"]:
                name = part.raw.get(block["key"])
                if str(name) not in declared:
                    yield Flaw(facts={"name": name}, subject=part)


def _recursive_with(draft: Draft, field: Object) -> Iterator[Flaw[Tool]]:
    """Fires when a tool with a recursive schema has a value that begins with `prefix` under `key`."""
    key = field["key"]
    for tool in draft.request.functions():
        if any(str(value).startswith(field["prefix"]) for value in listed(tool.extras.get(key))):
            tree = read_tree(WrittenSchema(tool.schema))
            if any(map(tree.is_recursive, tree.references())):
                yield Flaw(key, subject=tool, pointer=f"{tool.pointer}/{key}")


TOOLSET_CHECKS: dict[str, Callable[[Draft, Json], Iterator[Flaw[Item]]]] = {
    "limit": _limit,
    "repeated-names": _repeated_names,
    "shared-between-servers": _shared_between_servers,
    "calls-without-tools": _calls_without_tools,
    "mixed-strictness": _mixed_strictness,
    "has-parameters": _has_parameters,
    "undeclared-choice": _undeclared_choice,
    "calls-without-namespace": _calls_without_namespace,
    "all-deferred": _all_deferred,
    "examples-fit": _examples_fit,
    "references-declared": _references_declared,
    "recursive-with": _recursive_with,
}
