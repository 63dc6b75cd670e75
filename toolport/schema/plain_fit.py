"""Most schemas are plain, and most calls are valid or make a plain slip, which takes no validator to tell."""

from toolport.schema.keywords import DEFINITIONS
from toolport.schema.problems import REQUIRED, UNKNOWN_KEY, Problem, unmet
from toolport.values import Json, Object, among, listed, mapping

# OpenAPI's subset spells them in capitals.
_TYPE_NAMES = {
    dict: ("object", "OBJECT"),
    list: ("array", "ARRAY"),
    str: ("string", "STRING"),
    bool: ("boolean", "BOOLEAN"),
    int: ("integer", "number", "INTEGER", "NUMBER"),
    float: ("number", "NUMBER"),
    type(None): ("null",),
}
_ANNOTATIONS = frozenset(("description", "title", "default", "examples", "format", "$schema"))
_FORBID_NOTHING = _ANNOTATIONS | {"nullable", "propertyOrdering", "property_ordering", "strict"}
_MOST_SLIPS = 10  # the validator cuts a long list short
_MOST_REFERENCES = 50  # followed for one value; a schema can make their number grow without end


def plainly_fits(schema: Object, value: Json) -> bool:
    """True only if a validator would find nothing."""
    return _Glance(schema).fits(schema, value)


def plain_problems(schema: Json, value: Json) -> list[Problem] | None:
    """Just what a validator would find in a call's arguments, or None if it takes one to tell."""
    if not isinstance(schema, dict) or schema.get("type") not in _TYPE_NAMES[dict] or not isinstance(value, dict):
        return None
    if "properties" not in schema and any(isinstance(held, dict) for held in schema.values()):
        return None  # its parameters may be written straight into it
    glance = _Glance(schema)
    problems: list[Problem] = []
    for keyword in schema:
        if keyword in _FORBID_NOTHING or keyword in DEFINITIONS or glance.passes(schema, keyword, value):
            continue
        slips = _slips(glance, keyword, value)
        if not slips:
            return None
        problems += slips
    return problems if len(problems) <= _MOST_SLIPS else None


def _slips(glance: "_Glance", keyword: str, arguments: Object) -> list[Problem] | None:
    """Parameters that are missing, unknown or of another type, if nothing else can be wrong under this keyword."""
    wanted, declared = glance.root[keyword], glance.root.get("properties", {})
    if keyword == "required" and isinstance(wanted, list) and all(isinstance(name, str) for name in wanted):
        return [Problem((name,), REQUIRED) for name in dict.fromkeys(wanted) if name not in arguments]
    if keyword == "additionalProperties" and wanted is False and isinstance(declared, dict):
        return [Problem((name,), UNKNOWN_KEY) for name in arguments if name not in declared]
    if keyword == "properties" and isinstance(wanted, dict):
        unfit = [name for name, child in wanted.items() if not glance.property_fits(child, name, arguments)]
        if all(_is_of_another_type(wanted[name], arguments.get(name)) for name in unfit):
            return [unmet((name,), "type", wanted[name]["type"], arguments[name]) for name in unfit]
    return None


def _is_of_another_type(schema: Json, value: Json) -> bool:
    """Null is left to the validator, and so is a float, which may be a whole number."""
    if not isinstance(schema, dict) or schema.keys() - _ANNOTATIONS != {"type"} or type(value) not in (str, int, bool):
        return False
    return schema["type"] in ("string", "number", "integer", "boolean", "array", "object")


class _Glance:
    """True only where a validator would find nothing. False says nothing: the schema may just have other keywords."""

    def __init__(self, root: Object) -> None:
        self.root = root
        self._references = 0

    def fits(self, schema: Json, value: Json) -> bool:
        if not isinstance(schema, dict):
            return False
        return all(self.passes(schema, keyword, value) for keyword in schema.keys() - _FORBID_NOTHING)

    def property_fits(self, schema: Json, name: str, holder: Object) -> bool:
        if name in holder:
            return self.fits(schema, holder[name])
        return isinstance(schema, dict) and schema.get("required") is not True  # as draft 3 spells it

    def passes(self, schema: Object, keyword: str, value: Json) -> bool:
        wanted = schema[keyword]
        match keyword:
            case "type" if isinstance(wanted, str):
                return wanted in _TYPE_NAMES.get(type(value), ())
            case "type":
                return any(name in listed(wanted) for name in _TYPE_NAMES.get(type(value), ()))
            case "properties" if isinstance(value, dict) and isinstance(wanted, dict):
                return all(self.property_fits(child, name, value) for name, child in wanted.items())
            case "required" if isinstance(value, dict) and isinstance(wanted, list):
                return all(isinstance(name, str) and name in value for name in wanted)
            case "additionalProperties" if isinstance(value, dict):
                declared = schema.get("properties", {})
                return wanted is True or (isinstance(declared, dict) and value.keys() <= declared.keys())
            case "items" if isinstance(value, list):
                return all(self.fits(wanted, item) for item in value) and isinstance(wanted, dict)
            case "enum" if isinstance(value, str) and isinstance(wanted, list):
                return value in wanted
            case "const":
                return among(value, [wanted])
            case "anyOf" if isinstance(wanted, list):
                return any(self.fits(branch, value) for branch in wanted)
            case "allOf" if isinstance(wanted, list):
                return all(self.fits(branch, value) for branch in wanted)
            case "minimum" if type(value) in (int, float) and type(wanted) in (int, float):
                return bool(value >= wanted)
            case "maximum" if type(value) in (int, float) and type(wanted) in (int, float):
                return bool(value <= wanted)
            case "minItems" | "minLength" if isinstance(value, list | str) and type(wanted) is int:
                return len(value) >= wanted
            case "maxItems" | "maxLength" if isinstance(value, list | str) and type(wanted) is int:
                return len(value) <= wanted
            case "$ref" if isinstance(wanted, str):
                self._references += 1
                return self._references <= _MOST_REFERENCES and self.fits(self._definition(wanted), value)
        return False

    def _definition(self, reference: str) -> Json:
        """None unless it is one of the root's, under a name that needs no escape."""
        section, _, name = reference.removeprefix("#/").partition("/")
        if not reference.startswith("#/") or section not in DEFINITIONS or not name.isidentifier():
            return None
        return mapping(self.root.get(section)).get(name)
