import csv
import random

from tests.benchmarks.measure import processes, report
from tests.support.leagues import seeded_games, write_log

PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"]


def write_rows(path, header, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def in_finishing_order(path, races):
    return write_rows(path, PLACES, races)


def a_row_a_player(path, races):
    rows = (
        (game, name, place)
        for game, race in enumerate(races, 1)
        for place, name in enumerate(race, 1)
    )
    return write_rows(path, ["Game", "Player", "Place"], rows)


def run(folder, size=100_000):
    names = [f"Player {number}" for number in range(1000)]
    generator = random.Random(1)
    races = [generator.sample(names, len(PLACES)) for _ in range(size)]
    singles = write_log(folder / "singles.csv", list(seeded_games(10 * size, 1000)))
    for write in (in_finishing_order, a_row_a_player):
        large = write(folder / "large.csv", races)
        small = write(folder / "small.csv", races[::10])
        commands = [["-m", "elo_xl", "rate", log] for log in (large, small, singles)]
        ours, tenth, plain = processes(*commands)
        shape = write.__name__.replace("_", " ")
        yield report(f"rate, {size:,} games of eight, {shape}, seconds", ours.seconds)
        yield report(f"  against {10 * size:,} singles", ours.seconds / plain.seconds, most=6)
        yield report(
            f"  against {size // 10:,} games of eight", ours.seconds / tenth.seconds, most=12
        )
