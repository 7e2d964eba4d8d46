"""Latecomers, withdrawals and swaps in a competition."""

from dataclasses import replace

from elo_xl.club import actions
from elo_xl.club.actions import Question
from elo_xl.club.contest import Contest, number_in
from elo_xl.club.doing.competitions import cup
from elo_xl.club.doing.competitions.draft import Draft
from elo_xl.club.doing.competitions.running import draw_again
from elo_xl.club.doing.proposal import Proposal, player_or_newcomer
from elo_xl.club.doing.rounds import refuse_finished
from elo_xl.club.lines import BYE_SIDE, Line, with_names
from elo_xl.club.night import Night
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, counted, quoted
from elo_xl.core.rules import KNOCKOUT, ROUND_ROBIN, SWISS

_DROPPING = {
    SWISS: "Drop it: the opponent has a bye",
    ROUND_ROBIN: "Drop them: nobody gets points",
    KNOCKOUT: "Draw the knockout again",
}


def enter(night: Night, action: actions.EnterCompetition) -> Proposal:
    draft = Draft(night, action["competition"])
    before = draft.contest
    name = player_or_newcomer(night.club, action["name"])
    if name in before.still_in:
        raise InputError(f"{name} is in {quoted(before.name)} already")
    draft.set_entrant(name, "in")
    has_games = any(before.has(line, name) for line in before.lines)
    has_byes = len(before.boards) < len(before.lines)
    if before.system == SWISS:
        ending = _join_swiss(draft, name)
    elif not (before.has_results or has_games or has_byes):
        draw_again(draft)
        ending = ", which is drawn again"
    elif before.system == ROUND_ROBIN:
        ending = _join_round_robin(draft, name)
    else:
        ending = "" if has_games else _join_knockout(draft, name)
    return draft.proposal(f"{name} joins {before.name}{ending}")


def _seat_with_bye(draft: Draft, bye: Line, name: str, is_first: bool = False) -> None:
    """Turn a bye into a game against a latecomer."""
    sides = (tuple(bye.players), (name,))
    game = draft.contest.last_game + 1
    draft.clear(bye)
    draft.add([draft.new_line(sides[::-1] if is_first else sides, number_in(bye.round), game)])


def _join_swiss(draft: Draft, name: str) -> str:
    """Pair a latecomer with whoever has the bye, while the round is on. Say what was done."""
    contest = draft.contest
    if contest.is_finished:
        cause = f"{quoted(contest.name)} is finished"
        raise InputError(cause, cures=[Mend("raise its number of rounds first")])
    last = contest.rounds[-1] if contest.open_boards else None
    if last and not any(contest.has(line, name) for line in last.lines):
        for bye in last.byes:
            other = draft.club.spelt(bye.players[0])
            if other in contest.still_in and not _meetings(contest, name, other):
                _seat_with_bye(draft, bye, name)
                return f", and plays {other}"
    if contest.last_round >= contest.planned_rounds:
        cause = f"the last round of {quoted(contest.name)} has no free seat"
        raise InputError(cause, cures=[Mend("raise its number of rounds first")])
    return " from its next round"


def _meetings(contest: Contest, name: str, other: str) -> int:
    return sum(contest.has(board, name) and contest.has(board, other) for board in contest.boards)


def _join_round_robin(draft: Draft, name: str) -> str:
    """Give a latecomer each game that they lack: in place of a bye, or else in a further round."""
    contest = draft.contest
    others = [other for other in contest.still_in if other != name]
    met = {other: _meetings(contest, name, other) for other in others}
    busy = {line.round for line in contest.lines if contest.has(line, name)}
    byes = [line for line in contest.lines if line.is_bye]
    further = []
    for leg in range(contest.terms.legs):
        for place, other in enumerate(others):
            if leg < met[other]:
                continue
            is_first = (place + leg) % 2 == 1
            free = [bye for bye in byes if contest.has(bye, other) and bye.round not in busy]
            if free:
                busy.add(free[0].round)
                _seat_with_bye(draft, free[0], name, is_first)
            else:
                further.append(((name,), (other,)) if is_first else ((other,), (name,)))
    last_game = draft.contest.last_game
    numbered = enumerate(further, 1)
    draft.add(
        [draft.new_line(two, contest.last_round + at, last_game + at) for at, two in numbered]
    )
    return f", with {counted(draft.contest.last_game - contest.last_game, 'game')}"


