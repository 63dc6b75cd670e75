"""The proxy on this process's own stdin and stdout."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from toolport.commands.signals import exit_on_signals
from toolport.config.flags import Flags, load_options
from toolport.proxy.offer import Choice, Offer, make_offer
from toolport.proxy.pumps import pump
from toolport.proxy.session import Ends, Session
from toolport.reports.offer import offer_lines
from toolport.sources.entry import ServerNames
from toolport.sources.mcp.connect import connect
from toolport.sources.mcp.server import Server
from toolport.values import Json

_PATH = "<mcp>"


def run_proxy(server: Server, *, targets: list[str], choice: Choice, flags: Flags, say: Callable[[str], None]) -> bool:
    """False if the server went before the client did."""
    options = load_options(flags, targets=targets)
    told: list[str] = []

    def offer_for(tools: list[Json], names: ServerNames) -> Offer:
        offer = make_offer(tools, names, choice, options)
        if (lines := offer_lines(offer)) != told:  # a client may list again and again
            told[:] = lines
            say("\n".join(lines))
        return offer

    exit_on_signals()
    connection = connect(server, _PATH)
    ends = Ends(to_client=_Stdout().write, to_server=connection.send, to_log=say)
    first_gone = pump(Session(ends, choice, offer_for), _stdin_lines(), connection)
    if first_gone == "server":
        say("The server has gone, so the proxy stops.")
    return first_gone == "client"


def _stdin_lines() -> Iterator[bytes]:
    """Not through `sys.stdin`: Python aborts on its way out if a thread still waits on that."""
    with suppress(OSError), os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as stdin:
        yield from stdin


class _Stdout:
    def __init__(self) -> None:
        self._lock = threading.Lock()

    def write(self, message: bytes) -> None:
        """A client that has gone has closed stdin too, and that ends the proxy."""
        rest = memoryview(message + b"\n")
        with self._lock, suppress(OSError):
            while rest:
                rest = rest[os.write(sys.stdout.fileno(), rest) :]
