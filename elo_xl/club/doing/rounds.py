"""Putting a round on Games, and changing who sits where in it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from elo_xl.club import actions
from elo_xl.club.actions import Answer, Question
from elo_xl.club.changes import changed
from elo_xl.club.changes.games import adding, clearing, replacing
from elo_xl.club.changes.players import kept_apart
from elo_xl.club.doing import drawing
from elo_xl.club.doing.proposal import Proposal, each_once, player_or_newcomer
from elo_xl.club.edits import Change
from elo_xl.club.lines import BYE_SIDE, Line, Sides, as_sides, rounds_are_periods, with_names
from elo_xl.club.night import Night, Round, last_moment_of, period_on, play_in, title_of
from elo_xl.club.results import pairing_in_words
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, counted, first_few

_FEWEST = {"singles": 2, "doubles": 4, "teams": 2}  # players for a round
_MOST_NAMED = 3


def next_round(night: Night, action: actions.NextRound) -> Proposal | Question:
    """Draw a round among those present, once it is settled what becomes of open boards."""
    club = night.club
    play = action.get("play") or night.play
    teams = action.get("teams") or night.teams
    present = each_once(club, action["present"])
    leavers = [name for name in present if club.entrant(name).has_left]
    if leavers and not action.get("pairs_leavers"):
        return _about_leavers(leavers, present, action)
    last = night.rounds[-1] if night.rounds else Round("", [])
    open_boards = [board for board in last.boards if club.is_open(board)]
    busy = club.keys_in(open_boards)
    free = [name for name in present if club.key(name) not in busy]
    _refuse_too_few(present, play)

    changes: list[Change] = []
    label = night.next_label
    if open_boards and "open_boards" not in action:
        return _about_open_boards(last, open_boards, action, len(free) >= _FEWEST[play])
    if open_boards and action["open_boards"] == "wait":
        present = free
        _refuse_too_few(present, play)
    if open_boards and action["open_boards"] == "drop":
        is_drawn_again = len(open_boards) == len(last.boards)
        changes += _clearing_all(club, last.lines if is_drawn_again else open_boards)
        club = changed(club, changes)
        label = last.label if is_drawn_again else label

    wanted_apart = each_once(club, action.get("apart", kept_apart(club)))
    apart = [name for name in wanted_apart if name in present]
    boards = drawing.drawn(club, present, play, teams, apart)
    changes.append(adding(club, _lines_of_round(club, night.day, label, boards)))
    if play == "teams":
        changes += _marking_apart(club, present, apart)
    return Proposal(f"{title_of(label)} drawn", changes)


def _marking_apart(club: Club, present: Sequence[str], apart: Sequence[str]) -> list[Change]:
    """Give the changes that note who is kept apart. The marks of those who are away stay."""
    marked = kept_apart(club)
    return [
        {"kind": "set kept apart", "player": name, "is_kept_apart": name in apart}
        for name in present
        if (name in apart) != (name in marked)
    ]


def _refuse_too_few(present: Sequence[str], play: str) -> None:
    if len(present) < _FEWEST[play]:
        cause = f"a round of {play} takes {_FEWEST[play]} players, and there are {len(present)}"
        raise InputError(cause, cures=[Mend("tick those who are here")])


def _about_leavers(leavers: list[str], present: list[str], action: actions.NextRound) -> Question:
    """Ask whether to pair those who are ticked, although they have left the club."""
    others = [name for name in present if name not in leavers]
    return {
        "text": f"Ticked, but marked as having left: {first_few(leavers, ', ', _MOST_NAMED)}.",
        "answers": [
            {"label": "Leave them out", "action": {**action, "present": others}},
            {"label": "They are here: pair them", "action": {**action, "pairs_leavers": True}},
        ],
    }


def _about_open_boards(
    last: Round, boards: Sequence[Line], action: actions.NextRound, can_pair_others: bool
) -> Question:
    """Ask what becomes of the last round's `boards`, which have no result."""

    def answer(label: str, choice: Literal["wait", "keep", "drop"]) -> Answer:
        return {"label": label, "action": {**action, "open_boards": choice}}

    keep = answer("Pair everyone, and record them later", "keep")
    if len(boards) == len(last.boards):
        again = answer(f"Draw {last.title} again", "drop")
        text = f"The boards of {last.title} have no results yet."
        answers = [again, keep]
    else:
        listed = first_few([pairing_in_words(board) for board in boards], ", ", _MOST_NAMED)
        text = f"{last.title} has {counted(len(boards), 'board')} with no result: {listed}."
        answers = [keep, answer("They were not played: drop them", "drop")]
    if can_pair_others:
        answers.insert(1, answer("They are still playing: pair the others", "wait"))
    return {"text": text, "answers": answers}


