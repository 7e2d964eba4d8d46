"""The Profile sheet: one player's figures, rating chart and recent games."""

from dataclasses import replace
from typing import NamedTuple

from elo_xl.cells.addresses import letter
from elo_xl.core.rating.engine import RatingUpdate, Standings, Step
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import CHARTED_GAMES, TRAIL
from elo_xl.workbook.league.columns import TOP, Column, Filled
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import leaderboard, ranked
from elo_xl.workbook.league.workings.players import picked_player
from elo_xl.workbook.league.workings.recent import own_score
from elo_xl.workbook.league.workings.turns import games_in
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_RECENT_ROWS = range(27, 42)
_RESULTS = ("Loss", "Draw", "Win")  # by half-points
_NOBODY = "A player's page"
_PICK = "Profile!$B$2"
_PLAYER = "Picked_player"  # a named cell


class _PlayersGame(NamedTuple):
    """A game, as one of its players saw it."""

    step: Step
    side: int
    update: RatingUpdate


def add_to(book: Book, plan: Plan) -> None:
    """Add the Profile sheet, about one player. Until somebody is picked, it shows the leader."""
    name_length = leaderboard.name_width(plan.standings) - 4
    side_width = name_length * plan.seats // 2 + 4
    sheet = book.add("Profile", [13, side_width, 11, 11, 11, 11, 11, 11, name_length])
    hint = "Pick a name. Left blank, it shows the leader."
    sheet.entry(2, "Player", None, style.TEXT_INPUT, hint)
    sheet.offer("B2", checks.PLAYER_NAMES)
    player = checks.add_name(book, _PLAYER, picked_player(plan, _PICK, place=1))
    _add_standing(sheet, plan, player)
    _add_chart(sheet, book.sheets["Workings"], plan)
    _add_recent(sheet, plan)
    sheet.fit_one_page()
    sheet.protect()


def _add_standing(sheet: Sheet, plan: Plan, player: str) -> None:
    """Add the picked player's row of the leaderboard, and their name as the title."""
    figures = leaderboard.figures(plan, player)
    looks = [style.for_field(field) for field in figures]
    sheet.header(4, tables.titles(figures), looks)
    rows = Leaderboard(plan.standings).rows()
    leader = rows[0] if rows else None
    cells = []
    for field, formula in figures.items():
        if_nobody = f'IF(TRIM({_PICK})="","","No such player")' if field == "player" else '""'
        value = ranked.stored(getattr(leader, field)) if leader else ""
        cells.append(Formula(f"IF({player}=0,{if_nobody},{formula})", value))
    sheet.row(5, cells, looks)
    sheet.guarded.append("A5:I5")
    title = Formula(f'IF({player}=0,"{_NOBODY}",$B$5)', leader.player if leader else _NOBODY)
    sheet.put("A1", title, replace(style.TITLE, size=20))
    sheet.height(1, 34)
    sheet.height(5, 22)


def _leader(standings: Standings) -> int | None:
    """Give the number of the player at the top of the leaderboard, or None if it is empty."""
    return next(iter(Leaderboard(standings).ranks), None)


def _leaders_games(standings: Standings) -> list[_PlayersGame]:
    """Give the games of the player at the top of the table, newest first."""
    leader = _leader(standings)
    games = []
    for step in standings.steps():
        for side, updates in enumerate(step.updates):
            games += [
                _PlayersGame(step, side, update) for update in updates if update.player == leader
            ]
    games.reverse()
    return games


@TRAIL.column("Trail", "The picked player's slot.")
def trail(plan: Plan) -> str:
    """Give the formula that follows the picked player's games back from the last, one a row.

    Each is a slot: one number that says which game, and which of its players. 0 is no game.
    """
    later = plan.trail.above
    last = f"IF({_PLAYER}=0,0,{plan.slot.nth(_PLAYER)})"
    return f"IF(ROW()={TOP},{last},IF({later}=0,0,{plan.at_slot(plan.slots, later)}))"


@TRAIL.column("Games", "Games played by then.")
def trail_games(plan: Plan) -> tuple[Filled]:
    """Give the formula for the chart's x: the picked player's count of games, newest first."""
    leader = _leader(plan.standings)
    played = 0 if leader is None else plan.standings.played(leader)
    counts = [max(played - back, 0) for back in range(plan.trail.length)]
    games = games_in(plan.at_slot(plan.records, plan.trail))
    return (Filled(f"IF({plan.trail}=0,0,{games})", values=counts),)


