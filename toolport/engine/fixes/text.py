"""The last resort: carrying a value as JSON text."""

from toolport.engine.fixes.edit import Edit, Outcome
from toolport.findings import LOOSENED
from toolport.schema.describe import say
from toolport.schema.keywords import DEFINITIONS
from toolport.schema.node import NO_LITERAL, Marks, Node, below, export
from toolport.values import Json, compact, mapping, steps

_LONGEST_DEFINITION = 1500


def _original(edit: Edit, node: Node) -> Json:
    """The schema in the user's terms. Once parts of it are encoded, only the user's own copy still is."""
    if not any(inner.marks for inner in below(node)):
        return export(node)
    found = edit.tree.raw
    for key in steps(node.origin):
        found = found[int(key)] if isinstance(found, list) else mapping(found).get(key)
    return found


def as_text(edit: Edit, node: Node) -> Outcome:
    """Replace a node with a string that holds the value, and say in its description what the value is."""
    left_out = ("description", "title", *DEFINITIONS)
    schema = {key: value for key, value in mapping(_original(edit, node)).items() if key not in left_out}
    target = edit.tree.resolved(node)
    if target is not node and len(compact(export(target))) <= _LONGEST_DEFINITION and edit.tree.afford(target):
        schema = mapping(_original(edit, target))
    kinds = [kind for kind in target.types if kind != "array"]
    for key in [key for key in node if key not in left_out or (key in DEFINITIONS and node is not edit.tree.root)]:
        del node[key]
    node.literal, node.marks = NO_LITERAL, None
    edit.reshape(node)
    edit.ledger.absorb(node.origin, LOOSENED)
    if edit.keep_calls and not edit.strict:
        node.update({"type": kinds[0]} if len(kinds) == len(target.types) == 1 else {})
        say(node, f"Follows this schema: {compact(schema)}")
    else:
        node["type"], node.marks, edit.has_marks = "string", Marks("text"), True
        say(
            node,
            f"JSON text of a value that follows this schema: {compact(schema)}"
            if schema
            else "JSON text of any value.",
        )
    return LOOSENED
