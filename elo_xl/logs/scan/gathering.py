"""The rows of a log that has one for each player, gathered into games."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, repeat
from typing import Any

from elo_xl.core.cures import ChangeRule, Cure, Mend, SetRule, Suggestion
from elo_xl.core.games import MOST_MEMBERS, MOST_SIDES, Side, column_like
from elo_xl.core.model import LOSS
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.core.outcomes import Award
from elo_xl.core.problems import Code, InputError, Problem, listed_rows, or_none_if_refused, quoted
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.reading import Unrated
from elo_xl.logs.scan.faults import Faults
from elo_xl.logs.scan.game_order import GameKey, GameOrder
from elo_xl.logs.scan.rows import PLACEHOLDER, RowReader
from elo_xl.values.results import BLANK_WORD, DRAWN, add_meaning, in_one_cell, stated_words

Teams = tuple[tuple[int, ...], ...]  # the rows of each side of a game

_SPOILT = "in a game with a bad row"
_IF_TWO_GAMES = (
    Mend("give each its own number", when="if these are two games"),
    Suggestion(SetRule("game column")),
)


class Gathering:
    """Makes a game of the rows that have the same day and the same labels, such as a number.

    Each column of `by_row` has a value for every row of the file, at the row's number. Those rows
    that hold a player are `player_rows`.
    """

    def __init__(
        self,
        layout: Layout,
        reader: RowReader,
        by_row: Mapping[str, Any],
        player_rows: Iterable[int],
    ) -> None:
        self.problems: list[Problem] = []
        self._reader = reader
        self._sides = by_row["side"]
        self._marks = by_row["mark"]
        self._team_names = by_row["team"]
        self._result_cells = by_row["result cell"]
        no_facts = {*reader.fields, *reader.labels}
        self._facts = {name: values for name, values in by_row.items() if name not in no_facts}
        self._results_are_words = bool(layout.shape.word_column)
        self._meaning_of_blank = stated_words(reader.rules).get(BLANK_WORD)
        self._keys = self._game_keys(layout, by_row)
        self._rows_by_game: defaultdict[GameKey, list[int]] = defaultdict(list)
        for row in player_rows:
            self._rows_by_game[self._keys[row]].append(row)

    def games(
        self, unrated: list[Unrated], left_out: list[Unrated], faults: Faults
    ) -> dict[str, Any]:
        """Join the players' rows into games, and give a column for each field of a Game.

        Rows that make no game are added to `unrated`, and those of a bad game to `faults` too.
        `left_out` are the rows that the rule where left out.
        """
        any_game_is_cut = self._warn_of_cut_games(left_out)
        unusable = (row for row in unrated if row.is_bad or row.kind == PLACEHOLDER)
        spoilt = {self._keys[row.row] for row in unusable}
        games = []
        rows_of_games = []
        winless = []
        for key in self._keys_in_order():
            rows = self._rows_by_game.pop(key)
            teams = self._teams_of(rows)
            sides = [self._side_of(team) for team in teams]
            if key in spoilt:
                unrated += [Unrated(row, _SPOILT) for row in rows]
                continue
            marks = [self._marks[row] for row in rows]
            is_winless = self._results_are_words and set(marks) == {-LOSS}  # every player lost
            if reason := self._why_unrated(marks, is_winless):
                unrated += self._not_played(reason, sides, teams)
                continue
            try:
                values = self._game_values(sides, teams, rows, any_game_is_cut)
            except InputError as fault:
                unrated.append(faults.add(rows[0], fault, "game"))
                unrated += [Unrated(row, _SPOILT) for row in rows[1:]]
                continue
            games.append((rows[0], teams, *values))
            rows_of_games.append(rows)
            if is_winless and self._meaning_of_blank != DRAWN:
                winless.append(rows[0])
        self._warn_of_winless_games(winless)
        return self._as_columns(games, rows_of_games)

    def _game_keys(self, layout: Layout, by_row: Mapping[str, Any]) -> list[GameKey]:
        """Give each row what it shares with the other rows of its game: its day and game number."""
        labels = [by_row[name] for name in self._reader.labels]
        moments = by_row.get("moment")
        if not moments:
            days: Iterable[int] = repeat(UNDATED, len(self._sides))
        elif len(layout.dated_by) > 1 and not labels:  # only its time tells a game from the next
            days = moments
        else:
            days = map(day_of, moments)
        known: dict[GameKey, GameKey] = {}  # equal keys become one object, to save room
        return [known.setdefault(key, key) for key in zip(days, *labels, strict=True)]

    def _keys_in_order(self) -> list[GameKey]:
        """List the games in the order of play, and record any doubt about it."""
        order = GameOrder(self._rows_by_game, self._keys, self.problems)
        order.warn_of_returning_numbers(self._teams_of)
        if self._reader.labels:
            order.note_numbers_on_several_days()
        if self._reader.rules.order in ("file", "reverse"):
            return list(self._rows_by_game)
        return order.of_play()

    def _warn(self, code: Code, cause: str, rows: Sequence[int], cures: Sequence[Cure]) -> None:
        """Record a warning about these rows, if there are any."""
        if rows:
            cause = f"{cause}; see {listed_rows(rows)}."
            self.problems.append(Problem(code, cause, rows, cures=cures))

    def _warn_of_cut_games(self, left_out: list[Unrated]) -> bool:
        """Warn if the rule where left out only some players of a game, and say whether it did."""
        cut = [row.row for row in left_out if self._keys[row.row] in self._rows_by_game]
        cause = (
            "The rule where left some players out of a game, and the rest were rated without them"
        )
        cure = ChangeRule("give each row the value for", "where", when="to keep it whole")
        self._warn(Code.SPLIT_GAME, cause, cut, [cure])
        return bool(cut)

    def _warn_of_winless_games(self, rows: Sequence[int]) -> None:
        """Warn that the games which start in these rows had no winner, and were rated as draws."""
        cures = [
            add_meaning("blank=draw", when="if it is one"),
            Mend('"blank=skip"', when="if it is to come"),
        ]
        self._warn(Code.DOUBTFUL_RESULT, "A game that nobody won was rated as a draw", rows, cures)

    def _why_unrated(self, marks: Sequence[Any], is_winless: bool) -> str:
        """Give the reason why a game is not rated, or an empty text if it is.

        `marks` has each player's result as a number, or a text that says why there is none.
        `is_winless` is whether all have a loss, which may only mean that the results are blank.
        """
        reason = self._reader.why_unrated(marks)
        if not reason and is_winless and self._meaning_of_blank:
            return self._meaning_of_blank.unrated
        return reason

    def _not_played(self, reason: str, sides: Sequence[Side], teams: Teams) -> list[Unrated]:
        """Describe each row of a game that is not rated. `teams` has the rows of each side.

        Only the first row gets the sides' names, so that the game is listed once.
        """
        roster = self._reader.players.roster.names
        written = []
        for side in sides:
            written.append([roster[player] for player in side])
        rows = sorted(chain(*teams))
        remarks = [self._result_cells[row] for row in rows]
        award = self._award(teams[0]) if len(teams) == 2 else None
        game = Unrated.not_played(rows[0], reason, written, remarks, award)
        return [game, *(Unrated(row, reason) for row in rows[1:])]

    def _award(self, first_team: Sequence[int]) -> Award | None:
        """Read who won a forfeit from a result such as "W ff" in the first team's rows."""
        for row in first_team:
            result = or_none_if_refused(in_one_cell, self._result_cells[row], {})
            if result and result.award:
                return result.award
        return None

    def _teams_of(self, rows: list[int]) -> Teams:
        """Group a game's row numbers by their teams. A player with no team is a side alone.

        Refuse a game with more sides, or a larger one, than can be rated.
        """
        teams: dict[object, list[int]] = {}
        for row in rows:
            teams.setdefault(self._team_names[row] or row, []).append(row)
        largest = max(map(len, teams.values()))
        if len(teams) > MOST_SIDES or largest > MOST_MEMBERS:
            cause = (
                f"its game has {len(teams):,} sides of up to {largest:,} players, and the limit is "
                f"{MOST_SIDES} of {MOST_MEMBERS}"
            )
            cure = Suggestion(ChangeRule("give each game its own number, and check", "game column"))
            raise InputError(cause, cures=[cure]).at(f"row {rows[0]}")
        return tuple(map(tuple, teams.values()))

    def _side_of(self, team: Sequence[int]) -> Side:
        """Give the side that the players in these rows make together."""
        return self._reader.players.team([self._sides[row] for row in team])

    def _game_values(
        self, sides: Sequence[Side], teams: Teams, rows: list[int], any_game_is_cut: bool
    ) -> list[object]:
        """Give the sides, places and outcome of a played game. `teams` has the rows of each side.

        Refuse a game with one side, a player twice, or a side without one clear result.
        `any_game_is_cut` is whether the rule where left out part of some game, and changes the
        advice.
        """
        if len(teams) < 2:
            cure: Cure = Mend("give the other sides' rows the same game and date")
            if any_game_is_cut:
                cure = Suggestion(
                    ChangeRule("give the other sides' rows the same value for", "where")
                )
            cause = f"the game in {listed_rows(rows)} has only one side"
            raise InputError(cause, Code.NO_NAME, cures=[cure])
        self._reader.players.refuse_repeats(list(chain(*sides)), other_cures=_IF_TWO_GAMES)
        return self._reader.finished(sides, [self._mark_of(team) for team in teams])

    def _mark_of(self, team: Sequence[int]) -> object:
        """Give the result of the team in these rows, as a number of which lower is better.

        It need stand in only one of them. Refuse a team that has none, or several that differ.
        """
        marks = {self._marks[row] for row in team if not isinstance(self._marks[row], str)}
        if not marks:
            marks = set(self._reader.blank_beside_a_mark)
        if len(marks) == 1:
            return marks.pop()
        if not marks:
            cause = f"there is no result in {listed_rows(team)}, but others in the game have one"
            raise InputError(cause, Code.BAD_RESULT, cures=[Mend("fill it in")])
        name = quoted(self._team_names[team[0]])
        cause = f"the members of the team {name} have different results in {listed_rows(team)}"
        rate_alone = Suggestion(SetRule("team column", "none"), when="to rate every player alone")
        cures = [Mend("give each the team's result"), rate_alone]
        raise InputError(cause, Code.BAD_RESULT, cures=cures)

    def _as_columns(
        self, games: list[tuple[Any, ...]], rows_of_games: list[list[int]]
    ) -> dict[str, Any]:
        """Turn a tuple for each game into a column for each field, and add dates, K and so on."""
        fields = ["row", "side_rows", "first", "second", "others", "places"]
        fields += self._reader.outcome_fields
        columns: dict[str, Any] = {}
        for at, name in enumerate(fields):
            columns[name] = [game[at] for game in games]
        for name in self._facts:
            columns[name] = self._fact_by_game(name, rows_of_games)
        return columns

    def _fact_by_game(self, name: str, rows_of_games: list[list[int]]) -> Sequence[Any]:
        """Give each game its value of the named fact, such as "k": the first that its rows have.

        Warn if a game's rows differ in it, but for the time, as each player may have their own.
        """
        by_row = self._facts[name]
        values = []
        differing = []
        for rows in rows_of_games:
            filled = [by_row[row] for row in rows if by_row[row] not in (None, "")]
            value = filled[0] if filled else by_row[rows[0]]
            values.append(value)
            if name != "moment" and filled.count(value) < len(filled):
                differing.append(rows[0])
        cause = f"The rows of a game differ in their {name}, and the first was used"
        self._warn(Code.CONTRADICTION, cause, differing, [Mend("make them agree")])
        return column_like(by_row, values)
