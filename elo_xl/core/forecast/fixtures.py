"""Which of the games that a log lists can be forecast, and what there is to say of the rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from elo_xl.core.cures import Mend, SetRule, Suggestion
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
    return InputError("the log has no unplayed game to forecast", Code.TOO_FEW_GAMES, cures=cures)


def open_games(listed: Iterable[Fixture]) -> tuple[list[Fixture], list[Problem]]:
    """Pick the games with no result, whether to come or called off, that can be forecast.

    It also gives a problem for each that cannot: a notice if a side is not known yet, and a
    refusal, not yet raised, if its row is bad.
    """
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
    """Give the refusal of an unplayed game whose row has a fault, with the advice to skip it."""
    assert game.fault
    # As hints, the fault's own cures are only said, so a program is offered "bad rows" alone.
    cures = [Suggestion(cure, when=cure.when) for cure in game.fault.cures]
    skip = SetRule("bad rows", to="skip", when="to pass over it")
    return replace(game.fault, code=Code.BAD_INPUT, cures=[*cures, skip]).at(place_of(game))


def refused_or_skipped(problems: Iterable[Problem], rules: Rules) -> list[Problem]:
    """Give the notices among these problems, and raise an InputError for the first bad row.

    If the rule bad rows is skip, each bad row becomes a notice instead.
    """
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
    hints = [cure for cure in refusal.cures if isinstance(cure, Suggestion)]
    fault = replace(refusal, cures=hints, places=[f"Skipped {place}", *inner_places])
    return Problem(Code.NOTE, "", parts=[fault])


def doubts(fixtures: Sequence[Fixture], games: Games, rules: Rules) -> Iterator[Problem]:
    """Warn of fixtures that seem to have been played, or lack a season under season regression."""
    repeated = _with_a_played_twin(fixtures, games)
    if repeated:
        pairs = [f"{place_of(fixture)} as {place_of(game)}" for fixture, game in repeated]
        yield Problem(
            Code.LISTED_TWICE,
            "Fixtures with the day and sides of a played game were taken for second games: "
            f"{first_few(pairs, ', ', most=5)}.",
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
    days = {day_of(fixture.moment) for fixture in fixtures} - {0}  # 0 is no date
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
        if key not in positions:
            continue
        game = games[positions[key]]
        if _may_be_one_game(fixture, game):
            twins.append((fixture, game))
    return twins


def _may_be_one_game(fixture: Fixture, game: Game) -> bool:
    """Say whether a fixture may be this game, which has its day and sides."""
    if game.log != fixture.log:
        # A game that another log keeps outside the fixture's competition was named in reading.
        return not fixture.competition or game.competition == fixture.competition
    # On a club night, two may meet again in another round.
    in_other_round = bool(fixture.round and game.round) and fixture.round != game.round
    return not in_other_round


def place_of(game: Fixture | Game) -> str:
    """Say where a game is written, as "row 4", or "row 4 of cup.csv" among several logs."""
    return f"row {game.row} of {game.log}" if game.log else f"row {game.row}"


def places_of(games: Sequence[Fixture | Game]) -> str:
    """Say where the first few of these games are written, as "rows 2, 3", with any logs' names."""
    if any(game.log for game in games):
        return first_few([place_of(game) for game in games], ", ", most=5)
    return listed_rows([game.row for game in games])
