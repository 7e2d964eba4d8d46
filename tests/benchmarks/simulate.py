from itertools import permutations

from tests.benchmarks.measure import processes, report
from tests.support.leagues import seeded_games, write_log
from tests.support.needs import shared


def run(folder):
    fixtures = [
        ("2023-01-01", f"Player {a}", f"Player {b}", "") for a, b in permutations(range(20), 2)
    ]
    log = write_log(folder / "season.csv", [*seeded_games(1140, 20), *fixtures])
    ours, rate = processes(
        ["-m", "elo_xl", "simulate", log, "--season-start", "2023-01-01"],
        ["-m", "elo_xl", "rate", shared("data/international_results.csv")],
    )
    yield report("simulate, 10,000 runs of 380 fixtures, seconds", ours.seconds)
    yield report("  against rate on the football log", ours.seconds / rate.seconds, most=3)
    yield report("  peak memory, MB", ours.megabytes, most=300)
