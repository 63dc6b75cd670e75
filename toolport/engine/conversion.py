"""A port as its caller sees it: the payload, the changes, and the way back."""

from collections import Counter

from toolport.dialects.document import Document
from toolport.engine.options import Options
from toolport.engine.port import Port
from toolport.engine.replies import declared_in, read_calls
from toolport.engine.wayback import WayBack
from toolport.errors import ConversionRefusedError, UsageError
from toolport.findings import REVERSIBLE, Finding
from toolport.model import Call, Reply
from toolport.providers import Target
from toolport.values import Json, counted, quote

_REASONS_SHOWN = 8


class Conversion:
    """A translated document, with every change that was made and the means to map calls across."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self.payload: Json = port.payload
        """Ready for the provider's SDK."""
        self.changes: list[Finding] = [finding for finding in (*port.findings, *port.forced) if finding.is_change]
        self.model: str | None = port.model
        """The model that a converted request is for. Gemini takes it in the URL, so it is not in that payload."""

    def encode(self, name: str, arguments: object, *, namespace: str | None = None) -> Call:
        """A call in the original's terms, as the target would make it."""
        return self._port.way_back.encode(name, arguments, namespace)

    def restore(self, name: str, arguments: object, *, namespace: str | None = None) -> Call:
        """The model's call in the original's terms, validated against the original schema."""
        return self._port.way_back.restore(name, arguments, namespace)


class CallReader:
    """Reads replies against the given tools or each capture's own, through their translation for `via` or directly."""

    def __init__(self, tools: Document | None, via: Target | None, options: Options) -> None:
        self._via, self._options = via, options
        self._given = None
        if tools:
            self._given = Port(tools, via, options).way_back if via else WayBack.unchanged(tools.as_written.tools)

    def calls(self, document: Document, reply: Reply) -> list[Call]:
        if self._given or not self._via:
            return read_calls(reply, self._given or declared_in(document, reply))
        if not document.is_request:
            raise UsageError("--via needs the original tools. Give them with --tools (tools= in Python).")
        return read_calls(reply, Port(document, self._via, self._options, in_log=True).way_back)


def port_for_conversion(
    document: Document, target: Target, options: Options, *, force: bool, portable: bool = False, in_log: bool = False
) -> Port:
    """The port, unless it has to be refused."""
    if document.kind == "response":
        raise document.entry.error("This is a reply, which is not converted. To read its calls, use `toolport calls`.")
    if portable and document.is_request and target.api != "mcp":
        raise UsageError("--portable works on declarations, and this is a whole request.")
    port = Port(document, target, options, portable=portable, in_log=in_log)
    if port.blocked and not force:
        raise _refusal(port, port.blocked, f"Cannot convert for {target} ({port.verdict}):")
    reshaped = [finding for finding in port.findings if finding.outcome == REVERSIBLE]
    if portable and reshaped and not force:
        raise _refusal(
            port, reshaped, "Portable declarations would change how calls look, and a server cannot map them back:"
        )
    return port


def _refusal(port: Port, findings: list[Finding], heading: str) -> ConversionRefusedError:
    entry, counts = port.document.entry, Counter(finding.rule for finding in findings)
    firsts = list({finding.rule: finding for finding in reversed(findings)}.values())[::-1]
    lines = [heading]
    for finding in firsts[:_REASONS_SHOWN]:
        line, column = entry.locate(finding.pointer)
        place = f"{entry.path}:{line}:{column}" if line else finding.pointer or entry.path
        tool = f" in {quote(finding.tool)}" if finding.tool else ""
        more = f" (and {counted(counts[finding.rule] - 1, 'more place')})" if counts[finding.rule] > 1 else ""
        lines.append(f"  {place}: {finding.rule}{tool}{more}: {finding.message} {finding.fix}")
    lines.append("Use --force (force=True in Python) to get the best translation anyway.")
    return ConversionRefusedError("\n".join(lines), port.verdict, findings)
