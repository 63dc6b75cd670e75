"""A rule's short examples, filled out into whole documents. They are its tests and its documentation."""

from dataclasses import dataclass

from toolport.dialects.discover import discover
from toolport.dialects.document import Document
from toolport.dialects.registry import DIALECTS
from toolport.engine.catalogue import Catalogue
from toolport.engine.options import Options
from toolport.engine.port import Port, port_all
from toolport.engine.rule import Rule
from toolport.errors import InputError
from toolport.model import Request, Text, Tool, Turn
from toolport.providers import Target, apis
from toolport.sources.objects import read_payload
from toolport.values import Json, Object, compact, mapping

_TOOL_FIELDS = {"name", "description", "strict", "type", "defer_loading"}


def _closed(properties: Object) -> Object:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def expanded(value: Json, number: int = 0) -> Json:
    """An example with its shorthand written out: `repeat` with `text`, `of` or `keys`, and `nest`."""
    if isinstance(value, str):
        return value.replace("{n}", str(number)) if number else value
    if isinstance(value, list):
        return [expanded(item, number) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == {"nest"}:
        return _closed({"inner": expanded({"nest": value["nest"] - 1}) if value["nest"] > 1 else {"type": "string"}})
    if "repeat" not in value:
        return {key: expanded(item, number) for key, item in value.items()}
    numbers = range(1, value["repeat"] + 1)
    if "keys" in value:
        return {f"key_{n}": value["keys"] for n in numbers}
    return value["text"] * len(numbers) if "text" in value else [expanded(value["of"], n) for n in numbers]


@dataclass
class Example:
    rule: Rule
    short: Json
    catalogue: Catalogue

    def __post_init__(self) -> None:
        self.case, self.given = self.rule.cases[0], self.rule.spec.get("given", {})
        self.target = self.given.get("target", self.case.targets[0])
        self.source = self.given.get("from", self.target)
        self.is_schema = self.case.select in ("schema", "root")

    def payload(self) -> Json:
        short, dialect = expanded(self.short), DIALECTS[self.source]
        if isinstance(short, str):
            return short
        field = self.given.get("field", self.case.when.get("field", "openapi"))
        schema = {"type": "object", "properties": {"id": {"type": "string"}}}
        tool = Tool(name="find", schema=schema, strict=self.case.when.get("strict") or None, openapi=field == "openapi")
        if self.is_schema:
            tool.schema = short if self.case.select == "root" else self._around(short, bool(tool.strict))
            return dialect.write_tools([tool])
        body = dialect.write(Request(tools=[tool], turns=[Turn(role="user", parts=[Text(text="Find it.")])]))
        body |= {"max_tokens": 256} if "max_tokens" in dialect.settings.values() else {}
        if self.case.select == "reply":
            return {"request": body, "response": short}
        if not dialect.history_key or not _TOOL_FIELDS.isdisjoint(short):
            entry = dialect.write_tools([tool])[0]
            inner = entry.get("function") or entry.get("functionDeclarations", [entry])[0]
            inner.update(short)
            for key in [key for key, value in short.items() if value is None]:
                del inner[key]
            return [entry]
        return {key: value for key, value in (body | short).items() if value is not None}

    @staticmethod
    def _around(schema: Json, strict: bool) -> Object:
        root = _closed({"value": schema})
        item = _closed({"id": {"type": "string"}})
        if not strict:
            del root["additionalProperties"], item["additionalProperties"]
        return root | {"$defs": {"Item": item}} if "#/$defs/Item" in compact(schema) else root

    def port(self, payload: Json = None, source: str | None = None) -> Port:
        """The example on the rule's first target, or another payload in the same setting."""
        payload = self.payload() if payload is None else payload
        model = self.given.get(
            "model", None if self.rule.cases[0].check == "no-model" else apis()[self.target].default_model
        )
        source = source or self.source
        options = Options(self.catalogue, (Target(self.target, model),), profile=self.case.profile or "default")
        for found in discover(read_payload(payload), source):
            if isinstance(found, InputError):
                raise found
            if isinstance(found, Document):
                return port_all(found, options)[0]
        raise InputError(f"An example of {self.rule.id} holds no tools or traffic.")

    def before_and_after(self) -> tuple[Json, Json]:
        """The part that the example is about, and what conversion makes of it, if anything."""
        port = self.port()
        changes = [f for f in (*port.findings, *port.forced) if f.rule == self.rule.id and f.outcome]
        if not any(finding.outcome != "blocked" for finding in changes) or self.case.select in ("reply", "file"):
            return self.short, None
        if expanded(self.short) != self.short:
            return self.short, changes[-1].after
        if self.is_schema:
            schema = port.scene.request.tools[0].schema
            return self.short, schema if self.case.select == "root" else mapping(schema.get("properties")).get("value")
        before, after = self.payload(), port.payload
        if isinstance(before, dict) and self.source == self.target:
            keys = [key for key in before | after if before.get(key) != after.get(key) and key != "model"]
            before, after = ({key: side[key] for key in keys if key in side} for side in (before, after))
        return before, after
