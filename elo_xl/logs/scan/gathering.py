"""Players' rows, gathered into games."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, groupby, pairwise, repeat
from typing import Any

from elo_xl.core.games import MOST_MEMBERS, MOST_SIDES, Side, like
from elo_xl.core.model import LOSS
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.core.outcomes import Award
from elo_xl.core.problems import Code, InputError, Problem, listed_rows, or_none_if_refused, quoted
from elo_xl.core.rules.rule import named
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.reading import Unrated
from elo_xl.logs.scan.faults import Faults
from elo_xl.logs.scan.rows import PLACEHOLDER, RowReader
from elo_xl.values.results import BLANK_WORD, DRAWN, WON, adding, in_one_cell, stated_words
from elo_xl.values.scoring import fields_for

_SPOILT = "in a game with a bad row"
_WINLESS = (
    "A game that nobody won was rated as a draw; see {}. If it is one, "
    f'{adding("blank=draw")}; if it is to come, "blank=skip".'
)
Key = tuple[Any, ...]  # a game's day and its labels


class Gathering:
    """`by_row` has a value for every row of the file. Of those, `entries` are players'."""

    def __init__(
        self, layout: Layout, reader: RowReader, by_row: Mapping[str, Any], entries: Iterable[int]
    ) -> None:
        self._reader, self._facts, self.problems = reader, {**by_row}, list[Problem]()
        self._sides, self._marks, self._teams, self._told = map(self._facts.pop, reader.fields)
        self._is_in_words = bool(layout.shape.word_column)
        labels, moments = [*map(self._facts.pop, reader.labels)], by_row.get("moment", ())
        days = moments if layout.dated_by[1:] and not labels else map(day_of, moments)
        keys = zip(days if moments else repeat(UNDATED, len(self._sides)), *labels, strict=True)
        known: dict[Key, Key] = {}  # equal keys become one object, to save room
        self._keys = [known.setdefault(key, key) for key in keys]
        self._games: defaultdict[Key, list[int]] = defaultdict(list)
        for row in entries:
            self._games[self._keys[row]].append(row)

    def _say(self, code: Code, text: str, rows: Sequence[int], **cure: str) -> None:
        if rows:
            self.problems.append(Problem(code, text.format(listed_rows(rows)), rows, old_cure=cure))

    def _rows_cut(self, left_out: list[Unrated]) -> list[int]:
        cut = [each.row for each in left_out if self._keys[each.row] in self._games]
        text = f"{named('where')} left some players out of a game, and the rest were rated without "
        text += "them; see {}. To keep it whole, give each row the value."
        self._say(Code.SPLIT_GAME, text, cut, where="")
        return cut

    def games(
        self, unrated: list[Unrated], left_out: list[Unrated], faults: Faults
    ) -> dict[str, Any]:
        """The columns of Games. Rows that make no game are added to `unrated`."""
        cut = self._rows_cut(left_out)
        spoilt = {self._keys[u.row] for u in unrated if u.is_bad or u.reason == PLACEHOLDER}
        games = []
        played = []
        blank, winless = stated_words(self._reader.rules).get(BLANK_WORD, WON), list[int]()
        for key in self._in_order():
            rows = self._games.pop(key)
            marks = [self._marks[row] for row in rows]
            is_winless = self._is_in_words and {*marks} == {-LOSS}
            teams = self._teams_of(rows)
            sides = [
                self._reader.players.team([self._sides[row] for row in team]) for team in teams
            ]
            if key in spoilt:
                unrated += (Unrated(row, _SPOILT) for row in rows)
            elif reason := self._reader.why_unrated(marks) or blank.unrated * is_winless:
                unrated += self._not_played(reason, sides, teams)
            else:
                try:
                    games.append((rows[0], teams, *self._game(sides, teams, rows, bool(cut))))
                    played.append(rows)
                    winless += rows[:1] * (is_winless and blank != DRAWN)
                except InputError as fault:
                    unrated.append(faults.add(rows[0], fault, "game"))
                    unrated += (Unrated(row, _SPOILT) for row in rows[1:])
        self._say(Code.DOUBTFUL_RESULT, _WINLESS, winless, results="")
        return self._columns(games, played)

    def _not_played(
        self, reason: str, sides: Sequence[Side], teams: Sequence[Sequence[int]]
    ) -> list[Unrated]:
        """Describe the rows of such a game. Only the first has its sides, so it is listed once."""
        roster = self._reader.players.roster.names
        written = [[roster[player] for player in side] for side in sides]
        first, *others = sorted(chain(*teams))
        remarks = [self._told[row] for row in (first, *others)]
        award = self._award(teams[0]) if len(teams) == 2 else None
        game = Unrated.not_played(first, reason, written, remarks, award)
        return [game, *(Unrated(row, reason) for row in others)]

    def _award(self, first_team: Sequence[int]) -> Award | None:
        """Read who won a forfeit from a result such as "W ff" in the first team's rows."""
        for row in first_team:
            result = or_none_if_refused(in_one_cell, self._told[row], {})
            if result and result.award:
                return result.award
        return None

    def _columns(self, games: list[tuple[Any, ...]], played: list[list[int]]) -> dict[str, Any]:
        fields = ["row", "side_rows", "first", "second", "others", "places"]
        fields += fields_for(self._reader.rules)
        columns = {name: [game[at] for game in games] for at, name in enumerate(fields)}
        return columns | {name: self._fact(name, played) for name in self._facts}

    def _teams_of(self, rows: list[int]) -> tuple[tuple[int, ...], ...]:
        teams: dict[object, list[int]] = {}
        for row in rows:
            teams.setdefault(self._teams[row] or row, []).append(row)
        sizes = len(teams), max(map(len, teams.values()))
        if sizes[0] > MOST_SIDES or sizes[1] > MOST_MEMBERS:
            raise InputError(
                f"row {rows[0]}: its game has {sizes[0]:,} sides of up to {sizes[1]:,} players, "
                f"and the limit is {MOST_SIDES} of {MOST_MEMBERS}; give each game its own number, "
                f"and check {named('game column')}"
            )
        return tuple(map(tuple, teams.values()))

    def _game(self, sides: Any, teams: Any, rows: list[int], is_cut: bool) -> list[object]:
        if len(teams) < 2:
            cause = f"the game in {listed_rows(rows)} has only one side"
            same = f"value for {named('where')}" if is_cut else "game and date"
            raise InputError(f"{cause}; give the other sides' rows the same {same}", Code.NO_NAME)
        twice = "is in this game twice, unless these are two games and each needs its own number "
        twice += f"or {named('game column')}"
        self._reader.players.refuse_repeats([*chain(*sides)], twice)
        return self._reader.finished(sides, [*map(self._place, teams)])

    def _place(self, team: Sequence[int]) -> object:
        """A team's result may stand in only one of its rows."""
        marks = {mark for row in team if not isinstance(mark := self._marks[row], str)}
        if len(marks := marks or {*self._reader.blank_beside_a_mark}) == 1:
            return marks.pop()
        raise InputError(
            f"the members of the team {quoted(self._teams[team[0]])} have different results in "
            f"{listed_rows(team)}; give each the team's result, or set {named('team column')} to "
            "none to rate every player alone"
            if marks
            else f"there is no result in {listed_rows(team)}, but others in the game have one; "
            "fill it in",
            Code.BAD_RESULT,
        )

    def _fact(self, name: str, played: list[list[int]]) -> Sequence[Any]:
        by_row, values, differing = self._facts[name], [], []
        for rows in played:
            said = [by_row[row] for row in rows if by_row[row] not in (None, "")] or [
                by_row[rows[0]]
            ]
            values.append(said[0])
            differing += rows[:1] * (name != "moment" and said.count(said[0]) < len(said))
        text = (
            f"The rows of a game differ in their {name}, and the first was used; make them agree."
        )
        self._say(Code.CONTRADICTION, text + " See {}.", differing)
        return like(by_row, values)

    def _in_order(self) -> list[Key]:
        """As first met, unless the rows are sorted by something else, such as the player."""
        keys, runs = list(self._games), defaultdict[Key, list[list[int]]](list)
        for key, run in groupby(sorted(chain(*self._games.values())), self._keys.__getitem__):
            runs[key].append([*run])
        apart = [each for each in runs.values() if each[1:]]
        breaks = sum(map(len, apart)) - len(apart)
        is_scattered = breaks * 3 > sum(map(len, self._games.values())) - len(keys)
        self._doubt_returns(apart, is_scattered)
        if self._reader.rules.order in ("file", "reverse"):
            return keys
        numbers = {key: (key[0], *map(_number_in, key[1:])) for key in keys}
        if is_scattered and len(set(numbers.values())) == len(keys):
            if (ordered := sorted(keys, key=numbers.__getitem__)) != keys:
                text = "The rows of a game are apart, so games were rated by date and number."
                self.problems.append(Problem(Code.ORDER, text, old_cure={"order": ""}))
            return ordered
        steps = [numbers[a] > numbers[b] for a, b in pairwise(keys) if a[0] == b[0]]
        if sum(steps) > len(steps) * 0.8 or (is_scattered and steps and apart[1:]):
            text = (
                "Games were rated in the order of their first rows, which may not be that of play."
            )
            text += (
                f" Number the games and sort by that, or set {named('order')} to file or reverse."
            )
            self.problems.append(Problem(Code.BACKWARDS, text, old_cure={"order": "file"}))
        return keys

    def _doubt_returns(self, apart: list[list[list[int]]], is_scattered: bool) -> None:
        """A number that comes back with two more sides may be another game."""
        wholes = [[run for run in runs if self._teams_of(run)[1:]] for runs in apart]
        # Among shuffled rows, it takes two in every part to suggest that.
        again = (w for w, runs in zip(wholes, apart, strict=True) if w == runs or not is_scattered)
        text = "A game's number comes back further down, and all its rows were rated as one game; "
        text += "see {}. If they are two games, give each its own number or date; if one, move its "
        self._say(Code.SPLIT_GAME, text + "rows together.", [w[1][0] for w in again if w[1:]])
        if self._reader.labels and len({key[1:] for key in self._games}) < len(self._games):
            text = "Rows with the same game but different dates were rated as different games."
            self.problems.append(Problem(Code.NOTE, text))


def _number_in(label: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d{1,18}", label or "")))
