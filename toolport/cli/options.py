"""The options that commands share."""

import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from toolport.commands.signals import exit_on_signals
from toolport.config.flags import Flags
from toolport.discovery.live import MCP_TIMEOUT, LiveSources
from toolport.errors import chosen
from toolport.targets import ALL_CLIENTS, built_in_targets


def _target_names() -> str:
    return f"{', '.join(built_in_targets())} or {ALL_CLIENTS}"


def _default_names() -> str:
    return ", ".join(name for name, target in built_in_targets().items() if target.is_default)


Paths = Annotated[
    list[str] | None, typer.Argument(metavar="PATH...", help="Files, folders, or - for stdin.", show_default=False)
]
Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        metavar="T",
        help=f"{_target_names()}, optionally with :MODEL. Repeatable. Default: {_default_names()}.",
    ),
]
Source = Annotated[
    str | None,
    typer.Option("--from", metavar="T", help="The target that the input was written for, if it cannot be detected."),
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
EncodeOutput = Annotated[
    bool | None,
    typer.Option(
        "--encode-output/--no-encode-output",
        help="Encode structured output as tools are. Read replies with conversion.reply.",
        show_default=False,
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
Exclude = Annotated[
    list[str] | None,
    typer.Option("--exclude", metavar="GLOB", help="Leave this out of folders, as in .gitignore. Repeatable."),
]
ServerName = Annotated[
    str | None,
    typer.Option("--server-name", metavar="NAME", help="What an MCP client calls the server, in tools' names."),
]
FailOn = Annotated[str | None, typer.Option("--fail-on", metavar="LEVEL", help="warning, error, unfixable or never.")]
Mcp = Annotated[
    list[str] | None,
    typer.Option("--mcp", metavar="COMMAND|URL", help="Read the tools of this MCP server. Repeatable."),
]
Header = Annotated[
    list[str] | None,
    typer.Option("--header", metavar="'NAME: VALUE'", help="Send this header to --mcp URL. Repeatable."),
]
McpConfig = Annotated[
    list[str] | None,
    typer.Option("--mcp-config", metavar="FILE", help="Start and read the servers in a client's config. Repeatable."),
]
McpTimeout = Annotated[
    str | None,
    typer.Option("--mcp-timeout", metavar="SECONDS", help=f"How long to wait for a server. Default: {MCP_TIMEOUT:g}."),
]
Python = Annotated[
    list[str] | None,
    typer.Option(
        "--python",
        metavar="MODULE:NAME",
        help="Import typed functions, Pydantic models, a framework's tools or agent, or an MCP server object. "
        "Repeatable.",
    ),
]

# A command's parameter of one of these types stands for all the group's options, by the field that each fills.
_GROUPS: dict[type, dict[str, Any]] = {
    Flags: {
        "source": Source,
        "strict": Strict,
        "gemini_schema": GeminiSchema,
        "encode_output": EncodeOutput,
        "profile": Profile,
        "rules": Rules,
        "config": ConfigFile,
        "exclude": Exclude,
        "server_name": ServerName,
    },
    LiveSources: {"mcp": Mcp, "header": Header, "mcp_config": McpConfig, "mcp_timeout": McpTimeout, "python": Python},
}


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as typer needs it, with a parameter for each option of each group."""
    groups: dict[str, type] = {}
    parameters = []
    for name, parameter in inspect.signature(command).parameters.items():
        if parameter.annotation not in _GROUPS:
            parameters.append(parameter)
            continue
        group = groups[name] = parameter.annotation
        for field, option in _GROUPS[group].items():
            parameters.append(parameter.replace(name=field, annotation=option, default=getattr(group, field)))

    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{field: given.pop(field) for field in _GROUPS[group]})
        if any(isinstance(each, LiveSources) and (each.mcp or each.mcp_config) for each in given.values()):
            exit_on_signals()
        command(**given)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def output_format(named: str | None, formats: Sequence[str], *, when_piped: str | None = None) -> str:
    """The first format is the default, unless there is another for a pipe."""
    default = when_piped if when_piped and not sys.stdout.isatty() else formats[0]
    return chosen("format", named or default, formats)