def _lines_of_round(club: Club, day: int, label: str, boards: Sequence[Sides]) -> list[Line]:
    """Give the rows for Games that hold these boards and byes as a round of this day."""
    period = label if rounds_are_periods(club.contents) else period_on(club, day)
    moment = last_moment_of(club, day)
    return [Line(moment, sides, round=label, period=period) for sides in boards]


def _clearing_all(club: Club, lines: Sequence[Line]) -> list[Change]:
    """Give the changes that clear these lines. Each expects the club that the others leave."""
    changes: list[Change] = []
    for line in lines:
        changes.append(clearing(club, line))
        remaining = {row: each for row, each in club.lines.items() if row != line.row}
        club = replace(club, lines=remaining)
    return changes


def drop_round(night: Night, action: actions.DropRound) -> Proposal | Question:
    club = night.club
    dropped = night.round(action["round"])
    proposal = Proposal(f"{dropped.title} dropped", _clearing_all(club, dropped.lines))
    return about_dropping(club, dropped, action) or proposal


def about_dropping(
    club: Club, dropped: Round, action: actions.DropRound | actions.DropSwissRound
) -> Question | None:
    """Ask before a round's results are deleted, unless the action has the answer."""
    results = sum(not club.is_open(board) for board in dropped.boards)
    if not results or action.get("with_results"):
        return None
    confirmed = action.copy()
    confirmed["with_results"] = True
    return {
        "text": f"{dropped.title} has {counted(results, 'result')}, which would be deleted too.",
        "answers": [{"label": "Drop the round and its results", "action": confirmed}],
    }


def swap(night: Night, action: actions.SwapPlayers) -> Proposal:
    club = night.club
    present_round = night.round()
    player = player_or_newcomer(club, action["player"])
    other = player_or_newcomer(club, action["other"])
    new_names = {club.key(player): other, club.key(other): player}
    lines = [line for line in present_round.lines if new_names.keys() & club.keys_in([line])]
    if not lines:
        raise InputError(f"neither {player} nor {other} is in {present_round.title}")
    refuse_finished(club, lines)
    changes: list[Change] = []
    for line in lines:
        changes.append(replacing(club, line, with_names(line, new_names, club.key)))
    return Proposal(f"Swapped {player} and {other}", changes)


def refuse_finished(club: Club, lines: Sequence[Line]) -> None:
    """Refuse to change the players of these lines if one has a result."""
    for line in lines:
        if not line.is_bye and not club.is_open(line):
            cause = f"the board {pairing_in_words(line)} has a result"
            raise InputError(cause, cures=[Mend("clear that first")])


def add_latecomer(night: Night, action: actions.AddLatecomer) -> Proposal:
    """Seat someone in a team, or on a new board with those who sit out, or else with a bye."""
    club = night.club
    present_round = night.round()
    name = player_or_newcomer(club, action["name"])
    if club.key(name) in club.keys_in(present_round.lines):
        raise InputError(f"{name} is in {present_round.title} already")
    play = play_in(club, present_round) if present_round.boards else night.play
    if play == "teams":
        return _joining_a_team(club, present_round, name)

    byes = present_round.byes[: _FEWEST[play] - 1]
    waiting = [*(bye.players[0] for bye in byes), name]
    if len(waiting) < _FEWEST[play]:
        first = present_round.lines[0]
        bye = Line(first.moment, ((name,), BYE_SIDE), round=first.round, period=first.period)
        return Proposal(f"{name} came late, and sits out", [adding(club, [bye])])
    sides = [waiting[:1], waiting[1:]]
    if play == "doubles":  # the strongest and the weakest make the most even pairs
        ranked = sorted(waiting, key=club.rating)
        sides = [[ranked[3], ranked[0]], [ranked[2], ranked[1]]]
    board = replace(byes[0], sides=as_sides(sides), score="")
    changes = [replacing(club, byes[0], board), *_clearing_all(club, byes[1:])]
    return Proposal(f"{name} came late: {pairing_in_words(board)}", changes)


def _joining_a_team(club: Club, present_round: Round, name: str) -> Proposal:
    """Add someone to the smallest team that has a game left, and of those to the weakest."""
    boards = [board for board in present_round.boards if club.is_open(board)]
    if not boards:
        cause = f"every game of {present_round.title} has its result"
        raise InputError(cause, cures=[Mend(f"tick {name} for the next round")])
    teams = [side for board in boards for side in board.sides]
    team = min(teams, key=lambda side: (len(side), sum(map(club.rating, side))))
    changes: list[Change] = []
    for board in boards:
        if team in board.sides:
            sides = [(*side, name) if side == team else side for side in board.sides]
            changes.append(replacing(club, board, replace(board, sides=tuple(sides))))
    return Proposal(f"{name} came late, and joins the team of {team[0]}", changes)
