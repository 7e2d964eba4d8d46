"""What Profile and Preview look up in a book of values, so that their dropdowns still work.

On Workings the players are numbered from 1 in the order of the leaderboard.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook.league import meetings
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.keys import key_for, key_of
from elo_xl.workbook.league.plan import POSITION, Plan
from elo_xl.workbook.league.sheets import preview, profile
from elo_xl.workbook.league.trails import MOST_POINTS
from elo_xl.workbook.league.values.store import Store

_RECENT_FIELDS = ["date", "opponent", "result", "expected", "before", "change", "after", "row"]
_LISTED = "Players_listed"  # a named cell


class Players:
    """The columns of Workings with a row for each player, and those that find one by name."""

    def __init__(self, store: Store, plan: Plan) -> None:
        standings = plan.standings
        board = Leaderboard(standings)
        only_named = [player for player in range(len(standings.names)) if player not in board.ranks]
        self.in_order = [*board.ranks, *only_named]  # by their numbers in the standings
        self.number_of = {player: number for number, player in enumerate(self.in_order, 1)}
        store.name(_LISTED, len(board.ranks))

        store.begin("Player by player")
        rows = [board.row_of(player) for player in self.in_order]
        self.figures = {}
        for field in tables.Standing._fields:
            values = [getattr(row, field) for row in rows]
            self.figures[field] = store.values(field.capitalize(), "As on Leaderboard.", values)
        next_ks = [
            standings.rules.k_for(standings.experience(player), standings.ratings[player])
            for player in self.in_order
        ]
        self.k = store.values("K", "That of their next game.", next_ks)
        self._add_spellings(store, plan)

    def _add_spellings(self, store: Store, plan: Plan) -> None:
        """Add every name that a player goes by, with its key for matching and their number."""
        standings = plan.standings
        numbers = {standings.names[player]: number for player, number in self.number_of.items()}
        for player, entrant in standings.entered.items():
            for alias in entrant.aliases:
                numbers[alias] = self.number_of[player]
        store.begin("Name by name")
        spelling = store.values("Name", "One that a player goes by.", list(numbers))
        self._numbers = store.values("Who", "The player's number.", list(numbers.values()))
        self._keys = store.reserve("Key", "Without case, stray spaces or wildcards.", len(numbers))
        store.fill(self._keys, key_of(str(spelling)), [key_for(name) for name in numbers] or ["k"])

    def picked(self, cell: str, place: int) -> str:
        """Give the formula for the number of the player whose name is typed in a cell, or 0.

        If the cell is blank, it is the player in row `place` of the leaderboard, counted from 1.
        """
        found = self._numbers.nth(f"MATCH({key_of(cell)},{self._keys.span()},0)")
        return f'IFERROR(IF(TRIM({cell})="",IF({_LISTED}<{place},0,{place}),{found}),0)'


def _or_empty(cell: str) -> str:
    """Give the formula for a cell's value, which for a blank is empty text and not 0."""
    return f'IF({cell}="","",{cell})'


def for_profile(store: Store, plan: Plan, players: Players) -> profile.Sources:
    """Add each player's chart and latest games to Workings, and give the formulas for Profile."""
    chart_x, chart_y = _add_charts(store, plan, players)
    most = len(profile.RECENT_ROWS)
    games_by_player = [plan.trails.recent(player, most) for player in players.in_order]
    games = [game for of_player in games_by_player for game in of_player]
    before_first, count = _add_index(store, "latest games", games_by_player)

    store.begin("Each player's latest games")
    position = f"(ROW()-{profile.RECENT_ROWS[0] - 1})"
    has_partners = plan.seats == 4 or plan.standings.games.has_teams
    recent = {}
    for field in [*_RECENT_FIELDS, "partner"] if has_partners else _RECENT_FIELDS:
        values = [game[field] for game in games]
        column = store.values(field.capitalize(), "As on Profile.", values, field == "date")
        cell = _or_empty(column.nth(f"{before_first}+{position}"))
        recent[field] = f'IF({profile.PLAYER}=0,"",IF({position}>{count},"",{cell}))'

    figures = {
        field: _or_empty(column.nth(profile.PLAYER)) for field, column in players.figures.items()
    }
    longest_side = max((len(str(game["opponent"])) for game in games), default=0)
    player = players.picked(profile.PICK, place=1)
    return profile.Sources(player, figures, chart_x, chart_y, recent, longest_side)


