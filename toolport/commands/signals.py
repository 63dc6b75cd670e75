"""Ending on a signal by way of an exception, so that the servers which a command started are stopped."""

import signal
import sys
from contextlib import suppress


def exit_on_signals() -> None:
    """One that is ignored, as under `nohup`, stays so."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            with suppress(ValueError):  # only the main thread may
                signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
