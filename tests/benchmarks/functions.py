from functools import partial

from elo_xl.udfs import ELO_UPDATE
from tests.benchmarks.measure import report, seconds


def ratings(rows):
    return [[1000 + row * 7919 % 15_000 / 10] for row in range(rows)]


def run(_):
    small, large = (
        seconds(partial(ELO_UPDATE, ratings(rows), ratings(rows)[::-1], 32, 1))
        for rows in (10_000, 100_000)
    )
    yield report("ELO_UPDATE over 100,000 rows, seconds", large)
    yield report("  against 10,000 rows", large / small, most=12)
