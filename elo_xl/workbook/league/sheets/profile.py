"""The Profile sheet: one player's figures, rating chart and recent games."""

from dataclasses import replace

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of
from elo_xl.core.rating.engine import Move, Standings, Step
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import CHARTED_GAMES, TRAIL
from elo_xl.workbook.league.columns import TOP, Filled
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import leaderboard
from elo_xl.workbook.league.workings.players import picked
from elo_xl.workbook.league.workings.recent import own_score
from elo_xl.workbook.league.workings.turns import games_in
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_RECENT, _FIRST_RECENT = 15, 27
_RESULTS = ("Loss", "Draw", "Win")
_OwnGames = list[tuple[Step, int, Move]]  # newest first, each with the side played on
_NOBODY = "A player's page"
_PICK, _PLAYER = "Profile!$B$2", "Picked_player"


def add_to(book: Book, plan: Plan) -> None:
    standings = plan.standings
    name_width = leaderboard.name_width(standings)
    width = (name_width - 4) * plan.seats // 2 + 4
    sheet = book.add("Profile", [13, width, 11, 11, 11, 11, 11, 11, name_width - 4])
    sheet.entry(
        2, "Player", None, style.TEXT_INPUT, "Pick a name. Left blank, it shows the leader."
    )
    sheet.offer("B2", checks.PLAYER_NAMES)
    player = checks.add_name(book, _PLAYER, picked(plan, _PICK, 1))

    leader = _leader(standings)
    fields = tables.Standing._fields
    looks = [style.for_field(field) for field in fields]
    sheet.header(4, tables.titles(fields), looks)
    values = Leaderboard(standings).rows()[0] if leader is not None else [""] * len(fields)
    absent = {**dict.fromkeys(fields, '""'), "player": f'IF(TRIM({_PICK})="","","No such player")'}
    cells = [
        Formula(f"IF({player}=0,{absent[field]},{formula})", "" if value is None else value)
        for field, formula, value in zip(
            fields, leaderboard.figures(plan, player).values(), values, strict=True
        )
    ]
    sheet.row(5, cells, looks)
    sheet.guarded.append("A5:I5")
    title = Formula(f'IF({player}=0,"{_NOBODY}",$B$5)', values[1] or _NOBODY)
    sheet.put("A1", title, replace(style.TITLE, size=20))
    sheet.height(1, 34)
    sheet.height(5, 22)

    _add_chart(sheet, book.sheets["Workings"], plan)
    _add_recent(sheet, plan, standings, _leaders_games(standings)[:_RECENT])
    sheet.fit_one_page()
    sheet.protect()


def _leader(standings: Standings) -> int | None:
    return next(iter(Leaderboard(standings).ranks), None)


def _leaders_games(standings: Standings) -> _OwnGames:
    leader = _leader(standings)
    return [
        (step, side, move)
        for step in standings.steps()
        for side, moves in enumerate(step.moves)
        for move in moves
        if move.player == leader
    ][::-1]


@TRAIL.column("Trail", "The picked player's slot.")
def trail(plan: Plan) -> str:
    later = plan.trail.above
    last = f"IF({_PLAYER}=0,0,{plan.slot.nth(_PLAYER)})"
    return f"IF(ROW()={TOP},{last},IF({later}=0,0,{plan.at_slot(plan.slots, later)}))"


@TRAIL.column("Games", "Games played by then.")
def trail_games(plan: Plan) -> tuple[Filled]:
    leader = _leader(plan.standings)
    played = 0 if leader is None else plan.standings.played(leader)
    counts = [max(played - back, 0) for back in range(plan.trail.length)]
    games = games_in(plan.at_slot(plan.records, plan.trail))
    return (Filled(f"IF({plan.trail}=0,0,{games})", values=counts),)


@TRAIL.column("Rating", "The rating then.")
def trail_rating(plan: Plan) -> tuple[Filled]:
    """Points past the first game repeat the start, since Excel would draw an empty text as 0."""
    standings, length = plan.standings, plan.trail.length
    leader, own = _leader(standings), _leaders_games(standings)
    start = standings.rules.start_rating if leader is None else standings.ratings[leader]
    ratings = [move.after for _, _, move in own[:length]]
    ratings += [own[-1][2].before if own else start] * (length - len(ratings))
    at_start = f"IF({_PLAYER}=0,N(Start_rating),{plan.start.nth(_PLAYER)})"
    formula = f"IF({plan.trail}=0,{at_start},{plan.at_slot(plan.after, plan.trail)})"
    return (Filled(formula, values=ratings),)


def _add_chart(sheet: Sheet, work: Sheet, plan: Plan) -> None:
    x, y = (
        f"{c.letter}{TOP}:{c.letter}{c.rows[-1]}" for c in (plan.trail_games, plan.trail_rating)
    )
    labels = charts.Labels(
        f"Rating, up to the last {CHARTED_GAMES} games", "Games played", "Rating", "General"
    )
    line = charts.Line(f"{plan.trail_rating.letter}3", x, y, marker=4)
    charts.place(sheet, charts.scatter(work, labels, [line]), "A7:I23")


def _add_recent(sheet: Sheet, plan: Plan, standings: Standings, own: _OwnGames) -> None:
    rows: list[list[float | str]] = []
    for step, away, (player, before, after, *_) in own:
        partners = [move.player for move in step.moves[away] if move.player != player]
        game = tables.played(step, standings.names)
        rows.append(
            [
                serial_of(game.date) if game.date else "",
                game.player if away else game.opponent,
                _RESULTS[int(2 * abs(away - game.score))],
                abs(away - game.expected),
                before,
                after - before,
                after,
                game.row,
                standings.names[partners[0]] if partners else "",
            ]
        )
    slot = str(plan.trail)
    game_number, second = plan.game_of(slot), f"MOD({slot},2)"
    words = ",".join(f'"{word}"' for word in _RESULTS)
    columns = {
        "date": plan.date.nth(game_number),
        "opponent": f"IF({second}=1,{plan.own.nth(game_number)},{plan.other.nth(game_number)})",
        "result": f"CHOOSE(1+2*{own_score(plan, slot)},{words})",
        "expected": f"ABS({second}-{plan.expected.nth(game_number)})",
        "before": plan.at_slot(plan.before, slot),
        "change": f"G{_FIRST_RECENT}-E{_FIRST_RECENT}",
        "after": plan.at_slot(plan.after, slot),
        "row": plan.row.nth(game_number),
    }
    if plan.seats == 4:
        partner = f"INDEX({plan.ids.span()},{game_number},MOD({slot}+2,4)+1)"
        columns["partner"] = f'IF({partner}=0,"",{plan.name.nth(partner)})'
    looks = [style.for_field(field, ruled=False) for field in columns]
    looks[0], looks[2] = (look.aligned("left") for look in (looks[0], looks[2]))
    sheet.section(_FIRST_RECENT - 2, "Recent games, newest first")
    sheet.header(_FIRST_RECENT - 1, tables.titles(columns), looks)
    places = range(_FIRST_RECENT, _FIRST_RECENT + _RECENT)
    for at, (formula, look) in enumerate(zip(columns.values(), looks, strict=True)):
        values = [row[at] for row in rows]
        sheet.fill_down(letter(at), places, f'IF({slot}=0,"",{formula})', look, values)
    cells = f"A{places[0]}:{letter(len(columns) - 1)}{places[-1]}"
    sheet.highlight(cells, f'$B{places[0]}<>""', style.RULED)
