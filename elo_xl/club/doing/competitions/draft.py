"""The changes of an edit to a competition, made one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from elo_xl.club import edits
from elo_xl.club.changes import changed
from elo_xl.club.changes.games import adding, clearing, known_as, replacing
from elo_xl.club.contest import Contest
from elo_xl.club.doing.proposal import Proposal
from elo_xl.club.lines import Line, Sides, text_of_moment
from elo_xl.club.night import Night, last_moment_of, period_on
from elo_xl.club.state import Club


class Draft:
    """Each change is described against the club that the earlier ones leave."""

    def __init__(self, night: Night, name: str, first_changes: Sequence[edits.Change] = ()) -> None:
        self._night = night
        self.changes = list(first_changes)
        self.contest = Contest(changed(night.club, first_changes), name)

    @property
    def club(self) -> Club:
        return self.contest.club

    def proposal(self, label: str) -> Proposal:
        return Proposal(label, self.changes)

    def make(self, change: edits.Change) -> None:
        self.changes.append(change)
        self.contest = Contest(changed(self.club, [change]), self.contest.name)

    def new_line(self, sides: Sides, round_number: int, game: int | None) -> Line:
        """Give a board or a bye of the competition. It has tonight's date until it is played."""
        day = self._night.day
        return Line(
            last_moment_of(self.club, day),
            sides,
            round=str(round_number),
            period=period_on(self.club, day),
            competition=self.contest.name,
            game=str(game or ""),
        )

    def add(self, lines: Sequence[Line]) -> None:
        if lines:
            self.make(adding(self.club, lines))

    def clear(self, line: Line) -> None:
        self.make(clearing(self.club, line))

    def replace(self, old: Line, new: Line) -> None:
        self.make(replacing(self.club, old, new))

    def set_score(self, line: Line, score: str) -> None:
        """Give a game a result. One that was open is timed, so that it is rated in its turn."""
        club = self.club
        change: edits.SetResult = {
            "kind": "set result",
            "known": known_as(club, line),
            "score": score,
            "when": "",
        }
        if score and club.is_open(line):
            moment = self._night.moment_after_all(club)
            period = period_on(club, self._night.day)
            if club.contents.rules.order == "file":  # only a new row comes after all others
                self.clear(line)
                self.add([replace(line, score=score, moment=moment, period=period)])
                return
            change["when"] = text_of_moment(moment)
            change["period"] = period
        self.make(change)

    def forfeit(self, board: Line, loser: str) -> None:
        """Award a game to the opponent of `loser`."""
        is_first = self.club.key(loser) in map(self.club.key, board.sides[0])
        self.set_score(board, "-/+" if is_first else "+/-")

    def set_entrant(self, player: str, standing: edits.Standing) -> None:
        name = self.contest.name
        self.make(
            {"kind": "set entrant", "competition": name, "player": player, "standing": standing}
        )

    def set_terms(self, terms: Mapping[str, str]) -> None:
        old = self.contest.terms
        after = {term: text for term, text in terms.items() if text != old.terms.get(term, "")}
        before = {term: old.terms.get(term, "") for term in after}
        self.make({"kind": "set terms", "competition": old.name, "before": before, "after": after})
