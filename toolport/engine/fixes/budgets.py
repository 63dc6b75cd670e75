"""Keeping as many tools strict as a request's budgets allow."""

from collections.abc import Callable
from typing import NamedTuple

from toolport.engine.checks.toolset import BUDGETS, budget_use, format_use, strict_tools
from toolport.engine.fixes.objects import tradable_nulls
from toolport.engine.fixes.request_edit import Changes, Done
from toolport.engine.rule import Hit
from toolport.engine.scene import Scene
from toolport.findings import DROPPED, REVERSIBLE
from toolport.schema.fingerprint import fingerprint

_UNLIMITED = 1 << 40


class Cost(NamedTuple):
    tools: int
    optional: int
    unions: int
    tradable: int  # unions that only add null, each of which can be an optional property instead

    def plus(self, other: "Cost") -> "Cost":
        return Cost(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))

    def over(self, most: "Cost") -> str | None:
        """The measure by which this cost is too high, even after trading."""
        trades = min(self.tradable, max(self.unions - most.unions, 0))
        if self.tools > most.tools:
            return "strict-tools"
        if self.optional > most.optional:
            return BUDGETS[0]
        return BUDGETS[1] if self.unions - trades > most.unions or self.optional + trades > most.optional else None


# No one order is best with two budgets, so a few are tried.
_ORDERS: tuple[Callable[[Cost], float], ...] = (
    lambda cost: cost.optional + cost.unions,
    lambda cost: cost.optional + 1.5 * (cost.unions - cost.tradable) + cost.tradable,
    lambda cost: 3 * cost.optional + cost.unions,
    lambda cost: cost.optional + 3 * cost.unions,
)


def _choose(costs: list[Cost], start: Cost, most: Cost) -> tuple[Cost, dict[int, str]]:
    """The total of the tools that stay strict, and why each of the others cannot."""

    def greedy(order: Callable[[Cost], float]) -> tuple[Cost, dict[int, str]]:
        total, left_out = start, {}
        for index in sorted(range(len(costs)), key=lambda index: order(costs[index])):
            if measure := total.plus(costs[index]).over(most):
                left_out[index] = measure
            else:
                total = total.plus(costs[index])
        return total, left_out

    return min(map(greedy, _ORDERS), key=lambda result: len(result[1]))


def fit_budgets(scene: Scene, hits: list[Hit]) -> Changes:
    actives = {a.case.limit[0]: a for a in scene.actives if a.fixes and a.case.fix == "fit-budgets" and a.case.limit}
    limits = {measure: active.case.limit[1] for measure, active in actives.items() if active.case.limit}
    most = Cost(*(limits.get(measure, _UNLIMITED) for measure in ("strict-tools", *BUDGETS)), 0)  # type: ignore[call-arg]
    # Ties go by the schema, so that reordering or renaming tools does not change which ones stay strict.
    tools = sorted(strict_tools(scene), key=lambda declared: (fingerprint(declared.written.schema), declared.name))
    costs = [
        Cost(
            1,
            budget_use(declared, BUDGETS[0]),
            budget_use(declared, BUDGETS[1]),
            len(tradable_nulls(declared.port.tree.nodes)) if declared.port and declared.port.tree else 0,
        )
        for declared in tools
    ]
    start = Cost(0, format_use(scene, BUDGETS[0]), format_use(scene, BUDGETS[1]), 0)
    whole = start
    for cost in costs:
        whole = whole.plus(cost)
    figures = dict(zip(("strict-tools", *BUDGETS), whole, strict=False))
    total, left_out = _choose(costs, start, most)
    trades = total.unions - most.unions

    def hit_for(measure: str, index: int) -> Hit:
        tool = tools[index].tool
        return Hit(actives[measure], tool, "strict", tool.where("strict"), {"figure": figures[measure]})

    for index, declared in enumerate(tools):
        if index in left_out:
            scene.relax(declared, hit_for(left_out[index], index))
        elif trades > 0 and costs[index].tradable:
            scene.port(declared, trades, hit_for(BUDGETS[1], index))
            trades -= costs[index].tradable
    if left_out or total.unions > most.unions:
        yield from (Done(hit, DROPPED if left_out else REVERSIBLE) for hit in hits)
