"""Results on standard output; notices and progress on standard error."""

import errno
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TextIO

from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, as_warning
from elo_xl.core.progress import Progress

_NOTICES_SHOWN = 25


def prepare() -> None:
    """Make standard output and error write UTF-8, and put a stand-in for one that is closed."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed: its stand-in fails at the first write, like any broken stream
            stream = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@contextmanager
def results() -> Iterator[TextIO]:
    """Give standard output for a `with` block, and flush it at the end.

    A failure to write raises an InputError. A broken pipe, as after `| head`, is raised as it is.
    """
    try:
        yield sys.stdout
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        reason = "it is closed" if error.errno == errno.EBADF else error.strerror
        cause = f"cannot write to standard output: {reason}."
        raise InputError(cause, cures=[Mend("send it elsewhere")]) from None


def say(*notices: str) -> None:
    """Write each notice on standard error, as a line."""
    try:
        for notice in notices:
            print(notice, file=sys.stderr, flush=True)
    except OSError:  # there is nowhere left to report it, and the results may still arrive
        _abandon(sys.stderr)


def report(notices: Sequence[str], warnings: Sequence[str]) -> None:
    """Write the first few notices, a count of the rest, and every warning on standard error."""
    say(*notices[:_NOTICES_SHOWN])
    if len(notices) > _NOTICES_SHOWN:
        say(f"... and {len(notices) - _NOTICES_SHOWN:,} more. An .xlsx report (-o) lists them all.")
    say(*map(as_warning, warnings))


def _abandon(stream: TextIO) -> None:
    """Send a broken stream nowhere, or Python would fail on its text once more as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Bar(Progress):
    """A progress bar. It shows only in a terminal, once the work has taken half a second."""

    _bar: Any = None

    @contextmanager
    def stage(self, activity: str, total: int) -> Iterator[None]:
        """Show a bar named `activity` during a `with` block of `total` steps, or 0 if unknown."""
        if not sys.stderr.isatty():
            yield
            return
        from tqdm import tqdm

        with tqdm(
            desc=activity, total=total or None, unit="", unit_scale=True, delay=0.5, leave=False
        ) as self._bar:
            yield

    def advance(self, steps: int) -> None:
        if self._bar is not None:
            self._bar.update(steps)
