"""What an audit says beside its findings: figures against limits, strict mode, and what the traffic relies on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import field
from itertools import groupby
from typing import NamedTuple

from toolport.engine.reply_checks import arguments_bytes
from toolport.engine.requests.checks.toolset import BUDGETS
from toolport.engine.result import Port
from toolport.model import CallPart, Request
from toolport.record import record
from toolport.replies.way_back import PortedTool
from toolport.schema.measures import MEASURES
from toolport.schema.remembering import remembering
from toolport.schema.written import WrittenSchema, tree_to_look_at
from toolport.values import compact

CHOICES_KEPT = 6


@record()
class Strictness:
    """One target's strict mode."""

    asked: int = 0
    kept: int = 0
    ready: int = 0  # of the tools that are not strict, those that would pass as written
    reasons: Counter[str] = field(default_factory=Counter)  # tools, by the rule that stands in the way
    validated: bool = False

    def add(self, other: "Strictness") -> None:
        self.asked += other.asked
        self.kept += other.kept
        self.ready += other.ready
        self.reasons.update(other.reasons)
        self.validated |= other.validated


class Traffic(NamedTuple):
    """What one request, reply or exchange relies on."""

    largest_arguments: int | None  # in bytes; None where there are no calls
    has_parallel_calls: bool
    lacks_ids: bool
    choices: dict[str, dict[str, str]]


class Traits:
    def __init__(self) -> None:
        self.figures: Counter[str] = Counter()  # the largest seen, by measure
        self.strictness: dict[str, Strictness] = {}
        self.not_strict = self.with_references = 0
        self.choices: dict[str, dict[str, str]] = {}  # as written, and by target
        self.has_parallel_calls = self.has_calls = self.lacks_ids = False

    def note(self, figures: dict[str, int]) -> None:
        for measure, figure in figures.items():
            self.figures[measure] = max(self.figures.get(measure, 0), figure)

    def add_tools(self, tools: "Traits") -> None:
        self.note(tools.figures)
        self.not_strict += tools.not_strict
        self.with_references += tools.with_references
        for name, strictness in tools.strictness.items():
            self.strictness.setdefault(name, Strictness()).add(strictness)

    def add_traffic(self, traffic: Traffic) -> None:
        if traffic.largest_arguments is not None:
            self.has_calls = True
            self.has_parallel_calls |= traffic.has_parallel_calls
            self.lacks_ids |= traffic.lacks_ids
            self.note({"arguments-bytes": traffic.largest_arguments})
        for label, spelled in traffic.choices.items():
            if len(self.choices) < CHOICES_KEPT:
                self.choices.setdefault(label, spelled)


def traits_of_tools(ports: list[Port]) -> Traits:
    traits = Traits()
    _measure(ports[0], traits)
    traits.strictness = {port.name: _strictness(port) for port in ports}
    return traits


def _is_strict(tool: PortedTool, port: Port) -> bool:
    asked = port.plan.options.strict
    return tool.written.strict if asked is None else asked


def _measure(port: Port, traits: Traits) -> None:
    declared = port.tools
    totals: Counter[str] = Counter(tools=len(declared), **dict.fromkeys(("strict-tools", *BUDGETS), 0))
    for tool in declared:
        if tool.sent.kind == "function":
            strict = _is_strict(tool, port)
            measured, has_references = _measured(tool.written)
            figures = dict(measured)
            budgets = {name: figures.pop(name) for name in BUDGETS}
            traits.note(figures | {"name": len(tool.name)})
            totals.update({"strict-tools": 1, **budgets} if strict else {})
            traits.not_strict += not strict
            traits.with_references += not strict and has_references
    traits.note(totals)


@remembering
def _measured(written: WrittenSchema) -> tuple[dict[str, int], bool]:
    """A schema's figures, and whether it has references."""
    tree = tree_to_look_at(written)
    return {name: measure(tree) for name, measure in MEASURES.items()}, bool(tree.references())


def _strictness(port: Port) -> Strictness:
    choice = port.translation.request.choice
    state = Strictness(validated=choice is not None and choice.mode in ("validated", "required"))
    for tool in port.tools:
        if tool.sent.kind != "function":
            continue
        if _is_strict(tool, port):
            state.asked += 1
            state.kept += bool(tool.sent.strict)
        elif port.target.strict_tools:
            rules = port.errors_if_strict(tool)
            state.ready += not rules
            state.reasons.update(sorted(rules))
    return state


def traffic_of(ports: list[Port], is_wanted: Callable[[str], bool]) -> Traffic:
    """`is_wanted` says whether a tool choice, by its label, should be spelled out for each target."""
    document, reply = ports[0].document, ports[0].reply
    request = document.as_written if document.is_request else Request()
    steps = [reply.calls if reply else [], *_calls_by_step(request)]
    calls = [call for step in steps for call in step]
    choices = {}
    if (label := _choice_label(request)) and is_wanted(label):
        choices[label] = {port.name: _spelled_choice(port) for port in ports}
    return Traffic(
        largest_arguments=max(map(arguments_bytes, calls), default=None),
        has_parallel_calls=max(map(len, steps)) > 1,
        lacks_ids=not all(call.id for call in calls),
        choices=choices,
    )


def _calls_by_step(request: Request) -> list[list[CallPart]]:
    """A dialect may write one step as several turns of the assistant's."""
    runs = groupby(request.turns, lambda turn: turn.role == "assistant")
    return [[part for turn in run for part in turn.parts if isinstance(part, CallPart)] for _, run in runs]


def _choice_label(request: Request) -> str | None:
    choice = request.choice
    if choice is None and "parallel" not in request.settings:
        return None
    label: str = choice.mode if choice else "auto"
    if choice and choice.names:
        label += f" ({', '.join(choice.names)})"
    if request.settings.get("parallel") is False:
        label += ", one call at a time"
    return label


def _spelled_choice(port: Port) -> str:
    """The fields that the choice and the parallel switch add to the converted request."""
    request, write = port.translation.request, port.target.dialect.handlers.write
    parallel = {key: value for key, value in request.settings.items() if key == "parallel"}
    without = write(Request(tools=request.tools[:1]))
    written = write(Request(tools=request.tools[:1], choice=request.choice, settings=parallel))
    added = {key: value for key, value in written.items() if key not in without}
    return compact(added)[1:-1]
