"""From a season to each player's card."""

from elo_xl.core.competition.cards import Cards, Row, cards_from
from elo_xl.jobs.season.counting import Season
from elo_xl.jobs.season.divisions import Divisions


def cards_of(season: Season, divisions: Divisions) -> Cards:
    """Give each player's rounds, record and points this season, in each table that has them."""
    return cards_from(_in_order_of_play(season), divisions.entries, season.rules)


def _in_order_of_play(season: Season) -> list[Row]:
    """Merge the played games, the awarded ones and the fixtures: by date, and then as written."""
    reading = season.reading
    rows = list(season.schedule.rows())
    log_numbers = {log: number for number, log in enumerate(reading.logs)}
    order = season.rules.order
    goes_by_date = order not in ("file", "reverse") and all(row.moment for row in rows)
    direction = -1 if order == "reverse" else 1

    def place(row: Row) -> tuple[int, int, int]:
        moment = row.moment if goes_by_date else 0
        return moment, log_numbers.get(row.log, 0), direction * reading.turn_of(row.log, row.row)

    return sorted(rows, key=place)
