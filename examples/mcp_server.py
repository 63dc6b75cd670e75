"""A small MCP server to try `--mcp` and `--python` on. It needs the `mcp` extra."""

from typing import Literal

from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel, Field


class Reminder(BaseModel):
    """Set a reminder."""

    text: str
    minutes: int = Field(gt=0)
    priority: Literal[1, 2, 3] = 2


MODELS = [Reminder]
server = MCPServer("reminders")


@server.tool()
def remind(reminder: Reminder) -> str:
    """Set a reminder."""
    return f"In {reminder.minutes} minutes: {reminder.text}"


if __name__ == "__main__":
    server.run()
