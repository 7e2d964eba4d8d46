"""The Profile sheet: one player's figures, rating chart and recent games."""

from dataclasses import replace
from typing import Any, NamedTuple

from elo_xl.cells.addresses import letter
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import CHARTED_GAMES, TRAIL
from elo_xl.workbook.league.columns import TOP, Column, Filled
from elo_xl.workbook.league.picks import player_for
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import leaderboard, ranked
from elo_xl.workbook.league.trails import RESULTS, Point
from elo_xl.workbook.league.workings.players import picked_player
from elo_xl.workbook.league.workings.recent import own_score
from elo_xl.workbook.league.workings.turns import games_in
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

RECENT_ROWS = range(27, 42)
PICK = "Profile!$B$2"
PLAYER = "Picked_player"  # a named cell, with the player's number or 0
_NOBODY = "A player's page"
_NOT_KNOWN = "No such player"
_WIDEST_SIDE = 50


class Sources(NamedTuple):
    """The formulas by which the sheet finds what it shows, in a live book or in one of values."""

    player: str  # the number of the picked player, or 0
    figures: dict[str, str]  # of their row of the leaderboard, by field
    chart_x: Column
    chart_y: Column
    recent: dict[str, str]  # of the top row of their latest games, by field
    longest_side: int = 0  # in letters, if the sides of the book are known for good


def add_to(book: Book, plan: Plan) -> None:
    """Add the Profile sheet of a live league."""
    recent = _recent_formulas(plan)
    sources = Sources(
        player=picked_player(plan, PICK, place=1),
        figures=leaderboard.figures(plan, PLAYER),
        chart_x=plan.trail_games,
        chart_y=plan.trail_rating,
        recent={field: f'IF({plan.trail}=0,"",{formula})' for field, formula in recent.items()},
    )
    lay_out(book, plan, sources)


