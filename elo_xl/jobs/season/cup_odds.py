"""Each side's chance of each round of a bracket."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from elo_xl.core import model
from elo_xl.core.competition.bracket import Bracket
from elo_xl.core.competition.bracket_odds import Chances, played_out
from elo_xl.core.competition.placeholders import Placeholder
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.forecast.predictions import draws_between_equals
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, quoted
from elo_xl.core.progress import Progress
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.columns import row_type
from elo_xl.jobs.season.cup import Cup

MOST_PLAYERS_PLAYED = 50_000_000  # runs times players, with every team as large as the largest
_DIGITS = 10  # of a chance, so that those which add up to 1 do not pass it


class CupOdds(NamedTuple):
    """How a bracket may end."""

    outlook: list[Any]  # player, rating, first, and then each round from the final back
    places: list[list[float]]  # for each row, the chance of 1st and 2nd, and of any 3rd and 4th
    chances: Chances
    entrant_names: list[str]  # in the order of the chances


def odds_of(cup: Cup, standings: Standings, progress: Progress) -> CupOdds:
    """Play a cup out many times, and give a row of chances for each side, the favourite first."""
    bracket = cup.bracket
    _refuse_too_many_runs(bracket, standings.rules.runs)
    chances = played_out(bracket, standings, cup.season, draws_between_equals(standings), progress)
    by_field = _chances_by_field(bracket, chances)
    make_row = row_type("CupOutlook", ("player", "rating", *by_field))
    deciders = [bracket.final, *filter(None, [bracket.third_place])]
    ends = [Placeholder(number, is_winner) for number in deciders for is_winner in (True, False)]

    roster = standings.roster()
    rows = []
    for entrant, (side, _) in enumerate(bracket.entrants):
        team = list(dict.fromkeys(map(roster.number, side)))
        name = " & ".join(roster.names[player] for player in team)
        rating = model.side_rating([standings.rating_in(cup.season, player) for player in team])
        rows.append(make_row(name, rating, *(column[entrant] for column in by_field.values())))

    def merit(entrant: int) -> tuple[list[float], str]:
        return [-column[entrant] for column in by_field.values()], names.key(rows[entrant].player)

    order = sorted(range(len(rows)), key=merit)
    places = [[chances[end][entrant] for end in ends] for entrant in order]
    return CupOdds([rows[at] for at in order], places, chances, [row.player for row in rows])


def _chances_by_field(bracket: Bracket, chances: Chances) -> dict[str, Sequence[float]]:
    """Give every entrant's chance of the cup, of each round but the first, and of third place."""
    entrants = len(bracket.entrants)
    # A side that starts in a later round is sure of those before it.
    starts = [bracket.steps_to_final.get(tie.number) for _, tie in bracket.entrants]
    columns: dict[str, Sequence[float]] = {"first": chances[Placeholder(bracket.final)]}
    for steps in range(bracket.rounds - 1):
        totals = [float(start is not None and start <= steps) for start in starts]
        for number, its_steps in bracket.steps_to_final.items():
            if its_steps == steps + 1:
                won = chances[Placeholder(number)]
                totals = [totals[entrant] + won[entrant] for entrant in range(entrants)]
        field = bracket.round_name(steps).lower().replace("-", "_").replace(" ", "_")
        columns[field] = [round(total, _DIGITS) for total in totals]
    if bracket.third_place:
        columns["third"] = chances[Placeholder(bracket.third_place)]
    return columns


def _refuse_too_many_runs(bracket: Bracket, runs: int) -> None:
    """Refuse a simulation that would take too long, or that has nobody to play."""
    if not bracket.entrants:
        raise InputError("the bracket has only byes", cures=[Mend("type the sides' names")])
    largest = max(len(side) for side, _ in bracket.entrants)
    players = largest * max(len(bracket.entrants), len(bracket.ties))
    if runs * players > MOST_PLAYERS_PLAYED:
        most = MOST_PLAYERS_PLAYED
        cause = f"{runs:,} runs times {players:,} players are over the limit of {most:,}"
        raise InputError(cause, cures=[SetRule("runs", to=f"{most // players:,} or less")])


def games_to_play(bracket: Bracket) -> int:
    return sum(tie.winner is None for tie in bracket.ties.values())


def scope_of(cup: Cup) -> str:
    """Give the sentence that says which bracket was played out."""
    bracket = cup.bracket
    name = f" of {quoted(cup.competition)}" if cup.competition else ""
    games = counted(games_to_play(bracket), "game")
    return (
        f"The bracket{name} has {counted(len(bracket.entrants), 'side')} and "
        f"{counted(bracket.rounds, 'round')}, with {games} to play."
    )


def about_unknown_names(bracket: Bracket, standings: Standings) -> Iterator[Problem]:
    """Warn of names that only the bracket has, and no result or list: they may be misspelt."""
    roster = standings.roster()
    new = []
    for side, _ in bracket.entrants:
        for player in map(roster.number, side):
            has_played = player < len(standings.names) and standings.played(player)
            if not has_played and player not in standings.entered:
                new.append(roster.names[player])
    # In a log that holds nothing but the cup, those who have yet to play are no surprise.
    has_other_games = len(standings.games) > len(bracket.ties) - games_to_play(bracket)
    if new and (has_other_games or standings.entered):
        cause = f"Only the bracket has {first_few(new, ', ', 8)}, who got the start rating."
        cure = Mend("check the spelling; if it is right, give them in a list of players")
        yield Problem(Code.UNKNOWN_NAME, cause, cures=[cure])
