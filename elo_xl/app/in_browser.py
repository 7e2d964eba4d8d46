"""What the worker runs: `entry.answer`, with progress, and libraries unpacked when needed."""

import gc
import importlib
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any

from elo_xl.core.progress import Progress

Unpack = Callable[[str], bool]  # unpacks the library of a name, and says whether it had one
Report = Callable[[str, float], None]  # shows an activity, and the share of it that is done
# From a request as JSON and its files' bytes, to the reply as JSON and its download's bytes.
Respond = Callable[[str, Sequence[Any]], tuple[str, bytes]]

_PAUSE = 0.1  # seconds between reports


def _job_of(request: dict[str, Any]) -> str:
    """Give the name of the job that a request may run, or a blank."""
    if request["wants"] == "tuning":
        return "tune"
    is_page_of_competition = request["wants"] == "competition file" and request["suffix"] == ".html"
    may_have_chances = request.get("with_chances") or is_page_of_competition
    return "simulate" if may_have_chances else request.get("job", "")


class _Unpacker:
    """An import hook that finds nothing itself, but unpacks a library for the usual finders."""

    def __init__(self, unpack: Unpack) -> None:
        self._unpack = unpack
        # openpyxl imports numpy if it can, and we would wait for that for nothing.
        self.may_load_numpy = False

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Unpack a library as it is first imported. Giving None lets Python go on to find it."""
        is_submodule = path is not None
        if is_submodule or (name == "numpy" and not self.may_load_numpy):
            return
        if self._unpack(name):
            importlib.invalidate_caches()


class _Reporter(Progress):
    """Passes progress on to the page, a few times a second."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._activity = ""
        self._done = 0
        self._total = 0
        self._reported_at = 0.0

    @contextmanager
    def stage(self, activity: str, total: int) -> Iterator[None]:
        self._activity = activity
        self._done = 0
        self._total = total
        yield
        self._report("", 0)

    def advance(self, steps: int) -> None:
        self._done += steps
        if monotonic() - self._reported_at > _PAUSE:
            self._reported_at = monotonic()
            self._report(self._activity, self._done / self._total if self._total else 0)


def serve(unpack: Unpack, report: Report) -> Respond:
    """Give the function that the browser's worker calls to have each request answered.

    From now on, importing a library first calls `unpack` with its name. `report` shows progress.
    """
    # By default each batch of a log's rows sets off a search for cycles, and they have none.
    gc.set_threshold(50_000)
    unpacker = _Unpacker(unpack)
    sys.meta_path.insert(0, unpacker)
    # Only now can the libraries that these need be imported.
    from elo_xl.app.entry import answer
    from elo_xl.jobs import JOBS

    def respond(text: str, contents: Sequence[Any]) -> tuple[str, bytes]:
        """Answer a request in JSON, whose files' bytes are `contents`.

        Give the reply in JSON, and apart from it the bytes of the file to download, if any.
        """
        request = json.loads(text)
        for file, data in zip(request["files"], contents, strict=True):
            file["data"] = data.to_bytes()
        job = _job_of(request)
        unpacker.may_load_numpy = job in JOBS and JOBS[job].needs_numpy
        reply: Any = answer(request, _Reporter(report))
        data = reply["download"].pop("data") if "download" in reply else b""
        return json.dumps(reply), data

    return respond
