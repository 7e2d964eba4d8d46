from tests.benchmarks.measure import processes, report
from tests.support.leagues import seeded_games, write_log
from tests.support.needs import shared

SPORTS = ["--k", "20", "--home-advantage", "65", "--margin", "on", "--season-regression", "1/3"]


def run(folder):
    page = folder / "page.html"
    saving = ["-o", page, "--force"]
    for name, rules in (("the NFL log", []), ("the same with its sports rules", SPORTS)):
        rate = ["-m", "elo_xl", "rate", shared("data/nfl_games.csv"), *rules]
        table, written = processes(rate, [*rate, *saving])
        yield report(f"the page of {name}, MB", page.stat().st_size / 1e6, most=3)
        yield report("  writing it, against rate", written.seconds / table.seconds, most=3)
    costs = []
    for size in (100_000, 1_000_000):
        log = write_log(folder / "log.csv", seeded_games(size, 1000))
        costs += processes(["-m", "elo_xl", "rate", log, *saving], repeats=2)
    tenth, whole = costs
    yield report(
        "the page of 1,000,000 games among 1,000 players, MB", page.stat().st_size / 1e6, most=10
    )
    yield report("  writing it, seconds", whole.seconds)
    yield report("  peak memory, MB", whole.megabytes)
    yield report("  against 100,000 games", whole.seconds / tenth.seconds, most=12)
