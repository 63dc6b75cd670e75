"""The command line: options, input and output, and exit codes."""

import gc
import io
import os
import sys
from contextlib import suppress

from toolport.errors import ConversionRefusedError, ToolportError

_INTERRUPTED, _BROKEN_PIPE = 130, 141
_RECURSION_LIMIT = 5000  # room for a document at the nesting limit


def main() -> None:
    from toolport.cli.app import app
    from toolport.cli.output import ClosedPipeError, say

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the same bytes out, whatever the locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    sys.setrecursionlimit(_RECURSION_LIMIT)
    gc.set_threshold(200_000, 50, 100)  # parsed JSON is millions of objects and no cycles
    code: object = 0
    try:
        try:
            app(prog_name="toolport")
        except SystemExit as stop:
            code = stop.code
        if sys.stdout:
            sys.stdout.flush()
    except ToolportError as error:
        say(str(error))
        code = 1 if isinstance(error, ConversionRefusedError) else 2
    except KeyboardInterrupt:
        code = _INTERRUPTED
    except (ClosedPipeError, BrokenPipeError):
        code = _BROKEN_PIPE
        _abandon_stdout()
    except OSError as error:
        say(f"{error.filename or 'The output'} cannot be written: {(error.strerror or str(error)).lower()}.")
        code = 2
        _abandon_stdout()
    except (MemoryError, RecursionError):
        say("The input is too large or too deeply nested to work on.")
        code = 2
    sys.exit(code)  # type: ignore[arg-type]


def _abandon_stdout() -> None:
    """Or Python would try the failed write again on its way out, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
