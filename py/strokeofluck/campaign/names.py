from collections.abc import Collection
from itertools import count

from .limits import LONGEST_NAME


def unused_name(stem: str, taken: Collection[str], first: int = 2) -> str:
    names = (f"{stem[: LONGEST_NAME - 4]} {number}" for number in count(first))
    return next(name for name in names if name not in taken)


def free_name(name: str, taken: Collection[str]) -> str:
    """Return the name itself, or with a number after it if it is taken."""
    return unused_name(name, taken) if name in taken else name
