"""What is wrong with a value, in words that a model can act on. They never cite a schema's references."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from toolport.schema.equality import value_key
from toolport.values import Json, compact, listed

Route = tuple[str | int, ...]
ARGUMENTS = "The arguments"
NOT_QUOTED: Final = object()
REQUIRED = "is required"
UNKNOWN_KEY = "is not a known key; leave it out"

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
    "oneOf": "match exactly one of its alternatives, not several",
    "not": "not match {}",
    "contains": "have an item that matches {}",
}


class Problem(NamedTuple):
    route: Route
    complaint: str  # the sentence, less its subject
    got: Json = NOT_QUOTED
    keyword: str | None = None
    text_route: Route | None = None  # of the JSON text that `route` is inside

    def sentence(self, whole: str = ARGUMENTS) -> str:
        """`whole` is what to call the value itself."""
        subject = _path(self.route) or whole
        if self.text_route is not None:
            text = f"JSON text in {_path(self.text_route) or whole.lower()}"
            subject = f"{subject}, in the {text}," if self.route else f"The {text}"
        got = "" if self.got is NOT_QUOTED else f"; got {_short(self.got, 80)}"
        return f"{subject} {self.complaint}{got}."


class UnionFailure(NamedTuple):
    """No branch fits. Why not is worked out on demand, since most such failures are never shown."""

    errors_by_branch: Callable[[], list[list[Any]]]


def problems_of(error: Any, above: Route = ()) -> list[Problem]:
    """One of jsonschema's errors, as what to change."""
    route = (*above, *error.path)
    keyword, wanted, value = error.validator, error.validator_value, error.instance
    if isinstance(wanted, UnionFailure):
        return _union_problems(_branches(wanted), route, value)
    if keyword in ("required", "dependentRequired", "dependencies"):
        return [Problem((*route, name), REQUIRED) for name in _missing(wanted, value)]
    if keyword == "additionalProperties" and "patternProperties" not in error.schema:
        declared = error.schema.get("properties", ())
        return [Problem((*route, name), UNKNOWN_KEY) for name in value if name not in declared]
    if keyword == "propertyNames":
        [reason, *_] = problems_of(error.context[0])
        return [Problem(route, f"has the key {_short(error.context[0].instance, 80)}, which {reason.complaint}")]
    if keyword == "type" or keyword in _MUST:
        return [unmet(route, keyword, wanted, value)]
    return [Problem(route, f"is not valid: {error.message[:300]}")]


def _path(route: Route) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in route).removeprefix(".")


def _short(value: Json, longest: int) -> str:
    text = compact(value)
    return text if len(text) <= longest else text[: longest - 3] + "..."


def _missing(wanted: Json, value: Json) -> list[str]:
    """`wanted` is a list of names, or such lists by the key that brings each into force."""
    if isinstance(wanted, dict):
        wanted = [name for key, names in wanted.items() if key in value and isinstance(names, list) for name in names]
    return [name for name in wanted if name not in value]


def unmet(route: Route, keyword: str, wanted: Json, value: Json) -> Problem:
    if keyword == "type":
        demand = "be of type " + " or ".join(listed(wanted))
    elif keyword in ("not", "contains") and '"$ref"' in compact(wanted):
        demand = _MUST[keyword].format(f"what the schema {'rules out' if keyword == 'not' else 'asks for'}")
    else:
        demand = _MUST[keyword].format(_short(wanted, 300))
    return Problem(route, f"must {demand}", value, keyword)


def _branches(failure: UnionFailure) -> list[list[Any]]:
    """Each branch's errors. A branch that is only another union counts as that union's branches."""
    branches = []
    for errors in failure.errors_by_branch():
        first = errors[0]
        if len(errors) == 1 and not first.path and isinstance(first.validator_value, UnionFailure):
            branches += _branches(first.validator_value)
        else:
            branches.append(errors)
    return branches


def _union_problems(branches: list[list[Any]], route: Route, value: Json) -> list[Problem]:
    """The problems of the branch that was most likely meant, or else what chooses between the branches."""
    of_its_type = [errors for errors in branches if not any(map(_is_wrong_type, errors))]
    if branches and not of_its_type:
        types = [listed(error.validator_value) for errors in branches for error in errors if _is_wrong_type(error)]
        return [unmet(route, "type", list(dict.fromkeys(name for names in types for name in names)), value)]
    tags = [next(filter(_is_wrong_tag, errors), None) for errors in of_its_type]
    tagged_right = [errors for errors, tag in zip(of_its_type, tags, strict=True) if tag is None]
    if not tagged_right and len(tags) > 1 and (choice := _choice_of_tags(tags, route)):
        return [choice]
    closest = min(tagged_right or of_its_type, key=len, default=[])
    problems = [problem for error in closest for problem in problems_of(error, route)]
    return problems or [Problem(route, "must match one of its alternatives", value)]


def _is_wrong_type(error: Any) -> bool:
    return error.validator == "type" and not error.path


def _members(error: Any) -> list[Json]:
    return [error.validator_value] if error.validator == "const" else list(error.validator_value)


def _is_wrong_tag(error: Any) -> bool:
    """Whether the value, or a property with one possible value, says that another branch was meant."""
    if error.validator not in ("const", "enum"):
        return False
    return not error.path or (len(error.path) == 1 and len(_members(error)) == 1)


def _choice_of_tags(tags: list[Any], route: Route) -> Problem | None:
    first = tags[0]
    if any(tag.path != first.path for tag in tags):
        return None
    members = {value_key(member): member for tag in tags for member in _members(tag)}
    return unmet((*route, *first.path), "enum", list(members.values()), first.instance)