def _join_knockout(draft: Draft, name: str) -> str:
    """Have a latecomer play the weakest of those who had a bye, and have not played since."""
    contest = draft.contest
    club = draft.club
    have_played = club.keys_in(board for board in contest.boards if board.round == "1")
    seats = {}
    for board in contest.open_boards:
        for other in map(club.spelt, board.players):
            if board.round == "2" and other in contest.still_in:
                seats[other] = board
    with_byes = [other for other in seats if club.key(other) not in have_played]
    if not with_byes:
        cause = f"{quoted(contest.name)} has begun, and has no bye left to give to {name}"
        raise InputError(cause, cures=[Mend("swap them for an entrant who has not played")])
    other = min(with_byes, key=club.rating)
    game = contest.last_game + 1
    draft.add([draft.new_line(((other,), (name,)), 1, game)])
    waiting = with_names(seats[other], {club.key(other): cup.winner_of_game(game)}, club.key)
    draft.replace(seats[other], waiting)
    return f", and plays {other}"


def withdraw(night: Night, action: actions.Withdraw) -> Proposal | Question:
    draft = Draft(night, action["competition"])
    contest = draft.contest
    player = contest.entrant(action["player"])
    boards = [board for board in contest.open_boards if contest.has(board, player)]
    can_drop = contest.system != KNOCKOUT or (not contest.has_results and len(contest.still_in) > 2)
    if boards and can_drop and "open_boards" not in action:
        return {
            "text": f"{player} has {counted(len(boards), 'game')} with no result.",
            "answers": [
                {"label": "Lost by forfeit", "action": {**action, "open_boards": "forfeit"}},
                {"label": _DROPPING[contest.system], "action": {**action, "open_boards": "drop"}},
            ],
        }
    draft.set_entrant(player, "withdrawn")
    drops = can_drop and action.get("open_boards") == "drop"
    for board in boards:
        if drops:
            _drop(draft, board, player)
        elif contest.system == KNOCKOUT:
            cup.award_walkover(draft, board.game)
            cup.follow(draft, board.game, cup.links_in(contest))
        else:
            draft.forfeit(board, player)
    return draft.proposal(f"{player} withdrew from {contest.name}")


def _drop(draft: Draft, board: Line, player: str) -> None:
    """Take away the open board of someone who has withdrawn."""
    if draft.contest.system == KNOCKOUT:
        draw_again(draft)
        return
    draft.clear(board)
    if draft.contest.system == SWISS:
        others = tuple(name for name in board.players if draft.club.spelt(name) != player)
        draft.add([replace(board, sides=(others, BYE_SIDE), score="", game="")])


def swap(night: Night, action: actions.SwapEntrants) -> Proposal:
    """Exchange two players. One who has not entered takes the place of the other."""
    draft = Draft(night, action["competition"])
    contest = draft.contest
    club = night.club
    player = contest.entrant(action["player"])
    other = player_or_newcomer(club, action["other"])
    shown = contest.round(action.get("round", ""))
    lines = [each for each in shown.lines if contest.has(each, player) and contest.has(each, other)]
    if not lines:
        scope = contest.rounds[-1].lines if contest.system == SWISS else contest.lines
        lines = [line for line in scope if contest.has(line, player) or contest.has(line, other)]
    refuse_finished(club, lines)
    new_names = {club.key(player): other, club.key(other): player}
    swapped = [with_names(line, new_names, club.key) for line in lines]
    if contest.system == SWISS:
        _refuse_rematch(contest, swapped)
    for old, new in zip(lines, swapped, strict=True):
        draft.replace(old, new)
    if other not in contest.still_in:
        draft.set_entrant(other, "in")
        if not any(contest.has(line, player) for line in draft.contest.lines):
            draft.set_entrant(player, "out")
    return draft.proposal(f"Swapped {player} and {other}")


def _refuse_rematch(contest: Contest, swapped: list[Line]) -> None:
    club = contest.club
    for board in swapped:
        for earlier in contest.boards:
            if earlier.round != board.round and club.keys_in([earlier]) == club.keys_in([board]):
                cause = f"{' and '.join(board.players)} have met in Round {earlier.round}"
                raise InputError(cause, cures=[Mend("swap two others")])
