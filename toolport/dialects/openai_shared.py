"""What OpenAI's two APIs spell alike."""

from toolport.dialects.base import Fields, given, media_from_url, media_url, mime_of, string
from toolport.model import Choice, Format, Media
from toolport.values import Object, mapping

ROLES = {"user": "user", "assistant": "assistant", "system": "system", "developer": "system"}
_SAME_NAME = "temperature top_p stream store metadata user service_tier prompt_cache_key safety_identifier"
SHARED_SETTINGS = {"parallel": "parallel_tool_calls", **{name: name for name in _SAME_NAME.split()}}


def _name(reference: Object) -> str:
    return string(mapping(reference.get("function") or reference.get("custom") or reference).get("name"))


def read_choice(body: Fields, key: str) -> Choice | None:
    if (raw := body.take(key)) is None:
        return None
    choice = Choice(pointer=body.where(key), mode="other", raw=raw)
    if raw in ("auto", "none", "required"):
        choice.mode, choice.raw = raw, None
    elif mapping(raw).get("type") == "allowed_tools":
        subset = body.within(raw, choice.pointer)
        subset = subset.part("allowed_tools") if "allowed_tools" in raw else subset
        entries = list(subset.objects("tools"))
        if all(entry.raw.get("type") == "function" for entry in entries):
            choice.mode, choice.raw = "required" if subset.take("mode") == "required" else "auto", None
            choice.names = [_name(entry.raw) for entry in entries]
            choice.at = {str(index): entry.pointer for index, entry in enumerate(entries)}
    elif mapping(raw).get("type") in (None, "function", "custom") and (name := _name(mapping(raw))):
        choice.mode, choice.names, choice.forced, choice.raw = "required", [name], True, None
        choice.custom = raw.get("type") == "custom"
    return choice


def read_format(wanted: Fields, details: Fields) -> Format | None:
    kind = wanted.take("type")
    if kind not in ("json_object", "json_schema"):
        return None
    return Format(
        pointer=wanted.pointer,
        schema=details.take("schema"),
        name=details.text("name"),
        strict=None if details.peek("strict") is None else details.take("strict") is True,
        at=details.places(schema="schema"),
    )


def read_file(fields: Fields) -> Media:
    filename = fields.text("filename")
    if file_id := fields.text("file_id"):
        return Media(kind="document", source="file", content=file_id, filename=filename)
    data = fields.text("file_data")
    media = media_from_url("document", data or fields.text("file_url") or "", filename)
    if data and media.source != "data":  # bare base64, typed by its file name
        media.source, media.mime = "data", mime_of(media)
    return media


def write_file(media: Media) -> Object:
    if media.source == "data":
        filename = media.filename or "document." + (media.mime or "").rpartition("/")[2]
        return {"filename": filename, "file_data": media_url(media)}
    return given(**{"file_id" if media.source == "file" else "file_url": media.content})
