from tests.benchmarks.measure import processes, report
from tests.support.needs import shared


def run(folder):
    log = shared("data/international_results.csv")
    tune, rate = processes(*(["-m", "elo_xl", name, log] for name in ("tune", "rate")), repeats=3)
    yield report("tune, 49,518 football games, seconds", tune.seconds)
    yield report("  against rate", tune.seconds / rate.seconds, most=40)
