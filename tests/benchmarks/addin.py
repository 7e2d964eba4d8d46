from tests.benchmarks.functions import ratings
from tests.benchmarks.measure import report
from tests.support.wine import Wine


def run(folder):
    rows = ratings(10_000)
    whole_ranges = [rows] * 3
    single_cells = [row[0] for row in rows]
    calls = [("ELO_UPDATE", (rating, 1800.0, 32.0, 1.0)) for rating in whole_ranges + single_cells]
    wine = Wine(folder)
    try:
        times = [seconds for _, seconds in wine.timed_calls(calls)]
    finally:
        wine.quit()
    at_once = min(times[: len(whole_ranges)])
    one_by_one = sum(times[len(whole_ranges) :])
    yield report("10,000 rows in one COM call under Wine, seconds", at_once)
    yield report("  times faster than 10,000 calls", one_by_one / at_once, least=20)
