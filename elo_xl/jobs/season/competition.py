"""The rule competition: which of a season's games earn points. All of them still rate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from elo_xl.core.cures import ChangeRule, Mend, SetRule
from elo_xl.core.forecast.fixtures import places_of
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Game
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.core.rules import LADDER, Rules
from elo_xl.core.rules.conditions import bare
from elo_xl.jobs.season.needs import Needs

_MOST_NAMED = 6


class Competition(NamedTuple):
    """The games that earn points, and what there is to say about how they were chosen."""

    schedule: Schedule
    phrase: str = ""  # as ' of "League"', to follow a count of its games
    problems: Sequence[Problem] = ()
    name: str = ""  # if the games are of one competition that has a name


def competition_of(
    season: Schedule, rules: Rules, header: str, leagues: Collection[str], needs: Needs
) -> Competition:
    """Choose which of a season's games earn points, as the league's and not the cup's.

    The rule competition decides, or else the competition that the fixtures are of, or with no
    fixtures the last game's. If that cannot be told, or it lacks what the job `needs`, the season
    is refused. `header` is that of the column of competitions.

    The games of a log that lacks the column always count, since nothing sets them apart. So do the
    blanks in the league workbooks named in `leagues`, which is what such a log leaves there. But
    under the rule system, such games are a club's ordinary ones, and no part of a named event.
    """
    has_system = rules.system != LADDER
    is_event = (
        has_system or _begins_after_unnamed_games(season) or _is_among_unnamed_games(season, rules)
    )
    if is_event:
        season = _with_unsaid_blank(season, is_stated=bool(rules.competition_conditions))
    elif rules.competition or all(game.competition for game in _deciding_rows(season)):
        season = _with_blanks_unsaid(season, leagues)
    if rules.competition and not rules.competition_conditions:
        return Competition(season)
    if rules.competition:
        values = [value for _, differs, value in rules.competition_conditions if not differs]
        stated = _as_stated(season, rules.competition, needs)._replace(name=", ".join(values))
        is_one_name = len(values) == len(rules.competition_conditions) == 1 and stated.name
        return stated._replace(phrase=f" of {quoted(stated.name)}") if is_one_name else stated
    named = [name for name in _competitions(season.rows()) if name]
    # A casual game after the last round does not end an event that has a system.
    chosen = _of_the_fixtures(_only(season, named) if has_system and named else season, header)
    if not chosen:
        return Competition(season)
    schedule = _only(season, chosen)
    phrase = f" of {_listed(chosen)}" if any(chosen) else f" with no {quoted(header)}"
    problems = list(_about_other_games(season, chosen))
    if not is_event:  # an event is expected to have blanks beside it, and to start anew
        problems += _doubts(season, schedule, chosen, header)
    return Competition(schedule, phrase, problems, name=chosen[0] if len(chosen) == 1 else "")


def _begins_after_unnamed_games(season: Schedule) -> bool:
    """Say whether games that name no competition came before game 1 of round 1 of a named one.

    Then they are no part of it. That is how a schedule from `pair` stands beside a club's log.
    """
    openings = [
        game.moment
        for game in season.rows()
        if game.competition and game.round == "1" and game.number == "1"
    ]
    if not openings:
        return False
    last_opening = max(openings)
    return any(not game.competition and game.moment < last_opening for game in season.games)


def _is_among_unnamed_games(season: Schedule, rules: Rules) -> bool:
    """Say whether the competition that is meant was plainly played among games that name none.

    It was if such games came both before its first game and after that. It also was if it has a
    round 1, and such games with no round came before its last game.
    """
    meant = [rules.competition] if rules.competition else _competitions(_deciding_rows(season))
    dated = [game for game in season.games if game.moment]
    own = [game for game in dated if game.competition and _is_of(game, meant)]
    unnamed = [game for game in dated if not game.competition]
    if not own or not unnamed:
        return False
    moments = [game.moment for game in own]
    if min(game.moment for game in unnamed) < min(moments) < max(game.moment for game in unnamed):
        return True
    last = max(moments)
    has_first_round = any(game.round == "1" for game in own)
    return has_first_round and any(not game.round and game.moment < last for game in unnamed)


def _deciding_rows(season: Schedule) -> Sequence[Game | Fixture]:
    """Give the rows that say which competition is meant: the fixtures, or else the last game."""
    # Under as of, the games that were played since may be of any competition.
    to_come = [game for game in season.fixtures if game.status is Status.TO_COME]
    if season.fixtures:
        return to_come or season.fixtures
    if not season.games:
        return season.awarded[-1:]
    # With the rule by, each division may be a competition of its own.
    last_of_group = {bare(game.group): game for game in season.games}
    last_games = list(last_of_group.values())
    return last_games if _is_one_to_a_group(last_games) else [season.games[-1]]


def _with_unsaid_blank(season: Schedule, is_stated: bool) -> Schedule:
    """Give a blank competition to the games of logs that have no such column.

    If no log has one, and no competition `is_stated`, all the games are left as they are.
    """
    if not is_stated and not _competitions(season.rows()):
        return season
    games = replace(season.games, competition=[game.competition or "" for game in season.games])
    listed = [game._replace(competition=game.competition or "") for game in season.listed]
    return Schedule(games, listed)


def _with_blanks_unsaid(season: Schedule, leagues: Collection[str]) -> Schedule:
    """Give the season with None for each blank competition in these league workbooks.

    Those games then count in any competition, like those of a log that has no such column.
    """

    def competition(game: Game | Fixture) -> str | None:
        is_blank = not (game.competition or "").strip(", ")
        return None if is_blank and game.log in leagues else game.competition

    if not leagues:
        return season
    games = replace(season.games, competition=[competition(game) for game in season.games])
    listed = [game._replace(competition=competition(game)) for game in season.listed]
    return Schedule(games, listed)


def _as_stated(season: Schedule, stated: str, needs: Needs) -> Competition:
    """Keep the games that meet the rule competition, or refuse it if the job `needs` more.

    The reader gives the rule's own text as the competition of each row that meets it.
    """
    found = _competitions(season.rows())
    schedule = _only(season, [stated])
    needs_rows = needs is not Needs.NOTHING
    if needs_rows and not found:
        cause = f"no log has the columns of {quoted(stated)}"
    elif needs_rows and stated not in found:
        cause = f"no game of the season has {quoted(stated)}, only {_listed(found)}"
    elif needs is Needs.FIXTURES and not schedule.fixtures:
        cause = f"no game that has {quoted(stated)} is still to be played"
    else:
        problems = list(_about_other_games(season, [stated]))
        return Competition(schedule, f" that have {quoted(stated)}", problems)
    raise InputError(cause, cures=[ChangeRule("correct", "competition")])


def _of_the_fixtures(season: Schedule, header: str) -> list[str]:
    """Give the competitions that earn points, going by the fixtures: one, or one for each group.

    An empty list means that every game counts. Fixtures that do not tell are refused.
    """
    everything = _competitions(season.rows())
    if len(everything) < 2:
        return [name for name in everything if name]
    fixtures = _deciding_rows(season)
    chosen = _competitions(fixtures)
    only_fixtures_are_blank = not any(chosen) and "" not in _competitions(season.games)
    if not chosen or only_fixtures_are_blank:
        cause = "the fixtures do not say which competition they are of, and the games are of"
        if not season.fixtures:
            cause = "the last game does not say which competition it is of, and others are of"
        raise _must_be_stated(cause, everything, header)
    if len(chosen) > 1 and not _is_one_to_a_group(fixtures):
        raise _must_be_stated("the fixtures are of several competitions:", chosen, header)
    return chosen


def _must_be_stated(cause: str, found: Sequence[str], header: str) -> InputError:
    """Give the refusal of a season whose competition cannot be told. `found` ends the cause."""
    example = next(name for name in found if name)
    cure = SetRule("competition", to=f"the one that earns points, as {header}={example}, or to all")
    return InputError(f"{cause} {_listed(found)}", cures=[cure])


def _is_one_to_a_group(fixtures: Sequence[Game | Fixture]) -> bool:
    """Say whether the rule by keeps the competitions apart, as it does with divisions."""
    by_group = defaultdict(list)
    for game in fixtures:
        by_group[bare(game.group)].append(game)
    if "" in by_group:
        return False
    return all(len(_competitions(games)) < 2 for games in by_group.values())


def _competitions(games: Iterable[Game | Fixture]) -> list[str]:
    """Give each competition once, as it was first spelt. A blank cell is one too."""
    found: dict[str, str] = {}
    for game in games:
        if game.competition is not None:
            found.setdefault(bare(game.competition), game.competition)
    return list(found.values())


def _is_of(game: Game | Fixture, competitions: Collection[str]) -> bool:
    """Say whether a game counts in any of these. One from a log with no such column does."""
    return game.competition is None or bare(game.competition) in map(bare, competitions)


def _only(season: Schedule, chosen: Collection[str]) -> Schedule:
    """Keep the games and fixtures of the chosen competitions."""
    schedule = season.with_games([_is_of(game, chosen) for game in season.games])
    return schedule.with_listed(lambda game: _is_of(game, chosen))


def _about_other_games(season: Schedule, chosen: Collection[str]) -> Iterator[Problem]:
    """Say which games earn no points, and which earn them without naming a competition."""
    others = [game for game in season.rows() if not _is_of(game, chosen)]
    if others:
        text = (
            f"Games of other competitions ({_listed(_competitions(others))}) earn no points, but "
            f"are rated once played: {places_of(others)}."
        )
        yield Problem(Code.NOTE, text, [game.row for game in others])
    unsaid = [game for game in season.games if game.competition is None]
    if unsaid:
        text = f"Games that name no competition earn points too: {places_of(unsaid)}."
        yield Problem(Code.NOTE, text, [game.row for game in unsaid])


def _doubts(
    season: Schedule, schedule: Schedule, chosen: Collection[str], header: str
) -> Iterator[Problem]:
    """Warn of blank competitions, or that no played game is of the `chosen` competitions.

    `season` has every game, and `schedule` those that were chosen to earn points.
    """
    blanks = [game for game in season.rows() if game.competition == ""]
    # A name in the first row and blanks below it may all mean one competition.
    is_first_named = _competitions(season.rows())[0] != ""
    if blanks and (any(chosen) or is_first_named):
        cause = (
            f"{quoted(header)} is blank in {places_of(blanks)}, which was taken for a "
            "competition of its own."
        )
        rows = [game.row for game in blanks]
        cures = [Mend("fill it in"), SetRule("competition")]
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, rows, [header], cures=cures)
    elif season.games and not schedule.games:
        cause = f"The table starts from no points, as no played game is of {_listed(chosen)}."
        cure = SetRule("competition", "all", when="if the others count")
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, columns=[header], cures=[cure])


def _listed(competitions: Iterable[str]) -> str:
    """List the first few competitions for a message, as '"Cup", blank'."""
    shown = [quoted(name) if name else "blank" for name in competitions]
    return first_few(shown, ", ", _MOST_NAMED)
