"""Measure toolport against its speed and memory goals, and print a markdown table.

Needs the `bench` extra, in an environment where toolport is installed (not editable, so that it is compiled).
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

import workloads

BIN = Path(sys.executable).parent
MEGABYTE = 1 << 20


def run(*command):
    """Seconds and peak megabytes of one whole process."""
    start = time.perf_counter()
    process = subprocess.Popen([BIN / command[0], *command[1:]], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        sys.exit(f"{command[:3]} ended with {process.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def side_by_side(repeats, *jobs):
    """Each job's median figures. The jobs take turns, so that a busy moment slows them all."""
    rounds = [[job() for job in jobs] for _ in range(repeats + 1)][1:]
    return [[statistics.median(figure) for figure in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]


def saved(name, value):
    Path(name).write_text(json.dumps(value, indent=2), encoding="utf-8")
    return name


def against_schemafit(schemas):
    for number, repeats in ((100, 21), (10_000, 5)):
        tools = workloads.tools(schemas(), number)
        Path(folder := f"schemas{number}").mkdir()
        files = [saved(f"{folder}/{index}.json", tool["inputSchema"]) for index, tool in enumerate(tools)]
        ours = ("toolport", "check", saved("tools.json", {"tools": tools}))
        theirs = ("schemafit", "lint", *files, "--provider", "openai,anthropic,gemini", "--format", "json")
        del tools  # a child's peak memory starts from this process's
        (seconds, memory), (peer, _) = side_by_side(repeats, lambda c=ours: run(*c), lambda c=theirs: run(*c))
        yield f"`check`, {number:,} tools", f"{seconds:.2f} s, {memory:.0f} MB", f"{peer:.2f} s", seconds / peer


def write_log(name, schemas, lines=None, size=None):
    with Path(name).open("w", encoding="utf-8") as log:
        for line in islice(workloads.log_lines(workloads.tools(schemas(), 200)), lines):
            if size and log.tell() >= size:
                break
            log.write(line)
    return name


def scaling(schemas):
    few = workloads.tools(schemas(), 10)
    inputs = {
        "tools": (1_000, lambda n: saved(f"tools{n}.json", workloads.tools(schemas(), n))),
        "rounds of history": (1_000, lambda n: saved(f"turns{n}.json", workloads.request(few, n))),
        "log lines": (500, lambda n: write_log(f"log{n}.jsonl", schemas, lines=n)),
    }
    for what, (number, make) in inputs.items():
        files = make(number), make(10 * number)
        (small, _), (large, _) = side_by_side(7, *(lambda file=file: run("toolport", "audit", file) for file in files))
        yield f"`audit`, {10 * number:,} {what} against {number:,}", f"{large:.2f} s", f"{small:.2f} s", large / small


def long_log(schemas):
    seconds, memory = run("toolport", "audit", write_log("long.jsonl", schemas, size=500 * MEGABYTE))
    yield "`audit`, 500 MB log", f"{seconds:.0f} s, {memory:.0f} MB", "", None


def in_process(schemas):
    from pydantic_ai.exceptions import UserError
    from pydantic_ai.profiles.google import GoogleOpenAPISchemaTransformer

    import toolport

    tools = workloads.tools(schemas(), 1_000)

    def transform():
        for tool in tools:
            with suppress(UserError):  # it refuses some recursion
                GoogleOpenAPISchemaTransformer(tool["inputSchema"]).walk()

    def timed(work):
        start = time.perf_counter()
        work()
        return [time.perf_counter() - start]

    (ours,), (peer,) = side_by_side(
        15,
        lambda: timed(lambda: toolport.convert(tools, to="gemini", force=True)),
        lambda: timed(transform),
    )
    yield "`toolport.convert`, 1,000 tools to Gemini", f"{ours * 1000:.0f} ms", f"{peer * 1000:.0f} ms", ours / peer


# The log goes first, while this process is still small.
BENCHMARKS = {"log": long_log, "check": against_schemafit, "scaling": scaling, "convert": in_process}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, action="append", help="run only this one; repeatable")
    parser.add_argument("--tools", type=Path, metavar="DIR", help="take schemas from DIR/mcp-*.json")
    arguments = parser.parse_args()
    real = arguments.tools and arguments.tools.resolve()
    schemas = (lambda: workloads.real_schemas(real)) if real else workloads.generated_schemas
    print("| Work | toolport | Compared with | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in arguments.only or BENCHMARKS:
            for *cells, ratio in BENCHMARKS[name](schemas):
                print(f"| {' | '.join(cells)} | {f'{ratio:.2f}' if ratio else ''} |", flush=True)


if __name__ == "__main__":
    main()
