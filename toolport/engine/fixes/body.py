"""Fixes to a request's body as it was written, for a port to its own wire format."""

from toolport.engine.fixes.request_edit import Changes, Done, shown
from toolport.engine.rule import Hit
from toolport.engine.scene import Scene
from toolport.engine.selectors import places
from toolport.findings import DROPPED, EXACT
from toolport.values import camel, steps


def remove_field(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        key = hit.subject.key(hit.key)
        value = hit.subject.raw.pop(key, None)
        yield Done(hit, hit.active.case.fix_argument or (EXACT if value is None else DROPPED), shown(value, key))


def set_field(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        hit.subject.raw.update(hit.active.case.fix_argument)
        yield Done(hit, EXACT, None, hit.active.case.fix_argument)


def respell(scene: Scene, hits: list[Hit]) -> Changes:
    """The reader understood it, so the writer can say it properly."""
    for hit in hits:
        scene.rewritten.add(camel(steps(hit.pointer)[0]))
        yield Done(hit, EXACT)


def drop_earliest(scene: Scene, hits: list[Hit]) -> Changes:
    for hit in hits:
        case = hit.active.case
        assert case.limit
        key, most = case.limit
        marked = [place for path in case.paths for place in places(scene.body, path, False) if place.raw.get(key)]
        for place in marked[:-most]:
            yield Done(hit._replace(pointer=place.where(key)), DROPPED, place.raw.pop(key))
