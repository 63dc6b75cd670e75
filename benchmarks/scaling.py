"""Print a markdown table of what ten times the members of each shape cost in CPU time. The goal is 12 times."""

import argparse
import gc
import statistics
import time
from typing import NamedTuple

from shapes import SHAPES, made

import toolport
from toolport import recurring

MEMBERS = 200
MODES = {
    "openai": {"to": "openai"},
    "anthropic": {"to": "anthropic"},
    "gemini": {"to": "gemini"},
    "openai --strict": {"to": "openai", "strict": True},
    "anthropic --strict": {"to": "anthropic", "strict": True},
}


class Growth(NamedTuple):
    small: float
    large: float

    @property
    def ratio(self):
        return self.large / self.small


def seconds(payload, mode):
    """The collector is off, since its pauses fall on whichever run is unlucky."""
    recurring.forget()  # or a small request's turns would be known from the run before
    gc.collect()
    gc.disable()
    start = time.process_time()
    _ = toolport.convert(payload, force=True, **MODES[mode]).payload
    elapsed = time.process_time() - start
    gc.enable()
    return elapsed


def growth(shape, mode, members, repeats):
    """The median of some rounds. A large input is timed between small ones that add up to it, so noise hits both."""

    def timed(size):
        return seconds(made(shape, size), mode)

    def one_round():
        before = [timed(members) for _ in range(5)]
        large = timed(10 * members)
        after = [timed(members) for _ in range(5)]
        return Growth(statistics.mean(before + after), large)

    timed(2)  # loads the rules
    rounds = sorted((one_round() for _ in range(repeats)), key=lambda each: each.ratio)
    return rounds[repeats // 2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run only the shapes whose names hold one of these")
    parser.add_argument("--members", type=int, default=MEMBERS, help="the smaller size")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    print(f"| {10 * arguments.members:,} against {arguments.members:,} | {' | '.join(MODES)} |")
    print("|---" * (len(MODES) + 1) + "|")
    for name in SHAPES:
        if arguments.words and not any(word in name for word in arguments.words):
            continue
        growths = [growth(name, mode, arguments.members, arguments.repeats) for mode in MODES]
        cells = [f"{each.ratio:.0f}x, {each.large:.2f} s" for each in growths]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
