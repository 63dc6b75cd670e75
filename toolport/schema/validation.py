"""Arguments against a schema, with errors that a model can act on. No schema can make this hang or fetch."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from math import prod
from typing import Any

import regex
from jsonschema import Draft7Validator, Draft202012Validator, ValidationError, validators
from jsonschema.exceptions import best_match
from referencing import Registry
from referencing.exceptions import Unresolvable

from toolport import limits
from toolport.schema.node import Node, export, load
from toolport.schema.tree import Tree
from toolport.values import Json, compact, listed

_MOST_ERRORS = 20
_STOCK: Any = Draft202012Validator.VALIDATORS
_deadline: ContextVar[float] = ContextVar("deadline")

_MUST = {
    "enum": "be one of {}",
    "const": "be {}",
    "minimum": "be at least {}",
    "maximum": "be at most {}",
    "exclusiveMinimum": "be greater than {}",
    "exclusiveMaximum": "be less than {}",
    "multipleOf": "be a multiple of {}",
    "minLength": "have at least {} characters",
    "maxLength": "have at most {} characters",
    "minItems": "have at least {} items",
    "maxItems": "have at most {} items",
    "minProperties": "have at least {} keys",
    "maxProperties": "have at most {} keys",
    "pattern": "match the pattern {}",
    "uniqueItems": "have no repeated items",
    "anyOf": "match one of {}",
    "oneOf": "match exactly one of {}",
    "not": "not match {}",
}


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> Any:
    """None for a pattern that cannot be compiled, or whose repeats would unroll into gigabytes."""
    grouped, single = (re.findall(before + r"\{(\d{1,12})", pattern) for before in (r"\)", r"[^)]"))
    if prod(max(int(count), 1) for count in grouped) * max(sum(map(int, single)), 1) > limits.PATTERN_REPEATS:
        return None
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError, OverflowError, ValueError):
        return None


def _check_time() -> None:
    if time.monotonic() > _deadline.get():
        raise TimeoutError


def _exactly(texts: Iterable[str]) -> str:
    """A pattern for these texts and no others."""
    return rf"\A(?:{'|'.join([*map(re.escape, texts), '(?!)'])})\Z"


def _matches(pattern: str, text: str) -> bool:
    _check_time()
    compiled = _compiled(pattern)
    return compiled is None or compiled.search(text, timeout=limits.PATTERN_SECONDS) is not None


def _pattern(validator: Any, pattern: str, instance: Json, schema: Json) -> Iterator[ValidationError]:
    if isinstance(instance, str) and not _matches(pattern, instance):
        yield ValidationError("does not match")


def _guarded(keyword: str) -> Callable[..., Any]:
    """A stock keyword that also respects OpenAPI's `nullable`, and the deadline."""

    def check(validator: Any, value: Json, instance: Json, schema: Json) -> Any:
        _check_time()
        if instance is None and schema.get("nullable") is True:
            return ()
        return _STOCK[keyword](validator, value, instance, schema)

    return check


_Validator: Any = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator,
    {
        **{keyword: _guarded(keyword) for keyword in ("type", "enum", "const", "anyOf", "oneOf", "allOf", "$ref")},
        "pattern": _pattern,
        "dependencies": Draft7Validator.VALIDATORS["dependencies"],
    },
)


def _keys(value: Json) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys(child)


class Checker:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._has_key_patterns = any("patternProperties" in node for node in tree.nodes)
        self._validator = _Validator(export(tree.root), registry=Registry())

    def errors(self, value: Json) -> list[str]:
        _deadline.set(time.monotonic() + limits.VALIDATION_SECONDS)
        try:
            validator = self._for_keys_of(value) if self._has_key_patterns else self._validator
            found = list(islice(validator.iter_errors(value), _MOST_ERRORS))
            return list(dict.fromkeys(sentence for error in found for sentence in _worded(error)))
        except TimeoutError:
            return ["The arguments could not be checked: a pattern or reference in the schema takes too long on them."]
        except (RecursionError, Unresolvable, ArithmeticError, re.error, TypeError, AttributeError):
            # The last three come from jsonschema, on broken schemas under keywords that it alone walks.
            return ["The arguments could not be checked: the schema cannot be evaluated on them."]

    def fits(self, node: Node, value: Json) -> bool:
        """Whether a value fits one node of the tree."""
        _deadline.set(time.monotonic() + limits.VALIDATION_SECONDS)
        try:
            return bool(self._validator.evolve(schema=export(node)).is_valid(value))
        except (TimeoutError, Unresolvable, ArithmeticError, re.error):
            return False

    def _for_keys_of(self, value: Json) -> Any:
        """jsonschema runs key patterns with no time limit, so it is given the keys that match instead."""
        keys = sorted(set(_keys(value)))
        copy = Tree(None, load(export(self._tree.root)))
        for node in copy.nodes:
            if "patternProperties" in node:
                node["patternProperties"] = {
                    f"(?#{index}){_exactly(key for key in keys if _matches(pattern, key))}": schema
                    for index, (pattern, schema) in enumerate(node["patternProperties"].items())
                }
        return _Validator(export(copy.root), registry=Registry())


def argument_path(route: list[str | int]) -> str:
    text = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in route)
    return text.removeprefix(".") or "The arguments"


def _short(value: Json, longest: int) -> str:
    text = compact(value)
    return text if len(text) <= longest else text[: longest - 3] + "..."


def _worded(error: Any) -> Iterator[str]:
    if error.validator in ("anyOf", "oneOf") and error.context:
        # With one branch of the value's own type, that branch's complaint is the useful one.
        ruled_out = {
            cause.schema_path[0]
            for cause in error.context
            if cause.schema_path and cause.validator == "type" and not cause.path
        }
        causes = [cause for cause in error.context if cause.schema_path and cause.schema_path[0] not in ruled_out]
        if len({cause.schema_path[0] for cause in causes}) == 1:
            yield from _worded(best_match(causes))
            return
    route, keyword, wanted = list(error.absolute_path), error.validator, error.validator_value
    if keyword == "required":
        yield from (f"{argument_path([*route, name])} is required." for name in wanted if name not in error.instance)
    elif keyword == "additionalProperties" and "patternProperties" not in error.schema:
        extra = [name for name in error.instance if name not in error.schema.get("properties", ())]
        yield from (f"{argument_path([*route, name])} is not a known key; leave it out." for name in extra)
    elif keyword == "type" or keyword in _MUST:
        need = (
            "be of type " + " or ".join(listed(wanted))
            if keyword == "type"
            else _MUST[keyword].format(_short(wanted, 300))
        )
        yield f"{argument_path(route)} must {need}; got {_short(error.instance, 80)}."
    else:
        yield f"{argument_path(route)}: {error.message[:300]}."
