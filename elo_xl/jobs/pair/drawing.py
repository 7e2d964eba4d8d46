"""From a job's logs to the games that its system draws."""

from collections import Counter
from collections.abc import Iterator, Sequence

from elo_xl.core import model
from elo_xl.core.competition.systems import knockout, round_robin, swiss
from elo_xl.core.competition.systems.games import Drawn, Scheduled, WinnerOf
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.evening.attendance import Attendance
from elo_xl.core.evening.pairing import KEPT_APART, notes_on_newcomers
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few
from elo_xl.core.rules import KNOCKOUT, ROUND_ROBIN, SWISS, Rules
from elo_xl.core.rules.groups import Group
from elo_xl.jobs.evening import Evening, evening_after
from elo_xl.jobs.job import Job
from elo_xl.jobs.pair import listed
from elo_xl.jobs.pair.event import NAME_A_NEW_ONE, Event, event_of
from elo_xl.jobs.pair.past import Past, refuse_unfit
from elo_xl.jobs.pair.schedule import ScheduleResult
from elo_xl.jobs.sharing import sharing_of

_MOST_NAMED = 10


def run(job: Job, idle: Group) -> ScheduleResult:
    """Draw the next round of a Swiss, or all of a round robin or a knockout.

    The rules of the `idle` groups do not act.
    """
    reading, standings = job.rated(may_be_empty=True, reads_schedule=True)
    event = event_of(reading, standings)
    evening = evening_after(job, reading, standings, event.entrants, idle)
    here = evening.here
    rules = evening.rules
    sharing = sharing_of(standings, job.passed_over)
    if rules.system != SWISS and listed.is_drawn(event.schedule, evening):
        rows = listed.games_to_come(event.schedule, evening)
        return ScheduleResult(
            evening.reading, rules, job.inputs, rows, [], event.cells, sharing=sharing
        )
    _refuse_too_many(len(here.players), rules)

    def seeding(player: int) -> tuple[float, str]:
        return -event.before.rating_in(season=0, player=player), names.key(here.names[player])

    seeded = sorted(here.players, key=seeding)
    rounds_before = games_before = 0
    if rules.system == SWISS:
        past = _past_of(event, evening)
        drawn = _swiss_round(past, seeded, here)
        rounds_before = past.rounds
        games_before = past.games
        problems = [*past.doubts(), *_about_changes(event, evening), *_about_returns(past, evening)]
    else:
        if rules.system == ROUND_ROBIN:
            drawn = round_robin.all_rounds(len(seeded), rules.legs)
        else:
            drawn = knockout.bracket(len(seeded), here.pairs_apart(seeded))
        problems = list(_about_drawing_again(event))
    rows = list(_rows(drawn, seeded, evening, rounds_before, games_before))
    return ScheduleResult(
        evening.reading.saying(problems),
        rules,
        job.inputs,
        rows,
        [here.names[player] for player in seeded],
        event.cells,
        sharing=sharing,
    )


def _refuse_too_many(players: int, rules: Rules) -> None:
    """Refuse a field, or a round robin's number of games, that is past its system's limit."""
    fewer = ChangeRule("name fewer in", "present")
    most = {SWISS: swiss.MOST_PLAYERS, KNOCKOUT: knockout.MOST_PLAYERS}.get(rules.system, players)
    if players > most:
        cause = f"{players:,} players are present, and the limit under {rules.system} is {most:,}"
        raise InputError(cause, cures=[fewer])
    games = round_robin.game_count(players, rules.legs)
    if rules.system == ROUND_ROBIN and games > round_robin.MOST_GAMES:
        cause = (
            f"this round robin of {players:,} players has {games:,} games, and the limit is "
            f"{round_robin.MOST_GAMES:,}"
        )
        cures = [fewer, ChangeRule("lower", "legs")] if rules.legs > 1 else [fewer]
        raise InputError(cause, cures=cures)


def _past_of(event: Event, evening: Evening) -> Past:
    refuse_unfit(event.schedule)
    return Past(event.schedule, evening.roster, evening.rules, evening.has_seats)


