"""One recorded exchange, whichever recorder wrote it: a log record, a batch line, HAR or a cassette.

Of the envelope only the host, the path, the status and the model are kept, so no header or query string can
reach any output.
"""

from toolport.errors import ShapeError
from toolport.lazy_regex import lazy_compile
from toolport.record import record
from toolport.values import Json, Object, mapping, step

_REQUEST_KEYS = ("request", "request_body", "when", "params", "body")
_RESPONSE_KEYS = ("response", "response_body", "then", "stream", "result")
_URL = lazy_compile(r"(?:[a-z]+://(?:[^/@]*@)?([^/:?#]*(?::\d+)?)[^/?#]*)?([^?#]*)")


@record(slots=True)
class Capture:
    host: str = ""  # with its port, if the URL has one
    path: str = ""
    model: str | None = None
    status: int | None = None
    request: Json = None
    request_pointer: str = ""
    response: Json = None
    response_pointer: str = ""
    unreadable: ShapeError | None = None  # matters only if the exchange turns out to be with a model
    is_http: bool = False  # a recorder wrote it, so it counts as traffic even if it is not ours


def read_capture(record: Object, pointer: str) -> Capture | None:
    """The record's two sides, if it has either."""
    if "inputBodyJson" in mapping(record.get("input")):
        return _bedrock_invocation(record, pointer)
    request_key = _first_filled(record, _REQUEST_KEYS)
    response_key = _first_filled(record, _RESPONSE_KEYS)
    if not request_key and not response_key:
        return None
    from toolport.sources.bodies import unwrap

    sent = mapping(record.get(request_key))
    received = mapping(record.get(response_key))
    capture = Capture()
    if isinstance(record.get("model"), str):
        capture.model = record["model"]
    if url := _url(record, sent):
        capture.host, capture.path = _URL.match(url).groups("")  # type: ignore[union-attr]
        if not capture.host and isinstance(sent.get("serverAddress"), str):  # Google's test-server
            capture.host = sent["serverAddress"]
        capture.host = capture.host.lower()
        capture.is_http = "method" in sent
    capture.status = _status(received) or _status(record)
    try:
        if request_key:
            capture.request, capture.request_pointer = unwrap(record[request_key], pointer + step(request_key))
        if response_key:
            capture.response, capture.response_pointer = unwrap(record[response_key], pointer + step(response_key))
    except ShapeError as error:
        capture.unreadable = error
    return capture


def _bedrock_invocation(record: Object, pointer: str) -> Capture:
    """A record of Bedrock's model invocation log."""
    model = record.get("modelId")
    return Capture(
        model=model if isinstance(model, str) else None,
        request=record["input"]["inputBodyJson"],
        request_pointer=f"{pointer}/input/inputBodyJson",
        response=mapping(record.get("output")).get("outputBodyJson"),
        response_pointer=f"{pointer}/output/outputBodyJson",
    )


def _first_filled(record: Object, keys: tuple[str, ...]) -> str:
    """The first of the keys that holds something like a body, or the empty string."""
    for key in keys:
        value = record.get(key)
        if value and isinstance(value, dict | list | str):
            return key
    return ""


def _url(record: Object, request: Object) -> str | None:
    for holder in (record, request):
        for key in ("url", "uri", "path"):
            url = holder.get(key)
            if isinstance(url, str):
                return url
    return None


def _status(side: Object) -> int | None:
    status = side.get("status")
    for code in (
        status,
        side.get("status_code"),
        side.get("statusCode"),
        side.get("code"),
        mapping(status).get("code"),
    ):
        if type(code) is int and 100 <= code < 600:
            return code
    return None
