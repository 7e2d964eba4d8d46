"""How a round is drawn: who meets whom. What is done with a round is none of its business."""

from collections.abc import Sequence
from itertools import combinations, groupby
from typing import cast

from elo_xl.club.actions import Play
from elo_xl.club.lines import BYE_SIDE, Sides
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs import running
from elo_xl.jobs.job import Job
from elo_xl.jobs.pair import PairResult
from elo_xl.jobs.result import Result
from elo_xl.jobs.teams import TeamsResult

_MOST_TEAMS = 12  # each meets every other, which makes 66 boards


def drawn(
    club: Club, present: Sequence[str], play: Play, teams: int, apart: Sequence[str]
) -> list[Sides]:
    """Give the sides of each board, and then of each bye, by the club's results so far.

    `teams` and `apart` only count where the `play` is teams.
    """
    if play == "teams":
        return _even_teams(club, present, teams, apart)
    rules = {
        "system": "ladder",
        "present": present,
        "doubles": "on" if play == "doubles" else "off",
    }
    boards: list[Sides] = []
    for row in cast(PairResult, _run("pair", club, rules)).pairings:
        first = tuple(filter(None, (row.player, row.partner)))
        second = tuple(filter(None, (row.opponent, row.opponent_partner)))
        boards.append((first, second if row.board else BYE_SIDE))
    return boards


def _even_teams(
    club: Club, present: Sequence[str], count: int, apart: Sequence[str]
) -> list[Sides]:
    """Split those present into teams, and give a board for each two of them."""
    if count > _MOST_TEAMS:
        cause = f"each team meets every other, so a round has at most {_MOST_TEAMS}"
        raise InputError(cause, cures=[Mend("choose fewer")])
    rules = {"present": present, "teams": count, "apart": apart}
    members = cast(TeamsResult, _run("teams", club, rules)).teams
    teams = []
    for _, rows in groupby(members, lambda member: member.team):
        teams.append(tuple(member.player for member in rows))
    return list(combinations(teams, 2))


def _run(job: str, club: Club, rules: object) -> Result:
    """Run a job on all the club's games, whatever the page chooses to show of them."""
    typed_rules = [*pairs_from(rules), ("bad rows", "skip")]
    return running.run(job, Job(club.source, typed_rules=typed_rules))
