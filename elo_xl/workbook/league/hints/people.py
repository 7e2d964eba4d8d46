"""Names that may have parted a player from their games."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import PLAYERS
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.workings.players import known
from elo_xl.xlsx.sheet import Book

_OTHERS_PLAYED = 5  # before anyone has played this many, a single game says nothing
_RENAMED = "If renamed, put the old name under Also known as."


class _Group(NamedTuple):
    """The one to name is the last: on Players, or else to have played."""

    size: str
    named: str
    players: Sequence[int]
    named_now: str


@PLAYERS.column("Idle", "For hints: their place on Players, if they have no games and stay.")
def idle(plan: Plan) -> str:
    is_idle = f"AND({plan.listed_at}>0,{plan.played}=0,{plan.has_left}=0)"
    return known(plan, f'IF({is_idle},{plan.listed_at},"")')


@PLAYERS.column("Unlisted", "For hints: their slot, if they have games and are not on Players.")
def unlisted(plan: Plan) -> str:
    return known(plan, f'IF(AND({plan.listed_at}=0,{plan.played}>0),{plan.slot},"")')


@PLAYERS.column("One game", "For hints: the same, if they have only one game.")
def one_game(plan: Plan) -> str:
    return f'IF({plan.played}=1,{plan.unlisted},"")'


def hints(book: Book, plan: Plan) -> list[Hint]:
    standings = plan.standings
    idle, unlisted, single = _groups(book, plan)
    played = [*filter(None, map(standings.played, range(len(standings.names))))]
    return [
        Hint(
            f"{{}} has games but is not on Players, and there are none for {{}}. {_RENAMED}",
            f"AND({idle.size}>0,{unlisted.size}=1)",
            [unlisted.named, idle.named],
            [unlisted.named_now, idle.named_now]
            if idle.players and len(unlisted.players) == 1
            else None,
        ),
        Hint(  # any of the unlisted may be the old name, so none is named
            f"On Players with no games: {{}}. Not on it: {{}} who have games. {_RENAMED}",
            f"AND({idle.size}>0,{unlisted.size}>0)",
            [idle.named, unlisted.size],
            [idle.named_now, len(unlisted.players)] if idle.players and unlisted.players else None,
        ),
        Hint(
            "Not on Players: {}. Check the spelling, or list them there. "
            "For a leaver, keep the row and fill in Has left.",
            f'AND({unlisted.size}>0,2*{unlisted.size}<COUNTIF({plan.played.span()},">0"))',
            [unlisted.named],
            [unlisted.named_now] if 0 < 2 * len(unlisted.players) < len(played) else None,
        ),
        Hint(
            "Only one game so far, so check the spelling: {}. If right, list them on Players.",
            f"AND({single.size}>0,MAX({plan.played.span()})>={_OTHERS_PLAYED})",
            [single.named],
            [single.named_now] if single.players and max(played) >= _OTHERS_PLAYED else None,
        ),
    ]


def _groups(book: Book, plan: Plan) -> list[_Group]:
    standings = plan.standings

    def group(title: str, column: Column, players: list[int]) -> _Group:
        size = checks.add_name(book, f"{title}_players", f"COUNT({column.span()})")
        more = f" and {len(players) - 1} more" if len(players) > 1 else ""
        now = standings.names[players[-1]] + more if players else ""
        named = f'{_last_name(plan, column)}&IF({size}>1," and "&({size}-1)&" more","")'
        return _Group(size, named, players, now)

    last_seats = {
        player: (turn, 2 * member + side)
        for turn, game in enumerate(standings.games)
        for side, members in enumerate(game.sides)
        for member, player in enumerate(members)
    }
    listed = standings.entered
    strangers = sorted(last_seats.keys() - listed.keys(), key=last_seats.__getitem__)
    idle = [player for player in listed if not (player in last_seats or listed[player].has_left)]
    return [
        group("Idle", plan.idle, idle),
        group("Unlisted", plan.unlisted, strangers),
        group("One_game", plan.one_game, [p for p in strangers if standings.played(p) == 1]),
    ]


def _last_name(plan: Plan, column: Column) -> str:
    return plan.name.nth(f"MATCH(MAX({column.span()}),{column.span()},0)")
