"""The bracket that a season's fixtures are part of, if they are."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elo_xl.core.competition.bracket import UNNUMBERED, Bracket, Tie, bracket_of
from elo_xl.core.competition.cards import Cards
from elo_xl.core.competition.placeholders import (
    Ending,
    NumberedGame,
    Placeholder,
    Slot,
    deciding_row,
    is_bye,
    side_key,
)
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.forecast.fixtures import place_of, places_of
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game
from elo_xl.core.model import DRAW
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules.conditions import bare
from elo_xl.jobs.season.counting import Season
from elo_xl.logs import Reading, Unrated, listed_games
from elo_xl.values.non_names import is_somebody
from elo_xl.values.placeholders import game_number, placeholder_in

_FEWEST_UNLIKE_A_SWISS = 5  # entrants; four have a final and a game of losers in either system


class Cup(NamedTuple):
    """A bracket as it stands, with what there is to say about how it was found."""

    bracket: Bracket
    competition: str  # its name, if the log gives one
    season: int
    problems: Sequence[Problem]


class _Row(NamedTuple):
    """One row of a log, and the game of a bracket that it holds."""

    listed: Game | Fixture
    tie: Tie


def cup_of(season: Season) -> Cup | None:
    """Give the bracket that the season's fixtures belong to, or None if they are a league's.

    They are a bracket's if any has a side such as "Winner of game 3". With names alone, they are if
    all have a round and a game number, and every game of the competition is part of one knockout.
    """
    reading = season.as_read
    fixtures = season.schedule.fixtures
    with_placeholders = [game for game in fixtures if (game.log, game.row) in reading.placeholders]
    if with_placeholders:
        _refuse_several_cups(with_placeholders)
        return _cup_around(with_placeholders, season)[0]
    if not all(game.number and game.round for game in fixtures):
        return None
    found = or_none_if_refused(_cup_around, fixtures, season)
    return found[0] if found and _is_plainly_a_knockout(*found) else None


def bracket_in(season: Season) -> Bracket | None:
    """Give the bracket that all of a knockout's games make, played or not, or None if none."""
    rows = [*season.schedule.games, *season.schedule.listed]
    found = or_none_if_refused(_cup_around, rows, season) if rows else None
    if not found:
        return None
    bracket = found[0].bracket
    return bracket if all(_number_of(row) in bracket.ties for row in rows) else None


def steps_by_round(bracket: Bracket, cards: Cards) -> dict[int, int]:
    """Give how many rounds follow each round of the cards, where its games agree about that."""
    found = defaultdict(set)
    for card in cards.by_entry.values():
        for outing in card.outings:
            steps = bracket.steps_to_final.get(_number_of(outing.row))
            if steps is not None:
                found[outing.round].add(steps)
    return {number: min(steps) for number, steps in found.items() if len(steps) == 1}


def _refuse_several_cups(fixtures: Sequence[Fixture]) -> None:
    """Refuse fixtures with placeholders that are of more than one competition."""
    named = {bare(game.competition): game.competition for game in fixtures if game.competition}
    if len(named) > 1:
        cause = f"there are several brackets: {', '.join(map(quoted, named.values()))}"
        raise InputError(cause, cures=[SetRule("competition", to="one of them")])


def _is_plainly_a_knockout(cup: Cup, rows: dict[str, _Row]) -> bool:
    """Say whether a competition's `rows`, which have only names, can be nothing but this cup."""
    bracket = cup.bracket
    if cup.problems or len(bracket.ties) < max(2, len(rows)):
        return False
    others = bracket.ties.keys() - bracket.steps_to_final.keys()
    if not others:
        return True
    if not bracket.third_place or others != {bracket.third_place}:
        return False
    rounds_differ = rows[bracket.final].listed.round != rows[bracket.third_place].listed.round
    return rounds_differ or len(bracket.entrants) >= _FEWEST_UNLIKE_A_SWISS


