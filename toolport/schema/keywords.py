"""What JSON Schema's keywords are for."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TYPES = _words("object array string number integer boolean null")
DEFINITIONS = ("$defs", "definitions")
UNIONS = ("anyOf", "oneOf")

# Keywords that hold subschemas: by name, in a list, or just one.
NAMED = _words("properties patternProperties dependentSchemas $defs definitions")
LISTED = _words("anyOf oneOf allOf prefixItems")
SINGLE = _words(
    "items additionalItems additionalProperties unevaluatedItems unevaluatedProperties "
    "contains propertyNames not if then else contentSchema"
)
HOLDERS = NAMED | LISTED | SINGLE
# Here a boolean reads as a switch, so it stays a boolean.
SWITCHES = _words("additionalProperties additionalItems unevaluatedItems unevaluatedProperties")
# Subschemas that test a value instead of describing its shape.
ASIDES = HOLDERS - _words("properties $defs definitions anyOf oneOf allOf prefixItems items additionalProperties")
CONDITIONS = _words("not if then else dependentSchemas dependencies")

BY_TYPE = {
    "object": _words(
        "properties required additionalProperties patternProperties propertyNames minProperties maxProperties "
        "dependentRequired dependentSchemas dependencies unevaluatedProperties"
    ),
    "array": _words(
        "items prefixItems additionalItems minItems maxItems uniqueItems contains minContains maxContains "
        "unevaluatedItems"
    ),
    "string": _words("minLength maxLength pattern"),
    "number": _words("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
}
TYPE_OF = {keyword: kind for kind, keywords in BY_TYPE.items() for keyword in keywords}

# Everything else, known or not, is an annotation: no value is refused because of it.
CONSTRAINTS = frozenset(TYPE_OF) | _words(
    "type enum const anyOf oneOf allOf not if then else $ref $dynamicRef $recursiveRef nullable format"
)
ANNOTATIONS = _words(
    "title description default examples example deprecated readOnly writeOnly $comment $schema $id id $anchor "
    "$dynamicAnchor $recursiveAnchor $vocabulary contentEncoding contentMediaType contentSchema discriminator "
    "propertyOrdering"
)
KNOWN = CONSTRAINTS | ANNOTATIONS | frozenset(DEFINITIONS)

FORMATS = _words(
    "date-time date time duration email idn-email hostname idn-hostname ipv4 ipv6 uri uri-reference iri "
    "iri-reference uuid uri-template json-pointer relative-json-pointer regex"
)
