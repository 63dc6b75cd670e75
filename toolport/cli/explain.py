"""`toolport explain` and `toolport rules`."""

import re
import sys
from typing import Annotated

import typer

from toolport.cli import options as shared
from toolport.cli.inputs import Inputs
from toolport.cli.output import draw, emit
from toolport.dialects.document import Document
from toolport.errors import UsageError, chosen
from toolport.gate.config import load_config
from toolport.providers import rules_date
from toolport.sources.files import read_whole
from toolport.values import dumps

_MOST_DOCUMENTS = 200


def explain(
    text: Annotated[
        str, typer.Argument(metavar="RULE_OR_ERROR_TEXT", help="A rule's id, a provider's error, or - for stdin.")
    ],
    within: Annotated[
        str | None, typer.Option("--in", metavar="PATH", help="The tools or request that caused the error.")
    ] = None,
    form: Annotated[
        str | None, typer.Option("--format", metavar="FORMAT", help="terminal (the default) or json.")
    ] = None,
    target: shared.Targets = None,
    source: shared.Source = None,
    strict: shared.Strict = None,
    gemini_schema: shared.GeminiSchema = None,
    profile: shared.Profile = None,
    rules: shared.Rules = None,
    config: shared.ConfigFile = None,
) -> None:
    """Trace a provider's error to the rule and the line, or show a rule.

    Examples:
      toolport explain "tools.80.custom.input_schema.type: Field required" --in tools.json
      toolport explain gemini/enum-on-object
    """
    from toolport.engine.explain import explain as matches_for
    from toolport.reports.catalogue import example_record, rule_page, rule_record
    from toolport.reports.explanation import explanation_page
    from toolport.reports.records import FORMAT, match_record

    form = shared.output_format(form, ("terminal", "json"), "terminal")
    options = shared.settle(load_config(config), target, source, strict, gemini_schema, profile, rules)
    text, catalogue = (read_whole("-") if text == "-" else text).strip(), options.catalogue
    if not text:
        raise UsageError("Nothing to explain. Give a rule's id or a provider's error.")
    if re.fullmatch(r"[\w-]+/[\w./-]+", text):
        rule = catalogue.rules[chosen("rule", text, catalogue.rules)]
        if form == "json":
            nowhere = dict.fromkeys(("tool", "pointer", "line", "column"))
            match = rule_record(rule, []) | nowhere | {"example": example_record(rule, catalogue)}
            emit(dumps({"format": FORMAT, "matches": [match]}) + "\n")
        else:
            draw(rule_page(rule, catalogue), form)
        return
    inputs = Inputs([within] if within else [], options.source)
    documents, rejected = list[Document](), list[Document]()
    for document in inputs.each(_readable):
        if document.rejection and len(rejected) < _MOST_DOCUMENTS:
            rejected.append(document)
        elif len(documents) < _MOST_DOCUMENTS:
            documents.append(document)
    matches = matches_for(text, rejected + documents, options)
    if form == "json":
        known = any(match.rule for match in matches)
        emit(dumps({"format": FORMAT, "unknown": not known, "matches": list(map(match_record, matches))}) + "\n")
    else:
        draw(explanation_page(matches, has_file=bool(within)), form)
    raise typer.Exit(2 if inputs.error_count else 0)


def _readable(document: Document) -> Document:
    """The document, once reading it has raised no error."""
    document.read()
    return document


def rules(
    target: Annotated[
        list[str] | None, typer.Option("--target", metavar="T", help="Only this target's rules. Repeatable.")
    ] = None,
    form: Annotated[
        str | None,
        typer.Option("--format", metavar="FORMAT", help="terminal, markdown or json. Default: markdown when piped."),
    ] = None,
    own: shared.Rules = None,
    config: shared.ConfigFile = None,
) -> None:
    """List the rules.

    Examples:
      toolport rules --target gemini
      toolport rules --format markdown > rules.md
    """
    from toolport.reports.catalogue import listing_page, reference_page, rule_record, rules_for
    from toolport.reports.records import FORMAT

    form = shared.output_format(
        form, ("terminal", "markdown", "json"), "terminal" if sys.stdout.isatty() else "markdown"
    )
    options = shared.settle(load_config(config), target, None, None, None, None, own)
    targets = list(options.targets) if target else []
    if form == "json":
        records = [rule_record(rule, targets) for rule in rules_for(options.catalogue, targets)]
        emit(dumps({"format": FORMAT, "rules_date": rules_date(), "rules": records}) + "\n")
    else:
        draw((reference_page if form == "markdown" else listing_page)(options.catalogue, targets), form)
