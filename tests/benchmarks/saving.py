"""Writing a league again, as the app's Save does: `league club.xlsx -o new.xlsx`."""

import subprocess
import sys

from tests.benchmarks.measure import processes, report
from tests.benchmarks.rate import RELEASE, extracted_release
from tests.support.leagues import seeded_games, write_log


def run(folder):
    log = write_log(folder / "log.csv", seeded_games(2000, 200))
    programs = {"today": ["-m", "elo_xl"], "released": [extracted_release(folder / "release")]}
    commands = []
    for name, program in programs.items():
        # Each has a book of its own making, so that neither pays for lifting an older format.
        club = folder / f"{name}.xlsx"
        first_time = [sys.executable, *program, "league", log, "-o", club]
        subprocess.run(first_time, check=True, capture_output=True)
        commands.append([*program, "league", club, "-o", folder / "new.xlsx", "--force"])
    ours, released = processes(*commands, repeats=3)
    yield report("writing a league of 2,000 games again, seconds", ours.seconds)
    yield report(f"  against commit {RELEASE}", ours.seconds / released.seconds, most=0.5)
    yield report("  peak memory, MB", ours.megabytes)
    yield report(f"  against commit {RELEASE}", ours.megabytes / released.megabytes)
