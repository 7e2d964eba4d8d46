"""Starting, changing and deleting a competition, and drawing its rounds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from elo_xl.cells.table import refuse_broken
from elo_xl.club import actions, edits
from elo_xl.club.actions import Answer, Question
from elo_xl.club.contest import Contest, suggested_rounds
from elo_xl.club.doing.competitions.draft import Draft
from elo_xl.club.doing.proposal import Proposal, each_once
from elo_xl.club.doing.rounds import about_dropping
from elo_xl.club.lines import rounds_are_periods
from elo_xl.club.night import Night
from elo_xl.club.results import pairing_in_words
from elo_xl.core.competition.systems.games import Scheduled
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, counted, first_few, quoted
from elo_xl.core.rules import ROUND_ROBIN, SWISS

_LONGEST_NAME = 60
_MOST_NAMED = 3


def start(night: Night, action: actions.StartCompetition) -> Proposal:
    club = night.club
    if rounds_are_periods(club.contents):
        cause = "this league's column Round holds its rating periods, and a competition needs it"
        raise InputError(cause, cures=[Mend("head that column Period, on Games and on Settings")])
    name = _name_in(action["name"])
    entrants = each_once(club, action["entrants"])
    if len(entrants) < 2:
        raise InputError("a competition takes two entrants or more", cures=[Mend("tick them")])
    terms = {"system": action["system"], **_scoring_in(action)}
    if action["system"] == SWISS:
        rounds = action.get("rounds", suggested_rounds(len(entrants)))
        _refuse_too_many_rounds(rounds, len(entrants))
        terms["rounds"] = str(rounds)
    if action["system"] == ROUND_ROBIN:
        terms["legs"] = str(action.get("legs", 1))
    if club.contents.competition(name):
        raise InputError(
            f"the club has {quoted(name)} already", cures=[Mend("choose another name")]
        )
    change: edits.AddCompetition = {
        "kind": "add competition",
        "competition": name,
        "terms": terms,
        "entrants": entrants,
    }
    draft = Draft(night, name, [change])
    draw(draft, entrants)
    return draft.proposal(f"Started {name}")


def _name_in(typed: str) -> str:
    """Tidy a competition's name, and refuse one that the rule competition could not state."""
    name = names.tidy(typed)
    refuse_broken(name)
    if not any(map(str.isalnum, name)):
        raise InputError("the competition has no name", cures=[Mend("type one")])
    if len(name) > _LONGEST_NAME:
        cause = f"{quoted(name)} has more than {_LONGEST_NAME} characters"
        raise InputError(cause, cures=[Mend("shorten it")])
    if ";" in name:
        raise InputError(f"{quoted(name)} has a semicolon", cures=[Mend("leave that out")])
    return name


def _scoring_in(action: actions.StartCompetition | actions.ChangeCompetition) -> dict[str, str]:
    """Give the terms for the points and the tie-breaks, as far as an action has them."""
    typed = {"points": action.get("points"), "tie breaks": action.get("tie_breaks")}
    return {term: names.tidy(text) for term, text in typed.items() if text is not None}


def _refuse_too_many_rounds(rounds: int, entrants: int) -> None:
    most = entrants if entrants % 2 else entrants - 1
    if rounds > most:
        cause = f"{entrants} entrants have all met after {counted(most, 'round')}"
        raise InputError(cause, cures=[Mend("choose fewer rounds, or all-play-all")])


def draw(draft: Draft, present: Sequence[str]) -> None:
    """Add what `pair` gives: the next round of a Swiss, or the whole of another system."""
    try:
        result = draft.contest.run("pair", {"present": present, "short names": "off"})
    except InputError as fault:  # its cures name rules that this screen does not have
        cure = "lower its number of rounds to end it" if draft.contest.lines else "change the field"
        raise InputError(fault.problem.cause, cures=[Mend(cure)]) from None
    rows = cast(list[Scheduled], result.table.rows)
    first = draft.new_line((), 1, None)
    lines = []
    for row in rows:
        sides = ((row.player,), (row.opponent,))
        lines.append(replace(first, sides=sides, round=str(row.round), game=str(row.game or "")))
    draft.add(lines)


