"""The parts of the audit that set the input beside each target: limits, tool choice, strict mode and the wire."""

from collections.abc import Iterator

from toolport.providers import apis
from toolport.reports.digest import Digest
from toolport.reports.page import Block, Bullets, Heading, Table, strong
from toolport.values import counted, quote

_MEASURES = {
    "tools": "Tools",
    "name": "Name length",
    "depth": "Object depth",
    "strict-tools": "Strict tools",
    "optional-properties": "Their optional properties",
    "union-properties": "Their union properties",
    "properties": "Properties in a tool",
    "enum-values": "Enum values in a tool",
    "arguments-bytes": "Argument bytes",
}
_SAME_ROW = {"functions": "tools", "depth-per-definition": "depth"}
_STRICT_BUDGETS = ("optional-properties", "union-properties")
_MODES = ("auto", "none", "required", "forced", "subset", "validated")
_ARGUMENTS = {"text": "JSON text, which you parse", "object": "an object, already parsed"}


def _apis(digest: Digest) -> list[str]:
    return list(dict.fromkeys(tally.api for tally in digest.tallies.values()))


def limits(digest: Digest) -> Iterator[Block]:
    found: dict[tuple[str, str, str], list[tuple[int, str]]] = {}  # by row, API, and severity or profile
    for rule in digest.options.catalogue.rules.values():
        for case in rule.cases:
            is_general = case.severity == "error" or "has" not in case.when  # not a hint about some requests only
            if case.limit and is_general and case.select in ("request", "root", "tool", "reply"):
                measure, most = case.limit
                strict = "*" if case.when.get("strict") or measure in _STRICT_BUDGETS else ""
                for api in case.targets:
                    key = _SAME_ROW.get(measure, measure), api, case.profile or case.severity
                    found.setdefault(key, []).append((most, strict))

    def cell_for(measure: str, api: str) -> str:
        def lowest(kind: str, form: str) -> str:
            return form.format(*min(found[measure, api, kind])) if (measure, api, kind) in found else ""

        return (lowest("error", "{:,}{}") or lowest("warning", "{:,}{}?") or "-") + lowest("conservative", " ({:,}{})")

    figures = digest.traits.figures
    rows = [
        [
            label,
            f"{figures[measure]:,}" if measure in figures else "-",
            *(cell_for(measure, api) for api in _apis(digest)),
        ]
        for measure, label in _MEASURES.items()
    ]
    yield Heading(2, "Limits")
    yield Table(["Measure", "This input", *_apis(digest)], rows)
    yield "* in strict mode only; ? not confirmed; - no limit is known; in brackets, the conservative profile's limit."


def tool_choice(digest: Digest) -> Iterator[Block]:
    yield Heading(2, "Tool choice and parallel calls")
    for label, spelled in digest.traits.choices.items():
        yield f"The input asks for {quote(label)}. Each target spells that:"
        yield Bullets(
            [f"{quote(name)}: {quote(text, 400) if text else 'nothing to send'}" for name, text in spelled.items()]
        )
    if not digest.traits.choices:
        yield "The input sets neither, so the model chooses, and may make several calls at once."
    lines = []
    for api in _apis(digest):
        wire = apis()[api].wire
        missing = [mode for mode in _MODES if mode not in wire["choices"]]
        parallel = (
            f"{wire['parallel']} turns parallel calls off"
            if "parallel" in wire
            else "parallel calls cannot be turned off"
        )
        modes = (
            "no tool choice" if not wire["choices"] else f"no {' or '.join(missing)} mode" if missing else "every mode"
        )
        lines.append(f"{strong(api)} has {modes}; {parallel}.")
    yield Bullets(lines)


def strict_mode(digest: Digest) -> Iterator[Block]:
    traits, lines = digest.traits, []
    for name, state in traits.strictness.items():
        api = apis()[digest.tallies[name].api]
        says = []
        if not api.wire.get("strict-tools"):
            has_mode = "validated" in api.wire["choices"]
            kept = "is preserved by the request's mode" if state.validated else "is not preserved"
            says += [f"Strictness {kept}."] if state.asked else []
            says += [
                "No flag on a tool; the mode `VALIDATED` enforces every schema." if has_mode else "No strict mode."
            ]
        else:
            says += [f"Preserved for {state.kept:,} of {counted(state.asked, 'strict tool')}."] if state.asked else []
            if traits.not_strict:
                reasons = ", ".join(
                    f"`{rule.partition('/')[2]}` ({count:,})" for rule, count in state.reasons.most_common(4)
                )
                says += [f"{state.ready:,} of {counted(traits.not_strict, 'non-strict tool')} would pass as written."]
                says += [f"In the way: {reasons}."] if reasons else []
        lines += [f"{strong(api.name)}: {' '.join(says)}"] if says else []
    if traits.with_references:
        lines.append(
            f"`$ref` is in {counted(traits.with_references, 'non-strict tool')}. Strict mode takes it within limits; "
            "the conservative profile bans it on OpenAI (`openai/strict-ref`)."
        )
    yield Heading(2, "Strict mode")
    yield Bullets(lines) if lines else "No functions are declared."


def wire_mapping(digest: Digest) -> Iterator[Block]:
    sources = list(dict.fromkeys(dialect for _, dialect in digest.kinds))
    rows = [
        [
            name + " (input)" * (name in sources),
            wire["declaration"],
            wire["calls"],
            _ARGUMENTS[wire["arguments"]],
            wire["ids"],
            wire["results"],
        ]
        for name in dict.fromkeys(sources + _apis(digest))
        for wire in [apis()[name].wire]
    ]
    yield Heading(2, "Wire mapping")
    yield Table(["API", "Declares", "Calls arrive in", "Arguments", "Ids", "Results go back as"], rows)
    if reliances := list(_reliances(digest, sources)):
        yield "What this traffic relies on that will change:"
        yield Bullets(reliances)


def _reliances(digest: Digest, sources: list[str]) -> Iterator[str]:
    traits, wires = digest.traits, {api: apis()[api].wire for api in _apis(digest) if api not in sources}
    if not traits.has_calls or not wires:
        return
    ours = {apis()[source].wire["arguments"] for source in sources}
    for form, wording in _ARGUMENTS.items():
        if (others := [api for api, wire in wires.items() if wire["arguments"] == form]) and ours != {form}:
            yield f"On {', '.join(others)}, arguments arrive as {wording}."
    if traits.has_parallel_calls:
        yield "It makes parallel calls. Each step's results have to go back together, in the target's form."
    elif unswitched := [api for api, wire in wires.items() if "parallel" not in wire]:
        yield f"It shows one call at a time, and {', '.join(unswitched)} cannot be stopped from making parallel calls."
    if traits.lacks_ids:
        yield "Some calls have no id. The other APIs pair results by id, so conversion makes stable ones."
    elif idless := [api for api, wire in wires.items() if "always" not in wire["ids"]]:
        yield f"It pairs results by id, and calls on {', '.join(idless)} may have none."
