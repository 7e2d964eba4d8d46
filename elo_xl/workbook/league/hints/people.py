"""Names that may have parted a player from their games."""

from typing import NamedTuple

from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import PLAYERS
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.workings.players import if_player
from elo_xl.xlsx.sheet import Book

_OTHERS_PLAYED = 5  # before anyone has played this many, a single game says nothing
_RENAMED = "If renamed, put the old name under Also known as."


class _Group(NamedTuple):
    """Some players whom a hint is about. It names the last: on Players, or else to have played."""

    size: str  # as a formula
    named: str  # the formula for "Ann and 2 more"
    size_now: int  # in the new book
    named_now: str


@PLAYERS.column("Idle", "For hints: their place on Players, if they have no games and stay.")
def idle(plan: Plan) -> str:
    """Give the formula for the position on Players of someone with no games who has not left."""
    is_idle = f"AND({plan.listed_at}>0,{plan.played}=0,{plan.has_left}=0)"
    return if_player(plan, f'IF({is_idle},{plan.listed_at},"")')


@PLAYERS.column("Unlisted", "For hints: their slot, if they have games and are not on Players.")
def unlisted(plan: Plan) -> str:
    """Give the formula that marks someone who has games but is not on Players, or else is blank.

    The mark points to their last game, so the largest is that of whoever played last.
    """
    return if_player(plan, f'IF(AND({plan.listed_at}=0,{plan.played}>0),{plan.slot},"")')


@PLAYERS.column("One game", "For hints: the same, if they have only one game.")
def one_game(plan: Plan) -> str:
    """Give the formula that marks someone who has just one game and is not on Players."""
    return f'IF({plan.played}=1,{plan.unlisted},"")'


def hints(book: Book, plan: Plan) -> list[Hint]:
    """Give the hints that a player's name may be misspelt or changed, the most telling first."""
    standings = plan.standings
    listed = standings.entered
    last_seen = _last_appearances(plan)
    idle_players = [
        player for player in listed if player not in last_seen and not listed[player].has_left
    ]
    strangers = sorted(last_seen.keys() - listed.keys(), key=lambda player: last_seen[player])
    with_one_game = [player for player in strangers if standings.played(player) == 1]
    games_played = [standings.played(player) for player in range(len(standings.names))]

    idle = _group(book, plan, "Idle", plan.idle, idle_players)
    unlisted = _group(book, plan, "Unlisted", plan.unlisted, strangers)
    single = _group(book, plan, "One_game", plan.one_game, with_one_game)
    return [
        _one_renamed(idle, unlisted),
        _some_renamed(idle, unlisted),
        _few_unlisted(plan, unlisted, have_played=sum(games > 0 for games in games_played)),
        _only_one_game(plan, single, most_games=max(games_played, default=0)),
    ]


def _one_renamed(idle: _Group, unlisted: _Group) -> Hint:
    """Give the hint that the only player missing from Players may be a listed one, renamed.

    `idle` are those on Players with no games, and `unlisted` have games but are not on it.
    """
    holds_now = idle.size_now > 0 and unlisted.size_now == 1
    return Hint(
        f"{{}} has games but is not on Players, and there are none for {{}}. {_RENAMED}",
        test=f"AND({idle.size}>0,{unlisted.size}=1)",
        parts=[unlisted.named, idle.named],
        parts_now=[unlisted.named_now, idle.named_now] if holds_now else None,
    )


def _some_renamed(idle: _Group, unlisted: _Group) -> Hint:
    """Give the hint that some on Players have no games, while others with games are not on it.

    Any of the `unlisted` may be an old name of the `idle`, so it names none of them.
    """
    holds_now = idle.size_now > 0 and unlisted.size_now > 0
    return Hint(
        f"On Players with no games: {{}}. Not on it: {{}} who have games. {_RENAMED}",
        test=f"AND({idle.size}>0,{unlisted.size}>0)",
        parts=[idle.named, unlisted.size],
        parts_now=[idle.named_now, unlisted.size_now] if holds_now else None,
    )


def _few_unlisted(plan: Plan, unlisted: _Group, have_played: int) -> Hint:
    """Give the hint for a league that lists most of those who have played, but not all."""
    holds_now = 0 < 2 * unlisted.size_now < have_played
    return Hint(
        "Not on Players: {}. Check the spelling, or list them there. "
        "For a leaver, keep the row and fill in Has left.",
        test=f'AND({unlisted.size}>0,2*{unlisted.size}<COUNTIF({plan.played.span()},">0"))',
        parts=[unlisted.named],
        parts_now=[unlisted.named_now] if holds_now else None,
    )


def _only_one_game(plan: Plan, single: _Group, most_games: int) -> Hint:
    """Give the hint that an unlisted name with a single game may be misspelt.

    It waits until somebody has played several. `most_games` is the most that anyone has now.
    """
    holds_now = single.size_now > 0 and most_games >= _OTHERS_PLAYED
    return Hint(
        "Only one game so far, so check the spelling: {}. If right, list them on Players.",
        test=f"AND({single.size}>0,MAX({plan.played.span()})>={_OTHERS_PLAYED})",
        parts=[single.named],
        parts_now=[single.named_now] if holds_now else None,
    )


def _last_appearances(plan: Plan) -> dict[int, tuple[int, int]]:
    """Give, by player, the number of their last game and their position in it.

    Positions run player, opponent, partner, opponent's partner, so these sort as in the workbook.
    """
    last_seen = {}
    for turn, game in enumerate(plan.standings.games):
        for side, members in enumerate(game.sides):
            for member, player in enumerate(members):
                last_seen[player] = (turn, 2 * member + side)
    return last_seen


def _group(book: Book, plan: Plan, title: str, column: Column, players: list[int]) -> _Group:
    """Give the count of some players and words such as "Ann and 2 more", as formulas and values.

    `column` has a number for each of them, and the largest is the one who is named. `players` are
    those in the group now, with that one last. The count becomes a named cell, after `title`.
    """
    size = checks.add_name(book, f"{title}_players", f"COUNT({column.span()})")
    last_name = plan.name.nth(f"MATCH(MAX({column.span()}),{column.span()},0)")
    named = f'{last_name}&IF({size}>1," and "&({size}-1)&" more","")'
    named_now = plan.standings.names[players[-1]] if players else ""
    if len(players) > 1:
        named_now += f" and {len(players) - 1} more"
    return _Group(size, named, len(players), named_now)