def draw_again(draft: Draft) -> None:
    """Replace the whole draw of a competition that has no results."""
    draft.make({"kind": "clear draw", "competition": draft.contest.name})
    draw(draft, draft.contest.still_in)


def change(night: Night, action: actions.ChangeCompetition) -> Proposal:
    draft = Draft(night, action["competition"])
    contest = draft.contest
    terms = _scoring_in(action)
    if (
        contest.system == SWISS
        and action.get("rounds", contest.terms.rounds) != contest.terms.rounds
    ):
        if action["rounds"] < contest.last_round:
            cause = f"Round {contest.last_round} is drawn already"
            raise InputError(cause, cures=[Mend("drop it first")])
        _refuse_too_many_rounds(action["rounds"], len(contest.entrants))
        terms["rounds"] = str(action["rounds"])
    draft.set_terms(terms)
    name = _name_in(action.get("name", contest.name))
    if name == contest.name:
        return draft.proposal(f"Changed {name}")
    renaming: edits.Change = {
        "kind": "rename competition",
        "competition": contest.name,
        "name": name,
    }
    return Proposal(f"Renamed {contest.name} to {name}", [*draft.changes, renaming])


def delete(night: Night, action: actions.DeleteCompetition) -> Proposal | Question:
    contest = Contest(night.club, action["competition"])
    played = sum(night.club.result(board).status == "played" for board in contest.boards)
    if played and "games" not in action:
        answers: list[Answer] = [
            {"label": "Keep them as ordinary games", "action": {**action, "games": "keep"}},
            {"label": "Delete them too", "action": {**action, "games": "delete"}},
        ]
        text = f"The ratings count {counted(played, 'game')} of {contest.name}."
        return {"text": text, "answers": answers}
    change: edits.DeleteCompetition = {
        "kind": "delete competition",
        "competition": contest.name,
        "played_to_delete": played if action.get("games") == "delete" else 0,
    }
    return Proposal(f"Deleted {contest.name}", [change])


def _swiss(night: Night, name: str) -> Draft:
    draft = Draft(night, name)
    if draft.contest.system != SWISS:
        raise InputError(f"{quoted(name)} is no Swiss, so all its rounds were drawn at once")
    return draft


def next_swiss_round(night: Night, action: actions.NextSwissRound) -> Proposal:
    draft = _swiss(night, action["competition"])
    contest = draft.contest
    if contest.open_boards:
        listed = first_few(
            [pairing_in_words(each) for each in contest.open_boards], ", ", _MOST_NAMED
        )
        cause = f"the next round needs every result, and there is none for {listed}"
        raise InputError(cause, cures=[Mend("record each, as a forfeit if it was not played")])
    if contest.is_finished:
        cause = f"{quoted(contest.name)} has had its {counted(contest.last_round, 'round')}"
        raise InputError(cause, cures=[Mend("raise its number of rounds", when="to go on")])
    absent = {contest.entrant(name) for name in action.get("absent", [])}
    present = [name for name in contest.still_in if name not in absent]
    if len(present) < 2:
        raise InputError(f"a round takes 2 players, and there are {len(present)}")
    draw(draft, present)
    return draft.proposal(f"{contest.name}: Round {draft.contest.last_round} drawn")


def drop_swiss_round(night: Night, action: actions.DropSwissRound) -> Proposal | Question:
    draft = _swiss(night, action["competition"])
    dropped = draft.contest.round(str(draft.contest.last_round))
    question = about_dropping(night.club, dropped, action)
    if question:
        return question
    for line in dropped.lines:
        draft.clear(line)
    return draft.proposal(f"{draft.contest.name}: {dropped.title} dropped")
