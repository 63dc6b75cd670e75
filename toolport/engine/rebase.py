"""Laying a conversion's changes over the user's own body, so that all else keeps its spelling and its place."""

from toolport.values import Json, Object, camel, same


def rebase(raw: Json, before: Json, after: Json) -> Json:
    """`before` and `after` are what the writer makes of the request without and with the changes."""
    if raw is before:
        return after
    if same(before, after):
        return raw
    if all(isinstance(side, list) for side in (raw, before, after)) and len(raw) == len(before) == len(after):
        return list(map(rebase, raw, before, after))
    if not all(isinstance(side, dict) for side in (raw, before, after)):
        return after
    merged = dict(raw)
    for key in before | after:
        own = spelling(raw, key)
        if key not in after:
            merged.pop(own, None)
            if camel(key).endswith("Config") and isinstance(raw.get(own), dict):  # it may hold other settings
                merged |= {own: rest} if (rest := rebase(raw[own], before[key], {})) else {}
        elif own in raw and (key in before or isinstance(raw[own], dict)):
            merged[own] = rebase(raw[own], before.get(key, {}), after[key])
        elif key not in before or not same(before[key], after[key]):
            merged[own] = after[key]
    return merged


def spelling(raw: Object, key: str) -> str:
    if key in raw:
        return key
    return next((own for own in raw if camel(own) == key), key)
