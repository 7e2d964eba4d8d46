"""Which of the games that a log lists can be forecast, and what there is to say of the rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from elo_xl.core.cures import Hint, Mend, SetRule
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game, Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, listed_rows
from elo_xl.core.rules import Rules


def no_fixtures() -> InputError:
    """Give the refusal of a log that lists no game to forecast."""
    cures = [
        Mend("add a row with the two names and a blank result"),
        Mend("give a list of fixtures as a second log"),
    ]
    return InputError("the log has no unplayed game to forecast", cures=cures)


def open_games(listed: Iterable[Fixture]) -> tuple[list[Fixture], list[Problem]]:
    """Give the games with no result, and why any other was left out, as a notice or a refusal."""
    fixtures = []
    problems = []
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
    """Give the refusal of a listed game that has a fault."""
    assert game.fault
    # The fault's own rules are only said, so that the rule to offer is bad rows.
    cures = [Hint(cure, when=cure.when) for cure in game.fault.cures]
    skip = SetRule("bad rows", to="skip", when="to pass over it")
    return replace(game.fault, code=Code.BAD_INPUT, cures=[*cures, skip]).at(place_of(game))


def refused_or_skipped(problems: Iterable[Problem], rules: Rules) -> list[Problem]:
    """Refuse the first bad row among these or, under bad rows skip, make each a notice."""
    notices = []
    for problem in problems:
        if problem.code.is_notice:
            notices.append(problem)
        elif rules.bad_rows == "skip":
            notices.append(_skipped(problem))
        else:
            raise InputError.of(problem)
    return notices


def _skipped(refusal: Problem) -> Problem:
    """Turn the refusal of a bad row into the notice that it was skipped."""
    place, *inner_places = refusal.places
    hints = [cure for cure in refusal.cures if isinstance(cure, Hint)]
    fault = replace(refusal, cures=hints, places=[f"Skipped {place}", *inner_places])
    return Problem(Code.NOTE, "", parts=[fault])


def doubts(fixtures: Sequence[Fixture], games: Games, rules: Rules) -> Iterator[Problem]:
    """Warn of fixtures that seem to have been played, or that lack the season which is needed."""
    repeated = _with_a_played_twin(fixtures, games)
    if repeated:
        pairs = [f"{place_of(fixture)} as {place_of(game)}" for fixture, game in repeated]
        yield Problem(
            Code.LISTED_TWICE,
            "Fixtures with the day and sides of a played game were taken for second games: "
            f"{first_few(pairs, ', ', 5)}.",
            [fixture.row for fixture, _ in repeated],
            cures=[Mend("delete the fixtures", when="if they are the same")],
        )
    seasonless = [fixture for fixture in fixtures if not fixture.season]
    if rules.season_regression and seasonless:
        yield Problem(
            Code.DOUBTFUL_FIXTURE,
            f"No season is given for {counted(len(seasonless), 'fixture')}, as "
            f"{place_of(seasonless[0])}, so the rule season regression did not act.",
            [fixture.row for fixture in seasonless],
            cures=[Mend("add a Season column", when="for a new season")],
        )


def _with_a_played_twin(fixtures: Sequence[Fixture], games: Games) -> list[tuple[Fixture, Game]]:
    """Pair each fixture with a played game of the same day and sides, where there is one."""
    days = {day_of(fixture.moment) for fixture in fixtures} - {0}
    positions = {}
    for position, moment in enumerate(games.moment):
        if day_of(moment) in days:
            sides = frozenset(frozenset(side) for side in games.sides_at(position))
            positions[day_of(moment), sides] = position
    if not positions:
        return []
    roster = games.roster.copy()  # a newcomer in a fixture must not join the real one
    twins = []
    for fixture in fixtures:
        sides = frozenset(frozenset(map(roster.number, side)) for side in fixture.sides)
        key = day_of(fixture.moment), sides
        if key in positions:
            twins.append((fixture, games[positions[key]]))
    return twins


def place_of(game: Fixture | Game) -> str:
    """Name a game's row, with its log where there are several."""
    return f"row {game.row} of {game.log}" if game.log else f"row {game.row}"


def places_of(games: Sequence[Fixture | Game]) -> str:
    """Name the first few rows, with their logs where there are several."""
    if any(game.log for game in games):
        return first_few([place_of(game) for game in games], ", ", 5)
    return listed_rows([game.row for game in games])
