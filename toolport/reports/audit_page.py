"""The audit: one page, for someone who has to do the port."""

from collections.abc import Iterator

from toolport.engine.port import Port
from toolport.providers import apis, rules_date
from toolport.reports import audit_reference
from toolport.reports.digest import ROUTINE, Cause, Digest
from toolport.reports.page import Block, Bullets, Code, Fold, Heading, Table, evidence_links, link, strong
from toolport.values import counted, dumps, quote, some

_PLACES_SHOWN = 3
_ROWS_SHOWN = 12
_NOUNS = {"declarations": "tool set", "request": "request", "response": "response", "exchange": "exchange"}
_ROUTINE = "Routine changes that every client makes, and a port by hand must too."
_ROUTINE_FIX = "Strip `$schema`, annotations and `additionalProperties`, and write a type with null as `nullable`."


def audit_page(digest: Digest, written: list[tuple[str, str]] | None = None) -> list[Block]:
    """`written` lists the translations that were saved as files, by target and file name."""
    return [
        *_summary(digest),
        *_findings(digest),
        *_per_tool(digest),
        *audit_reference.limits(digest),
        *audit_reference.tool_choice(digest),
        *audit_reference.strict_mode(digest),
        *audit_reference.wire_mapping(digest),
        *_translations(digest, written),
        Heading(2, "Do this first"),
        _leverage(digest),
    ]


def _summary(digest: Digest) -> Iterator[Block]:
    yield Heading(1, "Portability audit")
    kinds = [f"{counted(count, _NOUNS[kind])} ({dialect})" for (kind, dialect), count in digest.kinds.most_common()]
    files = some([quote(path, 400) for path in digest.files])
    sets = f" in {counted(digest.set_count, 'distinct set')}" if digest.kinds.total() > 1 and digest.set_count else ""
    skipped = f" Skipped {counted(digest.skipped, 'unrelated item')}." if digest.skipped else ""
    unread = f" {strong(counted(digest.unreadable, 'input') + ' could not be read.')}" if digest.unreadable else ""
    profile = f", {digest.options.profile} profile" if digest.options.profile != "default" else ""
    yield (
        f"Read {files}: {', '.join(kinds)}, with {counted(digest.tools, 'tool')}{sets}.{skipped}{unread} "
        f"Rules of {rules_date()}{profile}."
    )
    rows = [
        [
            name if name == tally.api else quote(name),
            strong(tally.verdict),
            f"{tally.errors:,}",
            f"{tally.warnings:,}",
            ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(tally.losses.items())) or "nothing",
        ]
        for name, tally in digest.tallies.items()
    ]
    yield Table(["Target", "Verdict", "Errors", "Warnings", "Translation loses"], rows)


def _findings(digest: Digest) -> Iterator[Block]:
    yield Heading(2, "Findings")
    for rejection in digest.rejections.values():
        times = f" ({counted(rejection.count, 'time')})" if rejection.count > 1 else ""
        cause = f"That is `{rejection.rule}`, at" if rejection.rule else "No rule knows this error. The request is at"
        yield Heading(3, f"{strong('rejected')} The provider refused a captured request{times}")
        yield f"It said {quote(rejection.message, 400)}. {cause} {rejection.place}. {rejection.fix or ''}".strip()
    causes = digest.worst_first()
    if not causes:
        yield "None."
    for cause in causes:
        yield from _cause(cause, digest)


def _cause(cause: Cause, digest: Digest) -> Iterator[Block]:
    first = cause.first
    rule = digest.options.catalogue.rules[first.rule]
    is_routine = first.routine and first.severity == "warning"
    messages = {finding.message for _, finding in cause.places.values()}
    says = _ROUTINE if is_routine else first.message if len(messages) == 1 else rule.summary
    lines = [
        place
        + (f" in {quote(finding.tool)}" if finding.tool else "")
        + (f": {finding.message}" if finding.message != says else "")
        for place, finding in cause.places.values()
    ]
    extent = [counted(cause.count, "place")] if cause.count > 1 else []
    extent += [counted(len(cause.tools), "tool")] if len(cause.tools) > 1 else []
    extent += [counted(cause.documents, "document")] if cause.documents > 1 else []
    targets = ", ".join(name if name in apis() else quote(name) for name in cause.targets)
    name = ROUTINE if is_routine else f"`{first.rule}`"
    yield Heading(3, f"{strong(first.severity)} {name} on {targets}" + (f" ({', '.join(extent)})" if extent else ""))
    yield says
    shown = 1 if first.routine or first.severity == "note" else _PLACES_SHOWN
    fixes = [_ROUTINE_FIX] if is_routine else dict.fromkeys(finding.fix for _, finding in cause.places.values())
    outcome = (
        " Conversion: " + ", ".join(cause.outcomes) + (" (routine)." if first.routine else ".")
        if cause.outcomes
        else ""
    )
    evidence = evidence_links(rule.evidence[:1] if first.severity != "error" else rule.evidence[:2])
    yield Bullets([*lines[:shown], f"{strong('Fix:')} {' '.join(fixes)}{outcome}", f"{strong('Evidence:')} {evidence}"])
    if len(lines) > shown:
        tools = (
            [f"Tools: {some([quote(tool) for tool in cause.tools], 200)}."]
            if cause.count > len(lines) and cause.tools
            else []
        )
        more = f"{len(lines) - shown:,} more" + (f" of the {cause.count:,} places" if cause.count > len(lines) else "")
        yield Fold(more, [Bullets(lines[shown:]), *tools])


