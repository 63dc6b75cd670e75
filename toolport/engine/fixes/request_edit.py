"""What a request-level fix is: it is given all the hits of one case at once, and says what it did to each."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from toolport.engine.rule import Hit
from toolport.engine.scene import Scene
from toolport.values import Json, without_secrets

_SECRET_KEYS = ("authorization", "authorization_token", "headers", "api_key", "token", "password", "secret")


class Done(NamedTuple):
    hit: Hit
    outcome: str | tuple[str, ...]
    before: Json = None
    after: Json = None


Changes = Iterator[Done]
RequestFix = Callable[[Scene, list[Hit]], Changes]


def shown(value: Json, key: str = "") -> Json:
    """A value for the report of changes, less credentials and bulk."""
    if key.lower() in _SECRET_KEYS:
        return "[hidden]"
    if isinstance(value, dict):
        return {name: shown(child, name) for name, child in value.items()}
    if isinstance(value, list):
        return [shown(child) for child in value]
    return without_secrets(value[:300]) + "..." * (len(value) > 300) if isinstance(value, str) else value
