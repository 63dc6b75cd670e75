"""An audit: every document on every target, as a page, as JSON, and as a folder of translations."""

from collections.abc import Iterator
from dataclasses import field
from pathlib import Path
from typing import Literal, NamedTuple

from toolport.config.file import load_config
from toolport.config.flags import Flags, combined_options, paths_to_read
from toolport.discovery.document import Document
from toolport.discovery.inputs import Inputs, Listener, required_inputs
from toolport.discovery.live import LiveSources
from toolport.engine.options import Options
from toolport.engine.port import port_all, port_together
from toolport.engine.result import Port
from toolport.errors import chosen
from toolport.findings import LEVELS, Level
from toolport.record import record
from toolport.reports import markdown
from toolport.reports.audit.digest import Digest
from toolport.reports.audit.pages import document_page, full_page
from toolport.reports.audit.summary import Summariser, Summary, Translated
from toolport.reports.audit.translations import Saved
from toolport.reports.page import Block, safe_address
from toolport.reports.streaming import AuditWriter, document_text
from toolport.sources.origin import is_file_path
from toolport.values import counted, dumps, printable, unused
from toolport.writing import Write, check_not_input, write_file

View = Literal["screen", "full", "document"]
_PAGE = "audit.md"


@record(frozen=True)
class AuditResult:
    unreadable: int
    failed: bool = False
    page: list[Block] = field(default_factory=list)  # empty if nothing was found, or the result went out as JSON
    notice: str | None = None  # what was written to the folder


class _Audited(NamedTuple):
    """One document, in the forms that were asked for."""

    fails: bool
    record: str
    summary: Summary | None


def run_audit(
    paths: list[str],
    *,
    targets: list[str],
    out: str | None,
    fail_on: str | None,
    view: View,
    flags: Flags,
    live: LiveSources,
    listener: Listener,
    write_json: Write | None,
) -> AuditResult:
    """With `write_json`, the result goes there a document at a time, in place of a page, and less any credentials."""
    level = chosen("level", fail_on or "never", LEVELS)
    config = load_config(flags.config)
    options = combined_options(flags, config, targets=targets)
    inputs = required_inputs(paths_to_read(paths, live, config), live, sources=options.sources, listener=listener)
    records = AuditWriter(write_json) if write_json else None
    folder = _OutFolder(Path(out), inputs) if out else None
    summariser = None
    if folder:
        summariser = Summariser(options, translations="all", on_all_cores=True)
    elif not records:
        summariser = Summariser(options, translations="first" if view == "document" else "none", on_all_cores=True)

    def audit(documents: list[Document]) -> Iterator[_Audited]:
        for ports in _ports_of(documents, options):
            yield _Audited(
                fails=level != "never" and _fails(ports, level),
                record=document_text(ports) if records else "",
                summary=summariser.summary(ports) if summariser else None,
            )

    digest = Digest(options)
    failed = False
    for audited, document in inputs.each_on_all_cores(audit):
        failed = failed or audited.fails
        if records:
            records.add(audited.record)
        if audited.summary:
            new_tools = digest.add(audited.summary, document)
            if new_tools and folder:
                folder.write_translations(audited.summary.path, new_tools.translations)
    if not inputs.found:
        return AuditResult(unreadable=inputs.error_count)

    digest.skipped = inputs.skipped
    digest.passed_over = inputs.passed_over
    digest.unreadable = inputs.error_count
    digest.unread_servers = [error.server for error in inputs.errors if error.server]
    notice = None
    if folder:
        folder.write(_PAGE, markdown.render(document_page(digest, folder.translations)))
        notice = folder.notice()
    page: list[Block] = []
    if records:
        records.finish(skipped=inputs.skipped, errors=inputs.errors)
    else:
        page = _page(digest, view, saved=folder.translations if folder else None)
    return AuditResult(unreadable=inputs.error_count, failed=failed, page=page, notice=notice)


def _ports_of(documents: list[Document], options: Options) -> list[list[Port]]:
    if len(documents) == 1:
        return [port_all(documents[0], options, on_all_cores=True)]
    return port_together(documents, options)


def _page(digest: Digest, view: View, saved: Saved | None) -> list[Block]:
    if view == "screen":
        from toolport.reports.audit.screen import screen_page  # it needs rich, which is slow to import

        return screen_page(digest)
    if view == "full":
        return full_page(digest)
    return document_page(digest, saved)


def _fails(ports: list[Port], level: Level) -> bool:
    return any(finding.fails(level) for port in ports for finding in port.findings)


class _OutFolder:
    def __init__(self, path: Path, inputs: Inputs) -> None:
        self.translations: Saved = []
        self._path = path
        self._inputs = inputs
        self._stems: set[str] = set()
        earlier = path / _PAGE
        self._earlier_page = earlier.read_text("utf-8", "replace") if earlier.is_file() else ""

    def write(self, name: str, text: str) -> None:
        self._path.mkdir(parents=True, exist_ok=True)
        check_not_input(self._path / name, self._inputs.paths)
        if f"]({safe_address(name)})" not in self._earlier_page:  # an earlier audit's translation may be replaced
            check_not_input(self._path / name, self._inputs.files)
        write_file(self._path / name, text)

    def write_translations(self, source: str, translations: list[Translated]) -> None:
        stem = self._new_stem(source)
        by_target = {each.target: each.value for each in translations if not each.is_blocked}
        for target, value in by_target.items():
            name = f"{stem}.{target}.json"
            self.write(name, dumps(value) + "\n")
            self.translations.append((target, name))

    def notice(self) -> str:
        return f"Wrote {_PAGE} and {counted(len(self.translations), 'translation')} to {printable(str(self._path))}."

    def _new_stem(self, source: str) -> str:
        wanted = printable(Path(source).stem) if is_file_path(source) else "tools"
        stem = unused(wanted, self._stems)
        self._stems.add(stem)
        return stem
