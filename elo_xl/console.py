"""Notices and progress, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(*notices: str) -> None:
    for notice in notices:
        print(notice, file=sys.stderr)


@contextmanager
def progress(activity: str, total: int) -> Iterator[Callable[[int], object]]:
    """A bar that shows only in a terminal, and only once the work has taken half a second."""
    if not sys.stderr.isatty():
        yield int
        return
    from tqdm import tqdm

    with tqdm(
        desc=activity, total=total or None, unit=" rows", unit_scale=True, delay=0.5, leave=False
    ) as bar:
        yield bar.update
