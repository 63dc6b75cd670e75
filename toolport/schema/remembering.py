"""A request's schemas come again, on the next line of a log or the next turn of an agent."""

from collections.abc import Callable, Hashable
from typing import Concatenate, ParamSpec, TypeVar, cast

from toolport import limits
from toolport.schema.written import WrittenSchema
from toolport.values import unpacked

ResultT = TypeVar("ResultT")
Others = ParamSpec("Others")

# Bytes of packed schemas, for each function. What is made of a schema takes ten or twenty times as much.
_ROOM = limits.MEGABYTE
_LARGEST = _ROOM // 6
_ENTRY_OVERHEAD = 200


def remembering(
    work: Callable[Concatenate[WrittenSchema, Others], ResultT],
) -> Callable[Concatenate[WrittenSchema, Others], ResultT]:
    """The function, with its results kept by the schema's content and by its other, positional arguments.

    It is given a copy, so nothing that is kept holds the caller's values. Nobody may change a result.
    """
    results: dict[Hashable, ResultT] = {}
    used = 0

    def recall(written: WrittenSchema, /, *others: Others.args, **named: Others.kwargs) -> ResultT:
        nonlocal results, used
        content = written.content
        if named:
            return work(written, *others, **named)
        if len(content) > _LARGEST:
            if (work, others) not in written.results:
                written.results[work, others] = work(written, *others, **named)
            return cast("ResultT", written.results[work, others])
        key = content, written.openapi, written.strict, others
        kept = results  # another thread may start afresh meanwhile
        if key not in kept:
            kept[key] = work(written._replace(schema=unpacked(content)), *others, **named)
            used += len(content) + _ENTRY_OVERHEAD
            if used > _ROOM:
                results, used = {}, 0
        return kept[key]

    return recall
