"""Every dialect by the name of its API. Two APIs may share one wire format."""

from toolport.dialects import anthropic, gemini, gemini_interactions, mcp, openai_chat, openai_responses
from toolport.dialects.base import Dialect

DIALECTS: dict[str, Dialect] = {
    "openai": openai_chat.DIALECT,
    "openai-responses": openai_responses.DIALECT,
    "anthropic": anthropic.DIALECT,
    "gemini": gemini.DIALECT,
    "vertex": gemini.DIALECT,
    "gemini-interactions": gemini_interactions.DIALECT,
    "mcp": mcp.DIALECT,
}