def lay_out(book: Book, plan: Plan, sources: Sources) -> Sheet:
    """Add the Profile sheet, about one player. Until somebody is picked, it shows the leader."""
    name_length = leaderboard.name_width(plan.standings) - 4
    longest_side = min(sources.longest_side, _WIDEST_SIDE)
    side_width = max(name_length * plan.seats // 2 + 4, longest_side)
    partner_width = max(name_length, longest_side) if "partner" in sources.recent else name_length
    sheet = book.add("Profile", [13, side_width, 11, 11, 11, 11, 11, 11, partner_width])
    hint = "Pick a name. Left blank, it shows the leader."
    sheet.entry(2, "Player", plan.picks.profile, style.TEXT_INPUT, hint)
    sheet.offer("B2", checks.PLAYER_NAMES)
    checks.add_name(book, PLAYER, sources.player)
    _add_standing(sheet, plan, sources.figures)
    _add_chart(sheet, book.sheets["Workings"], sources)
    _add_recent(sheet, plan, sources.recent)
    sheet.fit_one_page()
    sheet.protect()
    return sheet


def shown_player(plan: Plan) -> int | None:
    """Give the number of the player whom the sheet shows as the book opens, if any."""
    return player_for(plan.standings, plan.picks.profile, place=1)


def _add_standing(sheet: Sheet, plan: Plan, figures: dict[str, str]) -> None:
    """Add the picked player's row of the leaderboard, and their name as the title."""
    looks = [style.for_field(field) for field in figures]
    sheet.header(4, tables.titles(figures), looks)
    player = shown_player(plan)
    today: dict[str, Any] = {"player": _NOT_KNOWN if plan.picks.profile.strip() else ""}
    if player is not None:
        today = Leaderboard(plan.standings).row_of(player)._asdict()
    cells = []
    for field, formula in figures.items():
        if_nobody = f'IF(TRIM({PICK})="","","{_NOT_KNOWN}")' if field == "player" else '""'
        value = ranked.stored(today.get(field))
        cells.append(Formula(f"IF({PLAYER}=0,{if_nobody},{formula})", value))
    sheet.row(5, cells, looks)
    sheet.guarded.append("A5:I5")
    title_today = _NOBODY if player is None else today["player"]
    title = Formula(f'IF({PLAYER}=0,"{_NOBODY}",$B$5)', title_today)
    sheet.put("A1", title, replace(style.TITLE, size=20))
    sheet.height(1, 34)
    sheet.height(5, 22)


def chart_today(plan: Plan) -> list[Point]:
    """Give every point of the chart as the book opens, from the newest game backwards.

    Points past the player's first game repeat the starting rating, since Excel would draw an empty
    text as 0.
    """
    player = shown_player(plan)
    points = [Point(0, plan.standings.rules.start_rating)]
    if player is not None:
        points = plan.trails.points(player)
    return points + [points[-1]] * (plan.trail.length - len(points))


@TRAIL.column("Trail", "The picked player's slot.")
def trail(plan: Plan) -> str:
    """Give the formula that follows the picked player's games back from the last, one a row.

    Each is a slot: one number that says which game, and which of its players. 0 is no game.
    """
    later = plan.trail.above
    last = f"IF({PLAYER}=0,0,{plan.slot.nth(PLAYER)})"
    return f"IF(ROW()={TOP},{last},IF({later}=0,0,{plan.at_slot(plan.slots, later)}))"


@TRAIL.column("Games", "Games played by then.")
def trail_games(plan: Plan) -> tuple[Filled]:
    """Give the formula for the chart's x: the picked player's count of games, newest first."""
    counts = [point.games for point in chart_today(plan)]
    games = games_in(plan.at_slot(plan.records, plan.trail))
    return (Filled(f"IF({plan.trail}=0,0,{games})", values=counts),)


@TRAIL.column("Rating", "The rating then.")
def trail_rating(plan: Plan) -> tuple[Filled]:
    """Give the formula for the chart's y: the picked player's rating after each game."""
    ratings = [point.rating for point in chart_today(plan)]
    at_start = f"IF({PLAYER}=0,N(Start_rating),{plan.start.nth(PLAYER)})"
    formula = f"IF({plan.trail}=0,{at_start},{plan.at_slot(plan.after, plan.trail)})"
    return (Filled(formula, values=ratings),)


def _add_chart(sheet: Sheet, workings: Sheet, sources: Sources) -> None:
    """Add the chart of the player's rating, whose figures are on Workings."""

    def cells_of(column: Column) -> str:
        return f"{column.letter}{TOP}:{column.letter}{column.rows[-1]}"

    title = f"Rating, up to the last {CHARTED_GAMES} games"
    labels = charts.Labels(title, x="Games played", y="Rating", x_format="General")
    name = f"{sources.chart_y.letter}3"
    line = charts.Line(name, cells_of(sources.chart_x), cells_of(sources.chart_y), marker=4)
    charts.place(sheet, charts.scatter(workings, labels, [line]), "A7:I23")


def _add_recent(sheet: Sheet, plan: Plan, columns: dict[str, str]) -> None:
    """Add the table of the player's latest games. `columns` has its formulas, by field."""
    player = shown_player(plan)
    rows_today = [] if player is None else plan.trails.recent(player, len(RECENT_ROWS))
    looks = {field: style.for_field(field, ruled=False) for field in columns}
    for field in looks.keys() & {"opponent", "partner"}:
        looks[field] = replace(looks[field], shrinks=True)
    for field in ("date", "result"):
        looks[field] = looks[field].aligned("left")

    top = RECENT_ROWS[0]
    sheet.section(top - 2, "Recent games, newest first")
    sheet.header(top - 1, tables.titles(columns), list(looks.values()))
    for at, (field, formula) in enumerate(columns.items()):
        values = [row[field] for row in rows_today]
        sheet.fill_down(letter(at), RECENT_ROWS, formula, looks[field], values)
    cells = f"A{top}:{letter(len(columns) - 1)}{RECENT_ROWS[-1]}"
    sheet.highlight(cells, f'$B{top}<>""', style.RULED)


def _recent_formulas(plan: Plan) -> dict[str, str]:
    """Give the formula of each column of Profile's table of recent games, by field."""
    slot = str(plan.trail)
    game = plan.game_of(slot)
    side = f"MOD({slot},2)"
    results = ",".join(f'"{word}"' for word in RESULTS)
    top = RECENT_ROWS[0]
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
