"""How long work reports on itself."""

from collections.abc import Iterator
from contextlib import contextmanager


class Progress:
    """Takes reports of progress, and shows nothing. The terminal has a subclass with a bar."""

    @contextmanager
    def stage(self, activity: str, total: int) -> Iterator[None]:
        """Mark a stage of `total` steps, or of an unknown number if that is 0."""
        yield

    def advance(self, steps: int) -> None:
        """Note that this many more steps of the present stage are done."""


SILENT = Progress()