def _cup_around(fixtures: Sequence[Game | Fixture], season: Season) -> tuple[Cup, dict[str, _Row]]:
    """Give the cup that has these fixtures, and its competition's rows by their game numbers."""
    numbered = _one_row_a_number(_rows_by_number(fixtures, season.as_read), fixtures)
    ties = [_without_lost_sources(row.tie, numbered) for row in numbered.values()]
    starts = [number for number in map(_number_of, fixtures) if number in numbered]
    if not starts:
        cause = f"a bracket needs games of two sides; see {places_of(fixtures)}"
        raise InputError(cause, cures=[Mend("give each row its two sides")])
    bracket = bracket_of(ties, starts)
    for number in bracket.ties:
        _refuse_unplayable(numbered[number])
    as_of = season.rules.as_of
    later = [tie.number for tie in ties if as_of and day_of(tie.moment) > as_of.toordinal()]
    bracket = bracket.without_results_of(later)

    outside = [game for game in season.schedule.fixtures if _number_of(game) not in bracket.ties]
    problems = list(_about_other_fixtures(outside))
    name = "" if season.rules.competition else fixtures[-1].competition or ""
    return Cup(bracket, name, fixtures[-1].season, problems), numbered


def _number_of(game: Game | Fixture) -> str:
    """Give a game's number. A final needs none, so a row without one goes by its place."""
    return game_number(game.number) or UNNUMBERED + place_of(game)


def _rows_by_number(fixtures: Sequence[Game | Fixture], reading: Reading) -> dict[str, list[_Row]]:
    """Gather the numbered rows of the fixtures' competition and season, played or not.

    Another log may number its games in its own way. So its row counts only if it has the sides of
    the fixtures' row of that number or, with no such row, if it is clearly of this competition.
    """
    model = fixtures[-1]
    own_logs = {game.log for game in fixtures}
    own: defaultdict[str, list[_Row]] = defaultdict(list)
    of_other_logs = []
    unrated = {(row.log, row.row): row for row in reading.unrated}
    for game in (*reading.games, *listed_games(reading)):
        is_numbered = game.number or (game.log, game.row) in reading.placeholders
        is_in_season = not (game.season and model.season) or game.season == model.season
        if not is_numbered or not is_in_season or len(game.sides) > 2:
            continue
        is_named_alike = bare(game.competition or "") == bare(model.competition or "")
        may_be_alike = is_named_alike or not game.competition or not model.competition
        if game.log in own_logs and is_named_alike:
            own[_number_of(game)].append(_row_of(game, reading, unrated))
        elif game.log not in own_logs and may_be_alike:
            of_other_logs.append(_row_of(game, reading, unrated))

    meetings = {(number, _meeting(row)) for number, rows in own.items() for row in rows}
    taken = set(own)
    sources = [slot for slots in reading.placeholders.values() for slot in slots if slot]
    named = {source.number for source in sources}
    for row in of_other_logs:
        number = row.tie.number
        is_wanted = number in named or (row.listed.competition and model.competition)
        if (number, _meeting(row)) in meetings or (is_wanted and number not in taken):
            own[number].append(row)
    return own


def _meeting(row: _Row) -> frozenset[object]:
    return frozenset(map(side_key, row.tie.game.sides))


def _row_of(
    game: Game | Fixture, reading: Reading, unrated: dict[tuple[str, int], Unrated]
) -> _Row:
    """Give a played or listed game as one of a bracket. `unrated` is by log and row."""
    sides: list[Slot]
    if isinstance(game, Game):
        roster = reading.games.roster.names
        sides = [[roster[player] for player in side] for side in game.sides]
        ending = Ending.of_score(game.score)
    else:
        row = unrated[game.log, game.row]
        written = [[name for name in side if name] for side in row.sides]
        sides = [placeholder_in("".join(side)) or side for side in [*written, []][:2]]
        ending = Ending.of_unplayed(game.status, game.award, game.remark)
        if row.score is not None:
            ending = Ending.of_score(row.score)
    numbered = NumberedGame(_number_of(game), sides, ending, place=place_of(game))
    sources = reading.placeholders.get((game.log, game.row), (None, None))[:2]
    return _Row(game, Tie(numbered, sources, game.moment, game.neutral))