def _swiss_round(past: Past, seeded: Sequence[int], here: Attendance) -> list[Drawn]:
    """Draw the next round of a Swiss, or refuse it if two players would have to meet again."""
    drawn = swiss.next_round(past.players(seeded), here.pairs_apart(seeded))
    if drawn is None:
        cause = (
            f"round {past.rounds + 1} cannot be paired without a rematch among the "
            f"{len(seeded):,} players who are present"
        )
        cures = [Mend("end the Swiss here"), ChangeRule("name more in", "present"), NAME_A_NEW_ONE]
        raise InputError(cause, cures=cures)
    return drawn


def _about_changes(event: Event, evening: Evening) -> Iterator[Problem]:
    """Say who joins a Swiss that has begun, and which of its entrants are not in this round."""
    entrants = {evening.roster.number(name) for name in event.entrants}
    here = set(evening.here.players)
    changes = {"Joining with no points": here - entrants, "Not in this round": entrants - here}
    for change, players in changes.items():
        if entrants and players:
            named = sorted(evening.roster.names[player] for player in players)
            yield Problem(Code.NOTE, f"{change}: {first_few(named, ', ', _MOST_NAMED)}.")


def _about_returns(past: Past, evening: Evening) -> Iterator[Problem]:
    """Warn of those who missed the last round and are paired again, unless present names them."""
    back = [player for player in evening.here.players if past.missed_last_round(player)]
    if back and not evening.rules.present:
        named = first_few(
            sorted(evening.roster.names[player] for player in back), ", ", _MOST_NAMED
        )
        cause = f"Paired again after missing round {past.rounds}: {named}."
        cure = ChangeRule("name them in", "absent", when="if they have withdrawn")
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=[cure])


def _about_drawing_again(event: Event) -> Iterator[Problem]:
    """Warn that a whole schedule was drawn for a competition that has games already."""
    rows = len(event.schedule.games) + len(event.schedule.listed)
    if rows:
        cause = (
            f"The logs have {counted(rows, 'row')} of this competition already, and it was drawn "
            "again from its first round."
        )
        yield Problem(Code.LISTED_TWICE, cause, cures=[NAME_A_NEW_ONE])


def _rows(
    drawn: Sequence[Drawn],
    seeded: Sequence[int],
    evening: Evening,
    rounds_before: int,
    games_before: int,
) -> Iterator[Scheduled]:
    """Give the table's rows. Boards are numbered within a round, and games through them all."""
    here = evening.here
    apart = here.pairs_apart(seeded)

    def name_and_rating(side: int | WinnerOf | None) -> tuple[str, float | None]:
        if side is None:
            return names.BYE.upper(), None
        if isinstance(side, WinnerOf):
            return f"Winner of game {side.game}", None
        return here.names[seeded[side]], here.ratings[seeded[side]]

    boards = Counter[int]()  # so far, by round
    number = games_before
    for game in drawn:
        is_bye = game.second is None
        boards[game.round] += not is_bye
        number += not is_bye
        player, player_rating = name_and_rating(game.first)
        opponent, opponent_rating = name_and_rating(game.second)
        expected = None
        if player_rating is not None and opponent_rating is not None:
            lead = evening.rules.lead(player_rating, opponent_rating, neutral=False)
            expected = model.expectation(lead)
        seeds = sorted(side for side in (game.first, game.second) if isinstance(side, int))
        notes = ["sits out"] if is_bye else []
        if tuple(seeds) in apart:
            notes.append(KEPT_APART)
        if game.round == 1:
            notes += notes_on_newcomers([seeded[seed] for seed in seeds], here)
        yield Scheduled(
            board=None if is_bye else boards[game.round],
            player=player,
            opponent=opponent,
            partner=None,
            opponent_partner=None,
            player_rating=player_rating,
            opponent_rating=opponent_rating,
            expected=expected,
            note="; ".join(notes),
            round=rounds_before + game.round,
            game=None if is_bye else number,
        )
