"""Calls between the original's terms and the translation's, checked against the original schema."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from toolport.errors import InputError
from toolport.model import Call, Format, Tool
from toolport.record import record
from toolport.schema.problems import ARGUMENTS, Problem
from toolport.schema.remembering import remembering
from toolport.schema.repair import upgrade
from toolport.schema.repeats import repeated_key_complaints
from toolport.schema.tree import Tree
from toolport.schema.written import NO_PARAMETERS, WrittenSchema, read_tree
from toolport.sources.json_text import parse_embedded
from toolport.values import Json, compact, same, some

if TYPE_CHECKING:
    from toolport.schema.codec import Codec
    from toolport.schema.validation import Checker

CallFault = Literal["unknown-tool", "not-json", "invalid"]
_Name = tuple[str | None, str]  # a namespace and a name
_ANSWER = "The answer"


class RestoredCall(NamedTuple):
    call: Call
    fault: CallFault | None = None  # the kind of its first error


@remembering
def _checker(written: WrittenSchema) -> "Checker":
    from toolport.schema.validation import Checker  # jsonschema is slow to import

    tree = read_tree(written)
    upgrade(tree)
    return Checker(tree)


def _problems(written: WrittenSchema, value: Json) -> list[Problem]:
    from toolport.schema.plain_fit import plain_problems

    problems = plain_problems(NO_PARAMETERS if written.schema is None else written.schema, value)
    return _checker(written).problems(value) if problems is None else problems


def _sentences(problems: Iterable[Problem], whole: str = ARGUMENTS) -> list[str]:
    return list(dict.fromkeys(problem.sentence(whole) for problem in problems))


def argument_errors(written: WrittenSchema, arguments: Json) -> list[str]:
    return _sentences(_problems(written, arguments))


def _repeated_keys(given: object) -> list[Problem]:
    if not isinstance(given, str) or not given.strip():
        return []
    return [Problem((), complaint) for complaint in repeated_key_complaints(given)]


@record(frozen=True, eq=False, kw_only=True)
class _PortedSchema:
    written: WrittenSchema
    encoded_tree: Tree | None = None  # with none, values are the same on both sides

    @cached_property
    def codec(self) -> "Codec | None":
        if not self.encoded_tree:
            return None
        from toolport.schema.codec import Codec

        return Codec(self.encoded_tree)

    def problems(self, meant: Json) -> list[Problem]:
        """What the original schema has against a value."""
        return _problems(self.written, meant)

    def encode(self, meant: Json) -> Json:
        """A value that cannot be encoded stays as it is."""
        return self.encode_or_explain(meant)[0]

    def encode_or_explain(self, meant: Json) -> tuple[Json, list[Problem]]:
        if not self.codec:
            return meant, []
        from toolport.schema.codec import KeyClashError

        try:
            return self.codec.encode(meant), []
        except RecursionError:  # a union that holds itself
            return meant, []
        except KeyClashError as clash:
            return meant, [Problem((), f"must not have the key {compact(str(clash))}, which is another's new name")]

    def decode(self, sent: Json) -> tuple[Json, list[Problem]]:
        """The value as meant, and its problems in the terms that the model was shown."""
        if not self.codec:
            return sent, self.problems(sent)
        from toolport.schema.shown import as_shown
        from toolport.sources.objects import json_copy

        try:
            meant, faults = self.codec.decode(sent)
            meant = json_copy(meant)  # aliases are the tree's own values
            if faults:
                return meant, faults
            return meant, [shown for found in self.problems(meant) for shown in as_shown(self.codec, sent, found)]
        except (RecursionError, InputError):
            return sent, [Problem((), "must not be nested so deeply")]


@record(frozen=True, eq=False, kw_only=True)
class PortedTool(_PortedSchema):
    """One tool as the user declared it, and as it is sent."""

    name: str
    namespace: str | None
    sent: Tool

    @classmethod
    def unchanged(cls, tool: Tool) -> "PortedTool":
        written = WrittenSchema(tool.schema, tool.openapi, bool(tool.strict))
        return cls(name=tool.name, namespace=tool.namespace, written=written, sent=tool)

    def problems(self, meant: Json) -> list[Problem]:
        if problems := super().problems(meant):
            return problems
        root_marks = self.encoded_tree.root.marks if self.encoded_tree else None
        is_root_encoded = root_marks is not None and root_marks.form
        if isinstance(meant, dict) or is_root_encoded:
            return []
        return [Problem((), "must be a JSON object")]


@record(frozen=True, eq=False, kw_only=True)
class PortedFormat(_PortedSchema):
    """The structured output that a request asks for. Its schema is None where any JSON will do."""

    @classmethod
    def unchanged(cls, wanted: Format) -> "PortedFormat":
        return cls(written=WrittenSchema(wanted.schema, wanted.openapi, bool(wanted.strict)))

    def problems(self, meant: Json) -> list[Problem]:
        return [] if self.written.schema is None else super().problems(meant)

    def encode_answer(self, text: str) -> str:
        """An earlier answer, as the translated schema asks for it. Text that is no such answer stays as it is."""
        if not self.codec:
            return text
        try:
            meant = parse_embedded(text)
        except ValueError:
            return text
        sent = meant if self.problems(meant) else self.encode(meant)
        return text if same(sent, meant) else compact(sent)


class WayBack:
    """A document's tools under both of their names, and the structured output that it asks for."""

    def __init__(
        self,
        tools: Iterable[PortedTool],
        renamed_calls: dict[str, str] | None = None,
        output: PortedFormat | None = None,
    ) -> None:
        self._output = output
        self._by_sent_name: dict[_Name, PortedTool] = {}
        self._by_declared_name: dict[_Name, PortedTool] = {}
        self._renamed_calls = renamed_calls or {}
        # A tool in a namespace also answers to its bare name, unless one outside any has that name.
        for tool in sorted(tools, key=lambda tool: tool.namespace is not None):
            for namespace in (tool.sent.namespace, None):
                self._by_sent_name.setdefault((namespace, tool.sent.name), tool)
            for namespace in (tool.namespace, None):
                self._by_declared_name.setdefault((namespace, tool.name), tool)

    @classmethod
    def unchanged(cls, tools: list[Tool]) -> "WayBack":
        """For calls that were made against the declarations as they are."""
        return cls(PortedTool.unchanged(tool) for tool in tools if tool.name)

    def sent_as(self, name: str, namespace: str | None = None) -> PortedTool | None:
        return self._by_sent_name.get((namespace, name)) or self._by_sent_name.get((None, name))

    def restore(
        self, name: str, arguments: object, namespace: str | None = None, call_id: str | None = None
    ) -> RestoredCall:
        tool = self.sent_as(name, namespace)
        if tool and tool.sent.kind != "function":
            return RestoredCall(Call(call_id, tool.name, arguments, tool.namespace))
        value, errors = read_arguments(arguments)
        if tool is None:
            known = some(sorted({sent for _, sent in self._by_sent_name if sent}), 20) or "none"
            errors = [f"{_no_such_tool(name)} The tools are: {known}.", *errors]
            call = Call(call_id, self._renamed_calls.get(name, name), value, namespace, errors)
            return RestoredCall(call, "unknown-tool")
        declared_namespace = tool.namespace or (namespace if tool.sent.deferred else None)
        if errors:
            return RestoredCall(Call(call_id, tool.name, value, declared_namespace, errors), "not-json")
        value, problems = tool.decode(value)
        errors = _sentences([*_repeated_keys(arguments), *problems])
        return RestoredCall(Call(call_id, tool.name, value, declared_namespace, errors), "invalid" if errors else None)

    def value(self, text: str) -> tuple[Json, list[str]]:
        """Structured output, restored and validated. None, with no errors, unless this was given an `output`."""
        if self._output is None:
            return None, []
        try:
            sent = parse_embedded(text)
        except (ValueError, InputError):
            return None, [f"{_ANSWER} is not valid JSON."]
        meant, problems = self._output.decode(sent)
        return meant, _sentences([*_repeated_keys(text), *problems], _ANSWER)

    def encode(self, name: str, arguments: object, namespace: str | None = None) -> Call:
        tool = self._by_declared_name.get((namespace, name)) or self._by_declared_name.get((None, name))
        if tool and tool.sent.kind != "function":
            return Call(None, tool.sent.name, arguments, tool.sent.namespace)
        value, errors = read_arguments(arguments)
        if tool is None:
            return Call(None, name, value, namespace, [_no_such_tool(name), *errors])
        # Text that is not JSON is fine for a tool whose schema is a string.
        if errors and (not isinstance(value, str) or tool.problems(value)):
            return Call(None, tool.sent.name, value, tool.sent.namespace, errors)
        sent, problems = tool.encode_or_explain(value)
        return Call(None, tool.sent.name, sent, tool.sent.namespace, _sentences([*tool.problems(value), *problems]))


def _no_such_tool(name: str) -> str:
    return f"There is no tool named {compact(str(name))}."


def read_arguments(arguments: object) -> tuple[Json, list[str]]:
    """Arguments as a value of our own, and any errors. Text is JSON text; where it is not JSON, it stays text."""
    from toolport.sources.objects import json_copy

    if arguments is None or (isinstance(arguments, str) and not arguments.strip()):
        return {}, []
    try:
        return parse_embedded(arguments) if isinstance(arguments, str) else json_copy(arguments), []
    except (ValueError, InputError):
        return arguments, ["The arguments are not valid JSON."]