def _add_index(store: Store, what: str, by_player: Sequence[Sequence[object]]) -> tuple[str, str]:
    """Add the columns that say where each player's rows are, in a table with those of all in turn.

    Give formulas for how many rows come before the picked player's, and for how many they have.
    """
    counts = [len(rows) for rows in by_player]
    store.begin(f"Where each player's {what} are")
    before = store.values("Before", "Rows before theirs.", [0, *accumulate(counts)])
    count = store.values("Rows", "How many they have.", counts)
    return before.nth(profile.PLAYER), count.nth(profile.PLAYER)


def _add_charts(store: Store, plan: Plan, players: Players) -> tuple[Column, Column]:
    """Add the points of every player's chart. Give the columns with the picked one's x and y."""
    points_by_player = [plan.trails.points(player) for player in players.in_order]
    points = [point for of_player in points_by_player for point in of_player]
    before_first, count = _add_index(store, "points", points_by_player)
    store.begin("Each player's points, from the last backwards")
    games = store.values("Games", "Games played by then.", [point.games for point in points])
    ratings = store.values("Rating", "The rating then.", [point.rating for point in points])

    store.begin("The chart on Profile")
    position = f"{before_first}+MIN({POSITION},{count})"  # the last point is repeated
    today = profile.chart_today(plan)
    chart_x = store.fill(
        store.reserve("Games", "The picked player's.", MOST_POINTS),
        f"IF({profile.PLAYER}=0,0,{games.nth(position)})",
        [point.games for point in today],
    )
    chart_y = store.fill(
        store.reserve("Rating", "The picked player's.", MOST_POINTS),
        f"IF({profile.PLAYER}=0,Start_rating,{ratings.nth(position)})",
        [point.rating for point in today],
    )
    return chart_x, chart_y


def for_preview(store: Store, plan: Plan, players: Players) -> preview.Sources:
    """Add the head-to-head records to Workings, and give the formulas for Preview."""
    records = _records_by_key(plan, players)
    store.begin("Head to head")
    meaning = "Two sides, by their players' numbers. 3+3 has any partners, and 3+0 none."
    keys = store.values("Sides", meaning, list(records))
    counts = [
        store.values(title, "Of the first side.", [record[at] for record in records.values()])
        for at, title in enumerate(["Wins", "Draws", "Losses"])
    ]

    def record(first_side: list[str], second_side: list[str]) -> list[str]:
        key = f'{_side_formula(first_side)}&" v "&{_side_formula(second_side)}'
        row = f"MATCH({key},{keys.span()},0)"
        return [f"IFERROR({column.nth(row)},0)" for column in counts]

    return preview.Sources(
        player=players.picked,
        name=players.figures["player"].nth,
        rating=players.figures["rating"].nth,
        k=players.k.nth,
        record=record,
    )


def _records_by_key(plan: Plan, players: Players) -> dict[str, list[int]]:
    """Give the wins, draws and losses of each two players who met, and in doubles of two sides."""
    records = meetings.Records(plan.standings)
    number_of = players.number_of
    by_key = {}
    for player in players.in_order:
        for opponent, record in records.against_each(player).items():
            by_key[_key([number_of[player]], [number_of[opponent]])] = record
    if plan.seats == 2:
        return by_key

    def pair_of(side: Iterable[int]) -> list[int]:
        numbers = [number_of[player] for player in side]
        return [*numbers, 0][:2]

    for (first, second), record in records.by_sides.items():
        if len(first) <= 2 and len(second) <= 2:
            by_key[_key(pair_of(first), pair_of(second))] = record
    return by_key


def _key(first_side: Sequence[int], second_side: Sequence[int]) -> str:
    """Give the text by which a record is found, as "4+1 v 3+2", from the players' numbers."""
    return " v ".join(f"{max(side)}+{min(side)}" for side in (first_side, second_side))


def _side_formula(side: Sequence[str]) -> str:
    """Give the formula for a side's part of that text, from the cells with its players' numbers."""
    cells = ",".join(side)
    return f'MAX({cells})&"+"&MIN({cells})'
