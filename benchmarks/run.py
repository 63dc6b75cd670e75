"""Measure toolport against its speed and memory goals, and print a markdown table.

Needs the `bench` extra, in an environment where toolport is installed (not editable, so that it is compiled).
"""

import argparse
import json
import os
import sys
import tempfile
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import scaling
import workloads
from measure import MEGABYTE, cpu_seconds, megabytes, output, seconds, side_by_side

import toolport

TOOLPORT = Path(sys.executable).with_name("toolport")
SCHEMAFIT = Path(sys.executable).with_name("schemafit")
TURN = Path(__file__).resolve().with_name("turn.py")


class Row(NamedTuple):
    work: str
    ours: str
    theirs: str
    ratio: float | None
    goal: str


def tools(arguments, number):
    schemas = workloads.real_schemas(arguments.tools) if arguments.tools else workloads.generated_schemas()
    return workloads.tools(schemas, number)


def saved(name, value):
    Path(name).write_text(json.dumps(value, indent=2), encoding="utf-8")
    return name


def saved_log(name, lines, size=None):
    with Path(name).open("w", encoding="utf-8") as log:
        for line in lines:
            if size and log.tell() >= size:
                break
            log.write(line)
    return name


def log_lines(arguments):
    if arguments.log:
        return workloads.recorded_lines(arguments.log)
    return workloads.log_lines(tools(arguments, 200))


def check(arguments, number, repeats, goal):
    declared = tools(arguments, number)
    folder = Path(f"schemas{number}")
    folder.mkdir()
    files = [saved(folder / f"{index}.json", tool["inputSchema"]) for index, tool in enumerate(declared)]
    command = (TOOLPORT, "check", saved("tools.json", {"tools": declared}))
    peer = (SCHEMAFIT, "lint", *files, "--provider", "openai,anthropic,gemini", "--format", "json")
    ours, theirs = side_by_side(repeats, partial(seconds, *command), partial(seconds, *peer))
    figures = f"{ours:.2f} s, {megabytes(*command):.0f} MB"
    yield Row(f"`check`, {number:,} tools", figures, f"schemafit: {theirs:.2f} s", ours / theirs, goal)


def log(arguments, megabytes_of_log, repeats):
    file = Path(saved_log("log.jsonl", log_lines(arguments), size=megabytes_of_log * MEGABYTE))
    size = file.stat().st_size / MEGABYTE
    command = (TOOLPORT, "audit", file)
    released = (arguments.released.with_name("toolport"), "audit", file)
    ours, theirs = side_by_side(repeats, partial(seconds, *command), partial(seconds, *released))
    figures = f"{size / ours:.1f} MB/s, {megabytes(*command):.0f} MB"
    compared = f"first release: {size / theirs:.1f} MB/s"
    yield Row(f"`audit`, {size:.0f} MB log", figures, compared, ours / theirs, "0.25, under 200 MB")


def long_log(arguments):
    file = saved_log("long.jsonl", log_lines(arguments), size=200 * MEGABYTE)
    yield Row("`audit`, 200 MB log", f"{megabytes(TOOLPORT, 'audit', file):.0f} MB", "", None, "under 200 MB")


def convert(arguments):
    from pydantic_ai.exceptions import UserError
    from pydantic_ai.profiles.google import GoogleOpenAPISchemaTransformer

    declared = tools(arguments, 1_000)

    def converted():
        return toolport.convert(declared, to="gemini", force=True).payload

    def transformed():
        for tool in declared:
            with suppress(UserError):  # it refuses some recursion
                GoogleOpenAPISchemaTransformer(tool["inputSchema"]).walk()

    ours, theirs = side_by_side(15, partial(cpu_seconds, converted), partial(cpu_seconds, transformed))
    compared = f"pydantic-ai's schema transformer: {theirs * 1000:.0f} ms"
    yield Row("`toolport.convert`, 1,000 tools to Gemini", f"{ours * 1000:.0f} ms", compared, ours / theirs, "2.5")


