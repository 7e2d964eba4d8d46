from tests.benchmarks.functions import ratings
from tests.benchmarks.measure import report
from tests.support.wine import Wine


def run(folder):
    rows = ratings(10_000)
    calls = [
        ("ELO_UPDATE", (cell, 1800.0, 32.0, 1.0)) for cell in [rows] * 3 + [row[0] for row in rows]
    ]
    wine = Wine(folder)
    try:
        times = [seconds for _, seconds in wine.timed_calls(calls)]
    finally:
        wine.quit()
    yield report("10,000 rows in one COM call under Wine, seconds", min(times[:3]))
    yield report("  times faster than 10,000 calls", sum(times[3:]) / min(times[:3]), least=20)
