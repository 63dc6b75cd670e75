"""What an audit says beside its findings: figures against limits, strict mode, and what the traffic relies on."""

from collections import Counter
from dataclasses import dataclass, field

from toolport.engine.checks.toolset import BUDGETS
from toolport.engine.options import Options
from toolport.engine.port import Port
from toolport.engine.replies import arguments_bytes
from toolport.engine.schema_port import read_tree
from toolport.model import CallPart, Request
from toolport.schema.measures import MEASURES
from toolport.values import compact

_CHOICES_KEPT = 6


@dataclass
class Strictness:
    """One target's strict mode."""

    asked: int = 0
    kept: int = 0
    ready: int = 0  # of the tools that are not strict, those that would pass as written
    reasons: Counter[str] = field(default_factory=Counter)  # tools, by the rule that stands in the way
    validated: bool = False


class Traits:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.figures: Counter[str] = Counter()  # the largest seen, by measure
        self.strictness: dict[str, Strictness] = {}
        self.not_strict = self.with_references = 0
        self.choices: dict[str, dict[str, str]] = {}  # as written, and by target
        self.has_parallel_calls = self.has_calls = self.lacks_ids = False

    def add(self, ports: list[Port], is_new_set: bool) -> None:
        document = ports[0].document
        if document.kind != "declarations":
            self._traffic(ports)
        if is_new_set:
            self._measure(ports[0])
            for port in ports:
                self._strictness(port)

    def _note(self, figures: dict[str, int]) -> None:
        for measure, figure in figures.items():
            self.figures[measure] = max(self.figures[measure], figure)

    def _is_strict(self, written_strict: bool) -> bool:
        return written_strict if self.options.strict is None else self.options.strict

    def _measure(self, port: Port) -> None:
        declared = list(port.scene.declared.values())
        totals: Counter[str] = Counter(tools=len(declared), **dict.fromkeys(("strict-tools", *BUDGETS), 0))
        for tool in declared:
            if tool.tool.kind == "function":
                tree, strict = read_tree(tool.written), self._is_strict(tool.written.strict)
                figures = {name: measure(tree) for name, measure in MEASURES.items()}
                budgets = {name: figures.pop(name) for name in BUDGETS}
                self._note(figures | {"name": len(tool.name)})
                totals.update({"strict-tools": 1, **budgets} if strict else {})
                self.not_strict += not strict
                self.with_references += not strict and bool(tree.references())
        self._note(totals)

    def _strictness(self, port: Port) -> None:
        state = self.strictness.setdefault(port.name, Strictness())
        scene = port.scene
        choice = scene.request.choice
        state.validated |= choice is not None and choice.mode in ("validated", "required")
        for tool in scene.declared.values():
            if tool.tool.kind != "function":
                continue
            if self._is_strict(tool.written.strict):
                state.asked += 1
                state.kept += bool(tool.tool.strict)
            elif scene.api.wire.get("strict-tools"):
                hits = scene.schema_rules(tool.written, True).scan(read_tree(tool.written))
                rules = {hit.active.case.rule.id for hit in hits if hit.active.severity == "error"}
                state.ready += not rules
                state.reasons.update(sorted(rules))

    def _traffic(self, ports: list[Port]) -> None:
        document = ports[0].document
        request = document.as_written if document.is_request else Request()
        reply = ports[0].reply
        steps, calls = [reply.calls if reply else []], list(request.parts(CallPart))
        for earlier, turn in zip([None, *request.turns], request.turns, strict=False):
            steps += [[]] if earlier is None or earlier.role != "assistant" else []
            steps[-1] = steps[-1] + [part for part in turn.parts if isinstance(part, CallPart)]
        calls += steps[0]
        self.has_calls |= bool(calls)
        self.has_parallel_calls |= any(len(step) > 1 for step in steps)
        self.lacks_ids |= any(not call.id for call in calls)
        self._note({"arguments-bytes": max(map(arguments_bytes, calls))} if calls else {})
        if (choice := request.choice) or "parallel" in request.settings:
            names = f" ({', '.join(choice.names)})" if choice and choice.names else ""
            serial = ", one call at a time" if request.settings.get("parallel") is False else ""
            label = (choice.mode if choice else "auto") + names + serial
            if label not in self.choices and len(self.choices) < _CHOICES_KEPT:
                self.choices[label] = {port.name: _spelled_choice(port) for port in ports}


def _spelled_choice(port: Port) -> str:
    """The fields that the choice and the parallel switch add to the converted request."""
    request, write = port.scene.request, port.scene.dialect.write
    parallel = {key: value for key, value in request.settings.items() if key == "parallel"}
    without = write(Request(tools=request.tools[:1]))
    written = write(Request(tools=request.tools[:1], choice=request.choice, settings=parallel))
    added = {key: value for key, value in written.items() if key not in without}
    return compact(added)[1:-1]
