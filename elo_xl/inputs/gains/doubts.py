"""The warnings about two rows that may or may not be one game of a competition."""

from collections.abc import Iterable, Iterator

from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, Problem, first_few
from elo_xl.inputs.gains.entry import Entry, Pairs, may_be_same, paired


def about_kept_apart(results: Iterable[Entry], fixtures: Iterable[Entry]) -> Iterator[Problem]:
    """Warn of games with the day and sides of a fixture that were not taken for its result."""

    def may_be_meant(fixture: Entry, result: Entry) -> bool:
        is_elsewhere = fixture.log != result.log and result.competition != fixture.competition
        return is_elsewhere and result.is_dated and not may_be_same(fixture, result)

    pairs = paired(
        (entry for entry in fixtures if entry.is_to_come),
        (entry for entry in results if entry.is_rated),
        lambda entry: (entry.day, entry.meeting),
        may_be_meant,
    )
    cause = "A game that does not name a fixture's competition was not taken for its result"
    yield from _warning(cause, pairs, Mend("move the result to the fixture's row", when="if it is"))


def about_taken_for_results(pairs: Pairs, rows: Iterable[Entry]) -> Iterator[Problem]:
    """Warn of games with no competition that answer a fixture whose date may be that of its draw.

    `pairs` gives the fixture of each game. A competition whose `rows` have several days is dated
    by match day, and needs no warning.
    """
    days: dict[str, set[int]] = {}
    for entry in rows:
        days.setdefault(entry.competition, set()).add(entry.day)
    unsure = {
        result: fixture
        for result, fixture in pairs.items()
        if fixture.is_listed and not result.competition and len(days[fixture.competition]) == 1
    }
    cause = "A game that names no competition was taken for the result of a fixture"
    cure = Mend("give it a competition of its own, such as Friendly", when="if it is another game")
    yield from _warning(cause, unsure, cure)


def about_counted_twice(pairs: Pairs) -> Iterator[Problem]:
    """Warn of played games that have one competition, round and number, and both count."""
    cause = "Two games have the same sides, competition, round and number, and both count"
    cures = [
        Mend("delete one of them", when="if they are one game"),
        Mend("add a Season column", when="if not"),
    ]
    yield from _warning(cause, pairs, *cures)


def about_redated(pairs: Pairs) -> Iterator[Problem]:
    """Warn of the league's games that took the date of a log's row with their listing."""
    cause = "A game with the same competition, round, number and result took the log's date"
    cure = Mend("give the log's competition another name", when="if it is another season's")
    yield from _warning(cause, pairs, cure)


def about_adopted(pairs: Pairs) -> Iterator[Problem]:
    """Warn of the league's games that joined the competition of a log's row that is like them."""
    cause = "A game with the same day, sides and result is now the competition's, and counts once"
    cure = Mend("type the casual game into the league again", when="if they are two games")
    yield from _warning(cause, pairs, cure)


def _warning(cause: str, pairs: Pairs, *cures: Mend) -> Iterator[Problem]:
    """Give a warning that names the players and both rows of the first few pairs, if any."""
    if not pairs:
        return
    shown = [
        f"{entry.title}, in row {entry.row} of {entry.log} and row {twin.row} of {twin.log}"
        for entry, twin in pairs.items()
    ]
    rows = sorted(entry.row for entry in pairs)
    yield Problem(Code.LISTED_TWICE, f"{cause}: {first_few(shown, '; ', 5)}.", rows, cures=cures)