def turn(arguments):
    file = saved("agent.json", tools(arguments, 20))

    def one_turn(python):
        return float(output(python, TURN, file))

    ours, theirs = side_by_side(7, partial(one_turn, sys.executable), partial(one_turn, arguments.released))
    work = "One more turn with 20 tools: `convert` and `reply`"
    yield Row(
        work, f"{ours * 1000:.1f} ms", f"first release's `convert`: {theirs * 1000:.1f} ms", ours / theirs, "0.33"
    )


def tenfold(arguments):
    few = tools(arguments, 10)
    inputs = {
        "tools": (1_000, 1, lambda n: saved(f"tools{n}.json", tools(arguments, n))),
        "turns": (1_000, 3, lambda n: saved(f"turns{n}.json", workloads.request(few, n))),
        "log lines": (500, 3, lambda n: saved_log(f"log{n}.jsonl", islice(log_lines(arguments), n))),
    }
    for what, (number, repeats, make) in inputs.items():
        jobs = [partial(seconds, TOOLPORT, "audit", make(size)) for size in (number, 10 * number)]
        small, large = side_by_side(repeats, *jobs)
        work = f"`audit`, {10 * number:,} {what}"
        yield Row(work, f"{large:.2f} s", f"{number:,}: {small:.2f} s", large / small, "12")


def members(_arguments):
    """The worst of all that `scaling.py` lists."""
    growths = {
        (shape, mode): scaling.growth(shape, mode, scaling.MEMBERS, repeats=1)
        for shape in scaling.SHAPES
        for mode in scaling.MODES
    }
    # Among so many, the worst are mostly unlucky, so those are measured with more care.
    suspects = sorted(growths, key=lambda pair: growths[pair].ratio)[-10:]
    growths = {pair: scaling.growth(*pair, scaling.MEMBERS, repeats=5) for pair in suspects}
    shape, mode = max(growths, key=lambda pair: growths[pair].ratio)
    worst = growths[shape, mode]
    work = f"`toolport.convert`, {10 * scaling.MEMBERS:,} members, at worst ({shape}, to {mode})"
    yield Row(
        work, f"{worst.large * 1000:.0f} ms", f"{scaling.MEMBERS}: {worst.small * 1000:.1f} ms", worst.ratio, "12"
    )


BENCHMARKS = {
    "check-100": partial(check, number=100, repeats=101, goal="1.5"),
    "check-10000": partial(check, number=10_000, repeats=5, goal="0.8, under 400 MB"),
    "log-10": partial(log, megabytes_of_log=10, repeats=7),
    "log-50": partial(log, megabytes_of_log=50, repeats=5),
    "long-log": long_log,
    "convert": convert,
    "turn": turn,
    "tenfold": tenfold,
    "members": members,
}
NEED_THE_RELEASE = {"log-10", "log-50", "turn"}


def parsed_arguments():
    def path(text):
        return Path(text).absolute()  # not resolved: a virtual environment's interpreter is a link

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, action="append", help="run only this one; repeatable")
    parser.add_argument("--tools", type=path, metavar="DIR", help="take schemas from DIR/mcp-*.json")
    parser.add_argument("--log", type=path, metavar="FILE", help="take log lines from this JSONL file")
    parser.add_argument("--released", type=path, metavar="PYTHON", help="an interpreter that has the first release")
    return parser.parse_args()


def main():
    arguments = parsed_arguments()
    print("| Work | toolport | Compared with | Ratio of times | Goal |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in dict.fromkeys(arguments.only or BENCHMARKS):
            if name in NEED_THE_RELEASE and not arguments.released:
                print(f"Left out, for want of --released: {name}", file=sys.stderr)
                continue
            for row in BENCHMARKS[name](arguments):
                ratio = f"{row.ratio:.2f}" if row.ratio else ""
                print(f"| {row.work} | {row.ours} | {row.theirs} | {ratio} | {row.goal} |", flush=True)


if __name__ == "__main__":
    main()
