"""One agent, one set of tools and handlers, three providers.

It runs offline: `scripted_model` stands in for the provider. To go live, pass a function that sends the request
with the provider's SDK; `toolport.calls` takes the SDK's response object as it is.
"""

import json

import toolport

TOOLS = [
    {
        "type": "function",
        "function": {
            "name": "weather.forecast",
            "description": "The forecast for a city.",
            "parameters": {
                "type": "object",
                "properties": {"city": {"type": "string"}, "days": {"type": "integer", "enum": [1, 3, 7]}},
                "required": ["city"],
            },
        },
    }
]
HANDLERS = {"weather.forecast": lambda city, days=1: f"{city}: {days * 24} hours of rain"}


def run(target, send):
    """Keep the history in one dialect and in the tools' own terms, and convert it on each turn."""
    messages = [{"role": "user", "content": "What will the weather be in Bergen?"}]
    while True:
        conversion = toolport.convert({"messages": messages, "tools": TOOLS}, to=target, strict=True)
        made = toolport.calls(send(target, conversion, len(messages)))
        if not made:
            return messages
        restored = [(call.id, conversion.restore(call.name, call.arguments)) for call in made]
        replayed = [
            {
                "id": call_id,
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments)},
            }
            for call_id, call in restored
        ]
        messages.append({"role": "assistant", "tool_calls": replayed})
        for call_id, call in restored:
            result = " ".join(call.errors) or HANDLERS[call.name](**call.arguments)
            messages.append({"role": "tool", "tool_call_id": call_id, "content": result})


def scripted_model(target, conversion, turn):
    """Calls the tool once, as the translated declaration tells it to, and then stops."""
    calls = [conversion.encode("weather.forecast", {"city": "Bergen", "days": 3})] if turn == 1 else []
    for call in calls:
        print(f"{target} calls {call.name} with {json.dumps(call.arguments)}")
    if target == "openai":
        made = [{"id": "c1", "function": {"name": c.name, "arguments": json.dumps(c.arguments)}} for c in calls]
        return {"choices": [{"message": {"role": "assistant", "tool_calls": made}}]}
    if target == "anthropic":
        blocks = [{"type": "tool_use", "id": "c1", "name": c.name, "input": c.arguments} for c in calls]
        return {"role": "assistant", "content": blocks, "stop_reason": "tool_use" if calls else "end_turn"}
    parts = [{"functionCall": {"name": c.name, "args": c.arguments}} for c in calls]
    return {"candidates": [{"content": {"parts": parts}, "finishReason": "STOP"}]}


if __name__ == "__main__":
    for provider in ("openai", "anthropic", "gemini"):
        print("  the handler answers:", run(provider, scripted_model)[-1]["content"])