@TRAIL.column("Rating", "The rating then.")
def trail_rating(plan: Plan) -> tuple[Filled]:
    """Give the formula for the chart's y: the picked player's rating after each game.

    The newest is first. Points past their first game repeat the starting rating, since Excel would
    draw an empty text as 0.
    """
    games = _leaders_games(plan.standings)
    start = games[-1].update.before if games else _rating_with_no_games(plan.standings)
    ratings = [game.update.after for game in games[: plan.trail.length]]
    ratings += [start] * (plan.trail.length - len(ratings))
    at_start = f"IF({_PLAYER}=0,N(Start_rating),{plan.start.nth(_PLAYER)})"
    formula = f"IF({plan.trail}=0,{at_start},{plan.at_slot(plan.after, plan.trail)})"
    return (Filled(formula, values=ratings),)


def _rating_with_no_games(standings: Standings) -> float:
    """Give the rating of a leader who has not played, or the start rating if there is nobody."""
    leader = _leader(standings)
    return standings.rules.start_rating if leader is None else standings.ratings[leader]


def _add_chart(sheet: Sheet, workings: Sheet, plan: Plan) -> None:
    """Add the chart of the player's rating, whose figures are on Workings."""

    def cells_of(column: Column) -> str:
        return f"{column.letter}{TOP}:{column.letter}{column.rows[-1]}"

    title = f"Rating, up to the last {CHARTED_GAMES} games"
    labels = charts.Labels(title, x="Games played", y="Rating", x_format="General")
    name = f"{plan.trail_rating.letter}3"
    line = charts.Line(name, cells_of(plan.trail_games), cells_of(plan.trail_rating), marker=4)
    charts.place(sheet, charts.scatter(workings, labels, [line]), "A7:I23")


def _add_recent(sheet: Sheet, plan: Plan) -> None:
    """Add the table of the player's latest games."""
    columns = _recent_formulas(plan)
    games = _leaders_games(plan.standings)[: len(_RECENT_ROWS)]
    rows_today = [_recent_values(game, plan.standings) for game in games]
    looks = {field: style.for_field(field, ruled=False) for field in columns}
    for field in ("date", "result"):
        looks[field] = looks[field].aligned("left")

    top = _RECENT_ROWS[0]
    sheet.section(top - 2, "Recent games, newest first")
    sheet.header(top - 1, tables.titles(columns), list(looks.values()))
    for at, (field, formula) in enumerate(columns.items()):
        values = [row[field] for row in rows_today]
        shown = f'IF({plan.trail}=0,"",{formula})'
        sheet.fill_down(letter(at), _RECENT_ROWS, shown, looks[field], values)
    cells = f"A{top}:{letter(len(columns) - 1)}{_RECENT_ROWS[-1]}"
    sheet.highlight(cells, f'$B{top}<>""', style.RULED)


def _recent_formulas(plan: Plan) -> dict[str, str]:
    """Give the formula of each column of Profile's table of recent games, by field."""
    slot = str(plan.trail)
    game = plan.game_of(slot)
    side = f"MOD({slot},2)"
    results = ",".join(f'"{word}"' for word in _RESULTS)
    top = _RECENT_ROWS[0]
    columns = {
        "date": plan.date.nth(game),
        "opponent": f"IF({side}=1,{plan.first_side.nth(game)},{plan.second_side.nth(game)})",
        "result": f"CHOOSE(1+2*{own_score(plan, slot)},{results})",
        # History has the first side's expected score. The second side's is 1 minus that.
        "expected": f"ABS({side}-{plan.expected.nth(game)})",
        "before": plan.at_slot(plan.before, slot),
        "change": f"G{top}-E{top}",  # after, less before
        "after": plan.at_slot(plan.after, slot),
        "row": plan.row.nth(game),
    }
    if plan.seats == 4:
        partner = f"INDEX({plan.ids.span()},{game},MOD({slot}+2,4)+1)"
        columns["partner"] = f'IF({partner}=0,"",{plan.name.nth(partner)})'
    return columns


def _recent_values(game: _PlayersGame, standings: Standings) -> dict[str, float | str]:
    """Give one row of Profile's recent games, by field, from the point of view of its player."""
    step, side, update = game
    played = tables.played(step, standings.names)  # as the first side saw it
    is_first_side = side == 0
    score = played.score if is_first_side else 1 - played.score
    partners = [other.player for other in step.updates[side] if other.player != update.player]
    return {
        "date": ranked.stored(played.date),
        "opponent": played.opponent if is_first_side else played.player,
        "result": _RESULTS[int(2 * score)],
        "expected": played.expected if is_first_side else 1 - played.expected,
        "before": update.before,
        "change": update.after - update.before,
        "after": update.after,
        "row": played.row,
        "partner": standings.names[partners[0]] if partners else "",
    }
