"""`toolport audit`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from toolport.cli import options as shared
from toolport.cli.inputs import Inputs
from toolport.cli.output import check_not_input, draw, emit, say, write_file
from toolport.engine.port import Port, port_all
from toolport.errors import chosen
from toolport.findings import LEVELS
from toolport.gate.config import load_config
from toolport.providers import rules_date
from toolport.values import counted, dumps, printable, unused


def audit(
    paths: shared.Paths = None,
    target: shared.Targets = None,
    form: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="terminal, markdown or json. Default: markdown when piped."),
    ] = None,
    out: Annotated[
        str | None, typer.Option("--out", metavar="DIR", help="Also write audit.md and the translations here.")
    ] = None,
    fail_on: shared.FailOn = None,
    source: shared.Source = None,
    strict: shared.Strict = None,
    gemini_schema: shared.GeminiSchema = None,
    profile: shared.Profile = None,
    rules: shared.Rules = None,
    config: shared.ConfigFile = None,
    mcp: shared.Mcp = None,
    mcp_timeout: shared.McpTimeout = None,
    python: shared.Python = None,
) -> None:
    """Say what breaks on each provider, where, and what to do first.

    Examples:
      toolport audit tools.json
      toolport audit capture.har --target anthropic:claude-sonnet-5-5
      toolport audit --mcp "python server.py" --out audit/
    """
    from toolport.reports import markdown
    from toolport.reports.audit_page import audit_page
    from toolport.reports.digest import Digest
    from toolport.reports.records import FORMAT, document_record

    form = shared.output_format(
        form, ("terminal", "markdown", "json"), "terminal" if sys.stdout.isatty() else "markdown"
    )
    level = chosen("level", fail_on or "never", LEVELS)
    settings = load_config(config)
    options = shared.settle(settings, target, source, strict, gemini_schema, profile, rules)
    configured = settings.paths("paths") if mcp is None and python is None else []
    inputs = shared.gather(paths or configured, options, mcp, mcp_timeout, python)
    digest, folder, failed = Digest(options), _Folder(out, inputs) if out else None, False
    for ports in inputs.each(lambda document: port_all(document, options, in_log=document.is_request)):
        failed |= any(finding.fails(level) for port in ports for finding in port.findings)
        if form == "json":  # written as it comes, so that a long log is never held
            opening = (
                f'{{"format": {FORMAT}, "rules_date": "{rules_date()}", "documents": [' if inputs.found == 1 else ","
            )
            emit(f"{opening}\n{dumps(document_record(ports), None if ports[0].document.is_request else 2)}")
        if (form != "json" or folder) and digest.add(ports) and folder:
            folder.save(ports)
    if inputs.found:
        digest.skipped, digest.unreadable = inputs.skipped, inputs.error_count
        page = audit_page(digest, folder.written if folder else None) if form != "json" or folder else []
        if folder:
            folder.write("audit.md", markdown.render(page))
        if form == "json":
            errors = dumps([str(error) for error in inputs.errors], None)
            emit(f'\n], "skipped": {inputs.skipped}, "errors": {errors}}}\n')
        else:
            draw(page, form)
        if folder:
            say(f"Wrote audit.md and {counted(len(folder.written), 'translation')} to {printable(str(folder.path))}.")
    raise typer.Exit(2 if inputs.error_count else 1 if failed else 0)


class _Folder:
    def __init__(self, path: str, inputs: Inputs) -> None:
        self.path, self.inputs = Path(path), inputs
        self.written: list[tuple[str, str]] = []
        self._stems: set[str] = set()

    def write(self, name: str, text: str) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        check_not_input(self.path / name, self.inputs.paths)
        write_file(self.path / name, text)

    def save(self, ports: list[Port]) -> None:
        from toolport.reports.audit_page import other_providers

        path = ports[0].document.entry.path
        stem = unused("tools" if path.startswith(("<", "python:")) else printable(Path(path).stem), self._stems)
        self._stems.add(stem)
        for port in {port.target.api: port for port in other_providers(ports) if not port.blocked}.values():
            self.write(name := f"{stem}.{port.target.api}.json", dumps(port.declarations) + "\n")
            self.written.append((port.target.api, name))
