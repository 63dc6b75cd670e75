"""Schemas that Pydantic generates, translated and held against each SDK's own types."""

import datetime
import enum
from typing import Annotated, Any, Literal

import anthropic
import mcp.types
import openai
import pytest
from google.genai import interactions, types
from helpers import MODES, declarations, mode_id
from pydantic import BaseModel, Field, HttpUrl, TypeAdapter

import toolport


class Priority(enum.IntEnum):
    LOW = 1
    HIGH = 5


class Email(BaseModel):
    kind: Literal["email"]
    address: str = Field(pattern=r"^\S+@\S+$")


class Hook(BaseModel):
    kind: Literal["hook"]
    url: HttpUrl
    headers: dict[str, str] = {}


class Task(BaseModel):
    """Plan a task."""

    title: str = Field(min_length=1)
    priority: Priority = Field(Priority.LOW, description="How soon.")
    due: datetime.date | None = None
    effort: float = Field(gt=0, le=40)
    span: tuple[int, str]
    tags: set[str]
    notify: list[Annotated[Email | Hook, Field(discriminator="kind")]]
    extra: dict[str, Any]
    subtasks: list["Task"] = []


class Ping(BaseModel):
    pass


LEAF = {"title": "b", "effort": 1, "span": [1, "d"], "tags": [], "notify": [], "extra": {}}
TASK = LEAF | {
    "priority": 5,
    "due": "2027-01-01",
    "notify": [
        {"kind": "hook", "url": "https://example.com/", "headers": {"a": "b"}},
        {"kind": "email", "address": "a@b"},
    ],
    "extra": {"a": [None]},
    "subtasks": [LEAF | {"subtasks": [LEAF | {"subtasks": [LEAF]}]}],
}
CHECKS = {
    "openai": TypeAdapter(openai.types.chat.ChatCompletionFunctionToolParam).validate_python,
    "openai-responses": TypeAdapter(openai.types.responses.FunctionToolParam).validate_python,
    "anthropic": TypeAdapter(anthropic.types.ToolParam).validate_python,
    "gemini": types.Tool.model_validate,
    "vertex": types.Tool.model_validate,
    "gemini-interactions": interactions.Function.model_validate,
    "mcp": mcp.types.Tool.model_validate,
}


@pytest.mark.parametrize("mode", [*MODES, {"to": "openai-responses", "strict": True}, {"to": "mcp"}], ids=mode_id)
def test_a_model_fits_the_sdk_and_its_arguments_come_back(mode):
    conversion = toolport.convert([Task, Ping], **mode)
    assert [declaration["name"] for declaration in declarations(conversion.payload)] == ["Task", "Ping"]
    assert declarations(conversion.payload)[0]["description"] == "Plan a task."
    for entry in conversion.payload["tools"] if mode["to"] == "mcp" else conversion.payload:
        CHECKS[mode["to"]](entry)
    back = conversion.restore("Task", conversion.encode("Task", TASK).arguments)
    assert back == toolport.Call(None, "Task", TASK) and Task.model_validate(back.arguments).priority is Priority.HIGH
