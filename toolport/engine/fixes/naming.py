"""The nearest name that a target takes."""

import unicodedata
from collections.abc import Callable

from toolport.values import digest

_LONGEST = 256


def fitting_name(name: str, fits: Callable[[str], bool], taken: set[str]) -> str:
    """Found by trying `fits`, so that it obeys whatever pattern and length the rules give.

    A name that is shortened, or would collide, ends in a hash of the original: it does not depend on the others' order.
    """
    letters = (char for char in unicodedata.normalize("NFKD", name[:_LONGEST]) if not unicodedata.combining(char))
    stem = "".join(next((c for c in (char, char.lower(), "_", "-") if fits(f"a{c}a")), "") for char in letters)
    if not stem.strip("_-"):
        stem = f"name_{digest(name, 6)}"
    stem = next((lead + stem for lead in ("", "_", "t") if fits((lead + stem)[:3])), stem)
    if fits(stem) and stem not in taken:
        return stem
    for attempt in range(len(taken) + 1):
        suffix = digest([name, attempt], 6)
        shortened = (stem[:length] + joint + suffix for joint in ("_", "") for length in range(len(stem), 0, -1))
        candidate = next(filter(fits, shortened), None)
        if candidate not in taken:
            return candidate or name
    return name
