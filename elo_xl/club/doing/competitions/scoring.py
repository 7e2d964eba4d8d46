"""Recording and correcting a game of a competition."""

from dataclasses import replace

from elo_xl.club import actions
from elo_xl.club.actions import Answer, Question
from elo_xl.club.contest import Contest
from elo_xl.club.doing.competitions import cup
from elo_xl.club.doing.competitions.draft import Draft
from elo_xl.club.doing.proposal import Proposal
from elo_xl.club.lines import Line
from elo_xl.club.night import Night
from elo_xl.club.results import name_of_side, pairing_in_words
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import KNOCKOUT


def record(
    night: Night, line: Line, score: str, action: actions.RecordResult
) -> Proposal | Question:
    """Give a game this score. In a knockout, its winner goes on."""
    club = night.club
    if line.is_waiting:
        cause = f"{pairing_in_words(line)} waits for an earlier game"
        raise InputError(cause, cures=[Mend("record that first")])
    recorded = replace(line, score=score)
    label = club.in_words(recorded) if score else f"No result for {pairing_in_words(line)}"
    draft = Draft(night, line.competition)
    if draft.contest.system != KNOCKOUT or not line.game:
        draft.set_score(line, score)
        return draft.proposal(label)

    has_no_winner = not club.is_open(recorded) and not club.result(recorded).winners
    if has_no_winner and "through" not in action:
        return _who_went_through(club, recorded, action)
    links = cup.links_in(draft.contest)
    rows = draft.contest.rows_of(line.game)
    for decider in rows[rows.index(line) + 1 :]:
        draft.clear(decider)
    draft.set_score(line, score)
    if has_no_winner:
        is_first = action["through"] == "first"
        played = draft.contest.rows_of(line.game)[0]
        award = "+/-" if is_first else "-/+"
        draft.add([replace(played, sides=line.sides, score=award)])
        label += f", and {draft.contest.winner(line.game)} went through"
    cleared = cup.follow(draft, line.game, links)
    if cleared and not action.get("clears_later"):
        return {
            "text": f"This changes who went on, so later results would go: {'; '.join(cleared)}.",
            "answers": [
                {"label": "Change it, and clear those", "action": {**action, "clears_later": True}}
            ],
        }
    return draft.proposal(label)


def _who_went_through(club: Club, line: Line, action: actions.RecordResult) -> Question:
    first, second = map(name_of_side, club.respelt(line).sides)
    answers: list[Answer] = [
        {"label": first, "action": {**action, "through": "first"}},
        {"label": second, "action": {**action, "through": "second"}},
    ]
    return {"text": f"{club.in_words(line)}. Who went through?", "answers": answers}


def refuse_breaking(club: Club, old: Line, new: Line | None) -> None:
    """Refuse a correction under Games that a competition could not follow. None is a deletion."""
    if not old.competition:
        return
    contest = Contest(club, old.competition)
    if new and (len(new.sides) > 2 or new.game_row.largest_side > 1):
        raise InputError(f"a game of {quoted(contest.name)} is one player against another")
    if contest.system != KNOCKOUT:
        return
    if new is None or _who_plays_and_wins(club, new) != _who_plays_and_wins(club, old):
        cause = f"the later games of the knockout {quoted(contest.name)} follow this one"
        raise InputError(
            cause, cures=[Mend("change its result or its players in that competition")]
        )


def _who_plays_and_wins(club: Club, line: Line) -> tuple[set[str], list[str], bool]:
    winners = [club.key(line.sides[side][0]) for side in club.result(line).winners]
    return club.keys_in([line]), winners, club.is_open(line)
