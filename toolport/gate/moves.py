"""Finding each of the baseline's problems again, where it was or where it has moved to."""

from functools import cached_property

from toolport.gate.pairing import Score, likeness, ranked_pairs
from toolport.gate.renames import renamed_tools
from toolport.gate.state import FileState, how_worse
from toolport.gate.tally import Tally
from toolport.gate.trails import Outline, is_below, names_in, place_of, within_definition
from toolport.record import record


def match_problems(old: FileState, new: FileState) -> tuple[list[Tally], list[Tally]]:
    """The old problems and the new, each with how much of it is matched."""
    olds = {key: Tally(key, problem) for key, problem in old.problems.items()}
    news = {key: Tally(key, problem) for key, problem in new.problems.items()}
    old_names = renamed_tools(old, new)
    old_problems = old.problems_by_tool()
    for tool, problems in new.problems_by_tool().items():
        old_name = old_names.get(tool, tool)
        before = [olds[key] for key in old_problems.get(old_name, ())]
        _ToolMatch(old, old_name, before, new, tool).match([news[key] for key in problems])
    return list(olds.values()), list(news.values())


def _by_kind(tallies: list[Tally]) -> dict[tuple[str, str, str], list[Tally]]:
    """Only problems of one target, rule and keyword can be each other."""
    kinds: dict[tuple[str, str, str], list[Tally]] = {}
    for tally in tallies:
        kinds.setdefault((tally.key.target, tally.key.rule, place_of(tally.key.where).keyword), []).append(tally)
    return kinds


def _join(old: Tally, new: Tally, count: int) -> None:
    old.matched += count
    new.matched += count
    old.taken.update(dict.fromkeys(new.trails, count))
    new.before = new.before or old


def _match_in_place(olds: list[Tally], news: list[Tally]) -> None:
    by_where = {old.key.where: old for old in olds}
    for new in news:
        if old := by_where.get(new.key.where):
            _join(old, new, min(old.problem.count, new.problem.count))


def _match_by_trail(olds: list[Tally], news: list[Tally]) -> None:
    """A definition's problem stands on each trail to it, so one finding may answer to several."""
    by_trail: dict[str, list[Tally]] = {}
    for old in olds:
        for trail in old.trails:
            by_trail.setdefault(trail, []).append(old)
    for new in news:
        matched_already = new.matched
        most_on_a_trail = 0
        for trail in new.trails:
            wanted = new.problem.count - matched_already
            for old in by_trail.get(trail, ()):
                count = min(wanted, old.problem.count - old.taken[trail])
                if count > 0:
                    wanted -= count
                    old.taken[trail] += count
                    old.matched += count
                    new.before = new.before or old
            most_on_a_trail = max(most_on_a_trail, new.problem.count - matched_already - wanted)
        new.matched += most_on_a_trail


@record()
class _ToolMatch:
    """One tool, before and now."""

    old_file: FileState
    old_name: str
    olds: list[Tally]
    new_file: FileState
    new_name: str

    def match(self, news: list[Tally]) -> None:
        """The surest evidence goes first."""
        old_kinds = _by_kind(self.olds)
        for kind, alike in _by_kind(news).items():
            olds = old_kinds.get(kind, [])
            _match_in_place(olds, alike)
            _match_by_trail(olds, alike)
            self._match_renamed(olds, alike)
            if self.old_name not in self.old_file.parameters:
                self._match_copies(alike)

    @cached_property
    def _old_outline(self) -> Outline | None:
        return self.old_file.outline(self.old_name)

    @cached_property
    def _outline(self) -> Outline | None:
        return self.new_file.outline(self.new_name)

    def _match_renamed(self, olds: list[Tally], news: list[Tally]) -> None:
        come = [new for new in news if new.unmatched and place_of(new.key.where).in_schema]
        gone = [old for old in olds if come and old.unmatched and self._has_lost_its_place(old)]
        for old, new in ranked_pairs(gone, come, self._likelihood):
            if count := min(old.unmatched, new.unmatched):
                _join(old, new, count)

    def _has_lost_its_place(self, old: Tally) -> bool:
        """A parameter that is still there was mended, and that pays for nothing."""
        if not place_of(old.key.where).in_schema or old.trails == [""]:
            return False
        return self._outline is None or not any(self._outline.has(trail) for trail in old.trails)

    def _likelihood(self, old: Tally, new: Tally) -> Score | None:
        old_trail, new_trail = old.trails[0], new.trails[0]
        old_names, new_names = names_in(old_trail), names_in(new_trail)
        keeps_its_name = old_names[-1:] == new_names[-1:]
        were_there = self.old_file.parameters.get(self.old_name)
        if were_there is not None and were_there.issuperset(new_names) and not keeps_its_name:
            return None  # a parameter that was there all along has gone bad
        reads_the_same = False
        if self._old_outline and self._outline:
            reads_the_same = bool(self._old_outline.texts_at(old_trail) & self._outline.texts_at(new_trail))
        is_no_worse = not how_worse(old.problem, new.problem)
        was_reference = any(is_below(new_trail, trail) for trail in self._old_references)
        names_alike = likeness(" ".join(old_names), " ".join(new_names))
        return is_no_worse, keeps_its_name, was_reference, reads_the_same, names_alike

    @cached_property
    def _old_references(self) -> list[str]:
        """The trails at which the old problems show a `$ref`."""
        places = (place_of(old.key.where) for old in self.olds)
        return [place.trail for place in places if place.keyword == "$ref"]

    def _match_copies(self, news: list[Tally]) -> None:
        """The first release recorded no uses. So the copies of an inlined definition are known by their shape."""
        originals = [new for new in news if new.before]
        for original, copy in ranked_pairs(originals, [new for new in news if new.unmatched], self._as_copy):
            if original.before and not copy.before:
                _join(original.before, copy, min(original.matched, copy.unmatched))

    def _as_copy(self, original: Tally, copy: Tally) -> Score | None:
        if original.before is None or self._outline is None:
            return None
        original_trail, trail = original.trails[0], copy.trails[0]
        endings = [trail.removeprefix(above) for above in self._old_references if is_below(trail, above)]
        in_definition = within_definition(original.before.trails[0])
        if in_definition is not None and (endings or not self._old_references):
            endings.append(in_definition)
        for ending in endings:
            if trail.endswith(ending) and original_trail.endswith(ending):
                shapes = self._outline.shapes_at(trail.removesuffix(ending))
                if shapes & self._outline.shapes_at(original_trail.removesuffix(ending)):
                    return ()
        return None
