"""The options that commands share, and how they combine with the config file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from toolport.cli.inputs import MCP_TIMEOUT, Inputs
from toolport.engine.options import Options, make_options
from toolport.errors import UsageError, chosen
from toolport.gate.config import Config
from toolport.values import quote

_DIALECTS = "openai, openai-responses, anthropic, gemini, vertex, gemini-interactions or mcp"

Paths = Annotated[
    list[str] | None, typer.Argument(metavar="PATH...", help="Files, folders, or - for stdin.", show_default=False)
]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target", metavar="T", help=f"{_DIALECTS}, optionally with :MODEL. Repeatable. Default: one a provider."
    ),
]
Source = Annotated[
    str | None, typer.Option("--from", metavar="DIALECT", help="The input's dialect, if it cannot be detected.")
]
Strict = Annotated[
    bool | None,
    typer.Option("--strict/--no-strict", help="Override each tool's own strict setting.", show_default=False),
]
GeminiSchema = Annotated[
    str | None,
    typer.Option(
        "--gemini-schema", metavar="FIELD", help="openapi (parameters, the default) or json (parametersJsonSchema)."
    ),
]
Profile = Annotated[
    str | None, typer.Option("--profile", metavar="NAME", help="conservative makes older, widely taught limits errors.")
]
Rules = Annotated[
    list[str] | None, typer.Option("--rules", metavar="DIR", help="A folder of your own rules. Repeatable.")
]
ConfigFile = Annotated[
    str | None,
    typer.Option("--config", metavar="FILE", help="Default: toolport.toml or pyproject.toml, here or above."),
]
FailOn = Annotated[str | None, typer.Option("--fail-on", metavar="LEVEL", help="warning, error, unfixable or never.")]
Mcp = Annotated[
    str | None, typer.Option("--mcp", metavar="COMMAND", help="Start this stdio MCP server and read its tools.")
]
McpTimeout = Annotated[
    str | None,
    typer.Option("--mcp-timeout", metavar="SECONDS", help=f"How long to wait for it. Default: {MCP_TIMEOUT:g}."),
]
Python = Annotated[
    str | None,
    typer.Option(
        "--python",
        metavar="MODULE:NAME",
        help="Import a list of declarations or Pydantic models, or a function that returns one.",
    ),
]


def settle(
    config: Config,
    targets: list[str] | None,
    source: str | None,
    strict: bool | None,
    gemini_schema: str | None,
    profile: str | None,
    rules: list[str] | None,
) -> Options:
    """Flags win over the config file."""
    values = config.values
    options = make_options(
        targets=targets or config.listed("targets"),
        source=source or values.get("from"),
        strict=values.get("strict") if strict is None else strict,
        gemini_schema=gemini_schema or values.get("gemini-schema"),
        profile=profile or values.get("profile"),
        rules=rules or config.paths("rules"),
    )
    config.check_rule_ids(options.catalogue.rules)
    return replace(options, severity=values.get("severity", {}), models=values.get("models", {}))


def gather(paths: list[str], options: Options, mcp: str | None, timeout: str | None, python: str | None) -> Inputs:
    if not paths and mcp is None and python is None:
        raise UsageError("Nothing to read. Name a file or folder, - for stdin, --mcp COMMAND or --python MODULE:NAME.")
    if timeout is not None and not timeout.replace(".", "", 1).isdecimal():
        raise UsageError(f"--mcp-timeout takes a number of seconds, not {quote(timeout)}.")
    return Inputs(paths, options.source, mcp, python, float(timeout or MCP_TIMEOUT))


def output_format(named: str | None, formats: Sequence[str], default: str) -> str:
    return chosen("format", named or default, formats)
