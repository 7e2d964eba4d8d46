"""The games that a log lists and that were not rated: to come, off, awarded or played later."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game, Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, listed_rows, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.logs.reading import SHARED_FACTS, Reading, Unrated
from elo_xl.logs.scan.strays import is_somebody
from elo_xl.values.results import BYE

NO_FIXTURES = (
    "the log has no unplayed game to forecast; add a row with the two names and a blank "
    "result, or give a list of fixtures as a second log"
)


def listed_games(reading: Reading) -> list[Fixture]:
    """Give every game that the log lists and that was not rated, in the order of the rows."""
    roster = reading.games.roster.copy()
    fixtures = []
    for row in reading.unrated:
        sides = _sides_of(row)
        is_whole = len(sides) >= 2 or row.status is Status.AWARDED
        if not row.status or not is_whole:
            continue
        fixture = Fixture(
            row.row,
            sides,
            row.status,
            row.award,
            row.remark,
            is_bye=row.reason == BYE.unrated,
            has_placeholder=row.has_placeholder,
            fault=row.fault or _named_twice(sides, roster),
            log=row.log,
            **{fact: getattr(row, fact) for fact in SHARED_FACTS},
        )
        fixtures.append(fixture)
    return fixtures


def _sides_of(row: Unrated) -> list[list[str]]:
    """Give the names on each side. An awarded game keeps an empty side, as its award has two."""
    if row.status is Status.AWARDED:
        return [[name for name in side if is_somebody(name)] for side in row.sides]
    sides = [[name for name in side if name] for side in row.sides]
    return [side for side in sides if side]


def open_games(listed: Iterable[Fixture]) -> tuple[list[Fixture], list[Problem]]:
    """Give the games with no result, and why any other was left out, as a notice or a refusal."""
    fixtures, problems = [], []
    for game in listed:
        if game.status not in (Status.TO_COME, Status.OFF):
            continue
        if game.has_placeholder:
            text = f"No forecast for {place_of(game)}: a side is not known yet."
            problems.append(Problem(Code.NOTE, text))
        elif game.fault:
            problems.append(bad_row(game))
        else:
            fixtures.append(game)
    return fixtures, problems


def bad_row(game: Fixture) -> Problem:
    return Problem(Code.BAD_INPUT, f"{place_of(game)}: {game.fault}", old_cure={"bad rows": ""})


def refused_or_skipped(problems: Iterable[Problem], rules: Rules) -> list[Problem]:
    """Refuse the first bad row among these or, under bad rows skip, make each a notice."""
    notices = []
    for problem in problems:
        if problem.code.is_notice:
            notices.append(problem)
        elif rules.bad_rows == "skip":
            notices.append(Problem(Code.NOTE, f"Skipped {problem.text}."))
        else:
            raise InputError.of(problem)
    return notices


def doubts(fixtures: Sequence[Fixture], games: Games, rules: Rules) -> Iterator[Problem]:
    days = {day_of(each.moment) for each in fixtures} - {0}
    played = {
        (day_of(moment), frozenset(map(frozenset, games.sides_at(at)))): at
        for at, moment in enumerate(games.moment)
        if day_of(moment) in days
    }
    roster = games.roster.copy()
    again = []
    for each in fixtures if played else ():
        sides = frozenset(frozenset(map(roster.number, side)) for side in each.sides)
        if (at := played.get((day_of(each.moment), sides))) is not None:
            again.append((each, games[at]))
    if again:
        pairs = [f"{place_of(each)} as {place_of(game)}" for each, game in again]
        text = (
            f"Fixtures have the day and sides of a played game: {first_few(pairs, ', ', 5)}. "
            "They were taken for second games; if they are the same, delete the fixtures."
        )
        yield Problem(Code.LISTED_TWICE, text, [each.row for each, _ in again])
    if rules.season_regression and (bare := [each for each in fixtures if not each.season]):
        text = (
            f"No season is given for {counted(len(bare), 'fixture')}, as {place_of(bare[0])}, so "
            f"{named('season regression')} did not act. For a new season, add a Season column."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, [each.row for each in bare])


def place_of(game: Fixture | Game | Unrated) -> str:
    return f"row {game.row} of {game.log}" if game.log else f"row {game.row}"


def places_of(games: Sequence[Fixture | Game]) -> str:
    """Name the first few rows, with their logs where there are several."""
    if any(game.log for game in games):
        return first_few([place_of(game) for game in games], ", ", 5)
    return listed_rows([game.row for game in games])


def _named_twice(sides: list[list[str]], roster: names.Roster) -> str:
    """Give the fault of a game that has one player on two sides, or else nothing."""
    seats = Counter(player for side in sides for player in {*map(roster.number, side)})
    for player, count in seats.items():
        if count > 1:
            return f"{quoted(roster.names[player])} plays against itself; correct one of the names"
    return ""
