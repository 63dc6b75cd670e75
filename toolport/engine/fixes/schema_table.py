"""Every schema fix by name, in the phases that they run in.

Order matters: inline before merging `allOf`; merge before closing; turn `const` into `enum` before aliasing;
encode before making keys required; measure limits last.
"""

from collections.abc import Callable

from toolport.engine.fixes import collections, combinators, encoding, enums, keywords, objects, references, roots
from toolport.engine.fixes.edit import Edit, Outcome
from toolport.schema.node import Node

SchemaFix = Callable[[Edit, Node, str | None], Outcome]

_PHASES: list[dict[str, SchemaFix]] = [
    {"wrap-properties": keywords.wrap_properties},
    {"repair": keywords.repair},
    {"spell-out-nullable": keywords.spell_out_nullable},
    {"forget-ref": references.forget},
    {"hoist-refs": references.hoist},
    {"inline-refs": references.inline},
    {"unroll-recursion": references.unroll},
    {"plain-root": roots.plain_root},
    {"object-root": roots.object_root},
    {"merge-all-of": combinators.merge_all_of},
    {"one-of-to-any-of": combinators.one_of_to_any_of},
    {"to-json-text": encoding.to_text, "cut-deep": encoding.cut_deep},
    {"close-unevaluated": keywords.close_unevaluated, "const-to-enum": keywords.const_to_enum},
    {"distribute": combinators.distribute},
    {"infer-type": objects.infer_type, "type-from-members": enums.type_from_members},
    {"type-as-object": objects.type_as_object},
    {"alias": enums.alias, "keep-fitting-members": enums.keep_fitting},
    {"lower-tuple": collections.lower_tuple},
    {"map-to-pairs": collections.map_to_pairs},
    {
        "describe": keywords.to_description,
        "remove": keywords.remove,
        "lower-to": keywords.set_keywords,
        "inclusive-bound": keywords.inclusive_bound,
        "range-to-enum": keywords.range_to_enum,
        "split-types": combinators.split_types,
        "boolean-to-object": keywords.boolean_to_object,
    },
    {"declare-required": keywords.declare_required, "add-items": keywords.add_items},
    {"close": objects.close},
    {"require-all": objects.require_all, "add-properties": keywords.add_properties},
    {"isolate-ref": references.isolate, "push-into-branches": combinators.push_everything},
    {"rename-keys": roots.rename_keys},
    {"hoist-deep": references.hoist_deep, "describe-largest-enum": keywords.describe_largest_enum},
]

SCHEMA_FIXES = {name: (phase, fix) for phase, fixes in enumerate(_PHASES) for name, fix in fixes.items()}
# Until these are done, a reference may point into something that is not yet a schema.
LAST_REPAIR = SCHEMA_FIXES["repair"][0]
