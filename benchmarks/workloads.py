"""Seeded inputs for the benchmarks: tools whose schemas all differ, long conversations, and logs."""

import json
import random
import re
from itertools import count, cycle, islice
from pathlib import Path

WORDS = "account branch cursor folder issue label limit message owner page query region status title token user".split()  # noqa: SIM905

_SCHEMA_KEYS = ("parameters", "input_schema", "parametersJsonSchema", "parameters_json_schema")


def _parameter(rng, depth):
    """Mostly described scalars, with the constructs that need translating at about their rate in real tools."""
    description = {"description": " ".join(rng.choices(WORDS, k=rng.randint(4, 14))).capitalize() + "."}
    shapes = [
        (46, lambda: {"type": "string"}),
        (10, lambda: {"type": "string", "enum": rng.sample(WORDS, 4)}),
        (9, lambda: {"type": "boolean", "default": False}),
        (8, lambda: {"type": "number"}),
        (7, lambda: {"type": "integer", "minimum": 1, "maximum": 100}),
        (7, lambda: {"type": "array", "items": {"type": "string"}}),
        (5, lambda: {"anyOf": [{"type": "string"}, {"type": "null"}], "default": None}),
        (4 if depth < 2 else 0, lambda: _object(rng, depth + 1)),
        (2, lambda: {"type": ["string", "null"]}),
        (1, lambda: {"type": "integer", "enum": [1, 2, 3]}),
        (1, lambda: {"type": "object", "additionalProperties": {"type": "string"}}),
    ]
    weights, makers = zip(*shapes, strict=True)
    return rng.choices(makers, weights)[0]() | description


def _object(rng, depth=0):
    names = rng.sample(WORDS, rng.randint(1, 8))
    schema = {"type": "object", "properties": {name: _parameter(rng, depth) for name in names}}
    return (
        schema
        | {"required": names[: len(names) // 2]}
        | ({"additionalProperties": False} if rng.random() < 0.4 else {})
    )


def generated_schemas():
    rng = random.Random(1)
    while True:
        draft = {"$schema": "http://json-schema.org/draft-07/schema#"} if rng.random() < 0.25 else {}
        yield _object(rng) | draft


def real_schemas(folder):
    """The input schemas of the saved `tools/list` results in a folder, shuffled, over and over."""
    schemas = []
    for path in sorted(Path(folder).glob("mcp-*.json")):
        saved = json.loads(path.read_text("utf-8"))
        tools = saved.get("tools", []) if isinstance(saved, dict) else saved
        schemas += [tool["inputSchema"] for tool in tools if isinstance(tool.get("inputSchema"), dict)]
    random.Random(1).shuffle(schemas)
    return cycle(schema for schema in schemas if isinstance(schema.get("properties"), dict))


def tools(schemas, number):
    """Each gets a parameter of its own, so that nothing can be answered from a cache."""
    return [
        {
            "name": f"tool_{index}",
            "description": f"Does job number {index}.",
            "inputSchema": schema | {"properties": schema["properties"] | {f"extra_{index}": {"type": "string"}}},
        }
        for index, schema in enumerate(islice(schemas, number))
    ]


def request(declared, turns, serial=0):
    """An OpenAI request with this many rounds of question, call and result."""
    messages = []
    for index in range(turns):
        function = {"name": declared[index % len(declared)]["name"], "arguments": json.dumps({"page": index})}
        call = {"id": f"call_{serial}_{index}", "type": "function", "function": function}
        messages += [
            {"role": "user", "content": f"Question {serial}.{index}"},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "tool_call_id": call["id"], "content": f"Result {serial}.{index}. " * 20},
        ]
    functions = [{"name": t["name"], "description": t["description"], "parameters": t["inputSchema"]} for t in declared]
    return {"model": "gpt-5.5", "messages": messages, "tools": [{"type": "function", "function": f} for f in functions]}


def log_lines(declared):
    """Exchanges of twenty agents, each with ten tools. No two lines are alike."""
    for serial in count():
        own = declared[serial % 20 * 10 :][:10]
        call = {"id": f"call_{serial}", "type": "function", "function": {"name": own[0]["name"], "arguments": "{}"}}
        choice = {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}
        reply = {"object": "chat.completion", "choices": [choice]}
        yield json.dumps({"request": request(own, 1 + serial % 8, serial), "response": reply}) + "\n"


def recorded_lines(file):
    """A recorded log without end. Each pass renames its tools and rewords its schemas, so that none is remembered."""
    lines = [line + "\n" for line in file.read_text("utf-8").split("\n") if line]
    yield from lines
    for number in count(2):
        for line in lines:
            yield _as_new(line, number)


def _as_new(line, number):
    names = set()

    def reworded(value):
        if isinstance(value.get("name"), str) and not value.keys().isdisjoint(_SCHEMA_KEYS):
            names.add(value["name"])
        if value.get("type") in ("object", "OBJECT"):
            value["description"] = f"{value.get('description') or ''} Pass {number}."
        return value

    text = json.dumps(json.loads(line, object_hook=reworded))
    for name in names:  # in calls and results too, where a stream's quotes are escaped
        text = re.sub(rf'"{re.escape(name)}(?=\\?")', rf"\g<0>_{number}", text)
    return text + "\n"