def _one_row_a_number(
    rows: dict[str, list[_Row]], fixtures: Sequence[Game | Fixture]
) -> dict[str, _Row]:
    """Keep the row that says how each game stands, as a replay does, in order of round and number.

    A number that different games share is refused if a fixture has it, and else left out.
    """
    needed = set(map(_number_of, fixtures))
    kept = {}
    in_order = sorted(rows, key=lambda number: (not number.isdecimal(), number.zfill(20)))
    if all(alike[0].listed.round.isdecimal() for alike in rows.values()):
        # A latecomer's game of the first round may have the highest number.
        in_order.sort(key=lambda number: rows[number][0].listed.round.zfill(20))
    for number in in_order:
        alike = rows[number]
        games = [row.tie.game for row in alike]
        if len({row.listed.log for row in alike}) > 1:  # a list of fixtures is not kept up to date
            games = [game for game in games if game.ending.has_winner] or games[:1]
        game = deciding_row(games) if number in needed else or_none_if_refused(deciding_row, games)
        if game:
            row = next(row for row in alike if row.tie.game is game)
            if not _is_called_off_among_losers(row):
                was_drawn = any(each.tie.game.ending is Ending.of_score(DRAW) for each in alike)
                tie = row.tie._replace(sources=_sources_in(alike, game), was_drawn=was_drawn)
                kept[number] = row._replace(tie=tie)
    return kept


def _sources_in(rows: Sequence[_Row], game: NumberedGame) -> list[Placeholder | None]:
    """Give where each side of a game comes from, by any of the rows that have its number."""
    found = {}
    for row in rows:
        for side, source in zip(row.tie.game.sides, row.tie.sources, strict=True):
            if source:
                found[side_key(side)] = source
    if game.sides[0] == game.sides[1]:  # two byes, or a placeholder that is there twice
        return list(rows[0].tie.sources)
    return [found.get(side_key(side)) for side in game.sides]


def _is_off(row: _Row) -> bool:
    return isinstance(row.listed, Fixture) and row.listed.status is Status.OFF


def _is_called_off_among_losers(row: _Row) -> bool:
    """Say whether a row is a game such as that for third place, and will not be played."""
    return _is_off(row) and any(source and not source.is_winner for source in row.tie.sources)


def _without_lost_sources(tie: Tie, numbered: dict[str, _Row]) -> Tie:
    """Let a known side start in this game, if the one that it came from is not among the rows.

    Refuse such a side that is not known.
    """
    sources = []
    for side, source in zip(tie.game.sides, tie.sources, strict=True):
        if isinstance(side, Placeholder) and side.number not in numbered:
            cause = f'{tie.game.place}: "{side}" names a game that is not among those to play'
            raise InputError(cause, cures=[Mend("give its row that number, and two sides")])
        sources.append(source if source and source.number in numbered else None)
    return tie._replace(sources=sources)


def _refuse_unplayable(row: _Row) -> None:
    """Refuse a game of the bracket that is off, is faulty, or has a side such as TBD."""
    game = row.tie.game
    if isinstance(row.listed, Fixture) and row.listed.fault:
        raise InputError.of(row.listed.fault.at(game.place))
    if _is_off(row):
        cause = f"{game.place}: the game is off, and a knockout needs a winner"
        cures = [Mend("write +/- or -/+ for who goes on"), Mend("clear the result")]
        raise InputError(cause, cures=cures)
    for side in game.sides:
        if (
            not isinstance(side, Placeholder)
            and not is_bye(side)
            and not all(map(is_somebody, side))
        ):
            cause = (
                f"{game.place}: {quoted(' & '.join(side))} is neither a name nor a game's winner"
            )
            raise InputError(cause, cures=[Mend('type the name, or write "Winner of game 3"')])


def _about_other_fixtures(outside: Sequence[Fixture]) -> Iterator[Problem]:
    """Warn of fixtures of the competition that lead to no game of the bracket."""
    if outside:
        cause = f"Fixtures that lead to no game of the bracket were left out: {places_of(outside)}."
        cure = Mend('write "Winner of game" and their number in a later game', when="if they count")
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, [game.row for game in outside], cures=[cure])