def _per_tool(digest: Digest) -> Iterator[Block]:
    yield Heading(2, "What changes in each tool")
    targets = [name for name in digest.tallies if any(name in changes for changes in digest.changes.values())]

    def cell(by_outcome: dict[str, dict[str, None]]) -> str:
        return "; ".join(
            f"{outcome} ({', '.join(rule.partition('/')[2] for rule in rules)})"
            for outcome, rules in by_outcome.items()
        )

    rows = [
        [quote(tool), *(cell(changes.get(name, {})) for name in targets)] for tool, changes in digest.changes.items()
    ]
    if rows:
        table = Table(["Tool", *(name if name in apis() else quote(name) for name in targets)], rows)
        yield table if len(rows) <= _ROWS_SHOWN else Fold(f"{counted(len(rows), 'tool')} with changes", [table])
    unchanged = max(digest.tool_count - len(rows), 0)
    yield f"{counted(unchanged, 'tool')} unchanged, apart from field names and routine changes."


def other_providers(ports: list[Port]) -> list[Port]:
    return [port for port in ports if not port.situation.own]


def _translations(digest: Digest, written: list[tuple[str, str]] | None) -> Iterator[Block]:
    yield Heading(2, "Translated declarations")
    if written:
        yield Bullets([f"{target}: {link(name, name)}" for target, name in written])
    for number, ports in enumerate(digest.sets, 1):
        which = f", tool set {number}" if digest.set_count > 1 else ""
        for port in other_providers(ports):
            if port.blocked:
                yield f"Not translated for {port.target.api}{which}, as it is {port.verdict}. `convert --force` gives the best attempt."
            elif written is None:
                yield Fold(f"For {port.target.api}{which}", [Code(dumps(port.declarations))])
    if not any(map(other_providers, digest.sets)):
        yield "Nothing to translate."
    elif written is None and digest.set_count > len(digest.sets):
        yield f"These are the first {len(digest.sets)} of {digest.set_count:,} tool sets; `--out DIR` writes them all."


def _leverage(digest: Digest) -> str:
    """What blocks comes first; then whichever single change clears the most errors."""
    causes = [cause for cause in digest.worst_first() if cause.first.severity != "note" or cause.first.is_loss]
    errors = [cause for cause in causes if cause.first.severity == "error"]
    if not causes:
        return "Nothing needs changing beyond the field names, which `toolport convert` does for you."
    blocking = [cause for cause in errors if "blocked" in cause.outcomes]
    top = max(blocking or errors or causes[:1], key=lambda cause: (len(cause.tools), cause.count))
    avoidable = [
        cause
        for cause in errors
        if all("--gemini-schema json" in digest.options.catalogue.rules[rule].advice for rule in cause.rules)
    ]
    if not blocking and len(avoidable) > 1 and sum(cause.count for cause in avoidable) > top.count:
        count, tools = (
            sum(cause.count for cause in avoidable),
            len({tool for cause in avoidable for tool in cause.tools}),
        )
        return (
            "Send Gemini the schemas as `parametersJsonSchema` (`--gemini-schema json`), which clears "
            f"{counted(count, 'error')} in {counted(tools, 'tool')} at once."
        )
    if top.first.routine:
        return "Nothing is rejected, so run `toolport convert`, which makes the routine changes for you."
    where = (
        f" in {quote(next(iter(top.tools)))}"
        if len(top.tools) == 1
        else f" in {len(top.tools):,} tools"
        if top.tools
        else ""
    )
    advice = top.first.fix.split(". ")[0].rstrip(".")
    return f"{advice}: that clears `{top.first.rule}`, {counted(top.count, top.first.severity)}{where}."
