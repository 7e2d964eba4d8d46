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

    rated = write_log(folder / "rated.csv", seeded_games(10_000, 128))
    bracket = folder / "bracket.csv"
    bracket.write_text("\n".join(_bracket(128)))
    ours, rate = processes(
        ["-m", "elo_xl", "simulate", rated, bracket], ["-m", "elo_xl", "rate", rated]
    )
    yield report("simulate, 10,000 runs of a bracket of 128, seconds", ours.seconds)
    yield report("  against rate on its 10,000 games", ours.seconds / rate.seconds, most=3)


def _bracket(entrants):
    """Give the lines of a CSV file with a knockout of this many players."""
    sides = [f"Player {number}" for number in range(entrants)]
    sides += [f"Winner of game {game}" for game in range(1, entrants)]
    games = [f"{at + 1},{sides[2 * at]},{sides[2 * at + 1]}," for at in range(entrants - 1)]
    return ["Game,Player,Opponent,Result", *games]
