"""The History sheet: the Elo arithmetic itself, where a player can follow it."""

from collections.abc import Sequence
from dataclasses import replace

from elo_xl.cells.contents import serial_of, text_of
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.tables import rows as tables
from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import SEED, TOP, Column
from elo_xl.workbook.league.plan import (
    ROWS_A_SECOND,
    SEAT_NAMES,
    Plan,
    k_after,
    local,
    on_games,
    rounded,
)
from elo_xl.workbook.league.sheets import printing, ranked
from elo_xl.workbook.league.workings.turns import games_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book

_HEADER = replace(style.HEADER, size=10, line="box")
_WIDEST = 28


def add_to(book: Book, plan: Plan) -> None:
    standings = plan.standings
    steps = list(standings.steps())
    played = [tables.played(step, standings.names) for step in steps]
    typed = [_as_typed(plan, game.row) for game in played]
    sides = _width([side for game in played for side in game[2:4]], 12 + 3 * plan.seats)
    # Long sides take two lines, and doubles hide K, or the page would be too wide to read.
    lines = 1 + (plan.seats == 4 and sides > _WIDEST)
    sides = min(_WIDEST, _width(standings.names, 18) if lines > 1 else sides)
    widths = [
        6,
        11.5,
        sides,
        sides,
        6.5,
        9.5,
        *[9.5] * (3 * plan.seats),
        8,
        min(_width(typed, 16), 24),
    ]
    sheet = book.add("History", widths, "History")
    if plan.seats == 4:
        sheet.hide_columns(column.index for column in plan.k)
    sheet.worksheet.page_setup.orientation = "landscape"
    sheet.put(
        "A2",
        "Every game in the order of rating. After = before + K × (score − expected); for the "
        "opponent, before − K × (score − expected). Row is the game's row on Games.",
        style.NOTE,
    )

    def add(
        column: Column, title: str, field: str, formula: str, values: Sequence[float | str]
    ) -> None:
        wraps = lines > 1 and column in (plan.own, plan.other)
        look = replace(style.for_field(field, ruled=False), wrap=wraps, shrinks=not wraps)
        sheet.put(f"{column.letter}{SEED}", title, _HEADER.aligned(look.align or "left"))
        text = local(f'IF({plan.turn}="","",{formula})', "History")
        sheet.fill_down(column.letter, column.rows, text, look, values)
        in_use = {f'$A{TOP}<>""': style.RULED}
        ranked.mark(
            sheet, column.letter, column.rows, in_use, "number_format", ranked.as_rounded(look)
        )

    add(plan.row, "Row", "row", f"MOD({plan.turn},{ROWS_A_SECOND})", [game.row for game in played])
    seconds = plan.moment.nth(f"{plan.row}-1")
    days = [serial_of(game.date) if game.date else "" for game in played]
    add(plan.date, "Date", "date", f'IF({seconds}=0,"",{seconds}/{SECONDS_A_DAY})', days)
    add(plan.own, "Player", "player", _side_name(plan, 0), [game.player for game in played])
    add(plan.other, "Opponent", "opponent", _side_name(plan, 1), [game.opponent for game in played])
    add(
        plan.result,
        "Score",
        "score",
        plan.score.nth(f"{plan.row}-1"),
        [game.score for game in played],
    )
    expected = formulas.bounded_expected(_side_rating(plan, 0), _side_rating(plan, 1))
    add(plan.expected, "Expected", "expected", expected, [game.expected for game in played])

    for seat in range(plan.seats):
        player = str(plan.ids[seat])
        change = formulas.change(str(plan.k[seat]), str(plan.result), str(plan.expected))
        after = rounded(f"{plan.before[seat]} {'-' if seat % 2 else '+'} {change}")
        before = plan.last_time(plan.after, seat, plan.start.nth(player))
        member, side = divmod(seat, 2)
        moves = [step.moves[side][member:] for step in steps]
        for columns, title, field, formula in (
            (plan.before, "before", "before", before),
            (plan.after, "after", "after", after),
            (plan.k, "K", "score", k_after(plan, player, f"{games_in(plan.records[seat])}-1")),
        ):
            shown = [getattr(found[0], title.lower()) if found else "" for found in moves]
            guarded = f'IF({player}=0,"",{formula})' if member else formula
            add(columns[seat], f"{SEAT_NAMES[seat]} {title}", field, guarded, shown)
    change = f"{plan.after[0]}-{plan.before[0]}"
    changes = [step.moves[0][0].after - step.moves[0][0].before for step in steps]
    add(plan.change, "Player change", "change", change, changes)
    add(plan.as_typed, "Score as typed", "player", _typed_score(plan), typed)
    for row in (2, 3):
        sheet.height(row, 16)
    sheet.height(SEED, 15 + 7 * plan.seats)
    printing.print_first(sheet, plan.as_typed, len(steps), "Games_rated", "A3", 1 + 15 * lines)
    sheet.freeze_header(SEED)
    sheet.protect()


def _width(texts: Sequence[str], least: int) -> int:
    return max([least, *(len(text) + 2 for text in texts)])


def _as_typed(plan: Plan, row: int) -> str:
    cells, at = plan.contents.games.rows[row - 1], plan.contents.columns
    own, other = (text_of(cells[at[r]]) if r in at else "" for r in ("score", "opponent score"))
    return f"{own}-{other}" if other else own


def _typed_score(plan: Plan) -> str:
    own, other = (
        f'IF({name}=0,"",{on_games(str(plan.row), name)}&"")'
        for name in ("Score_column", "Opponent_score_column")
    )
    return f'{own}&IF({other}="","","-"&{other})'


def _side_name(plan: Plan, side: int) -> str:
    name = plan.name.nth(str(plan.ids[side]))
    if plan.seats == 2:
        return name
    partner = plan.ids[side + 2]
    return f'{name}&IF({partner}=0,""," & "&{plan.name.nth(str(partner))})'


def _side_rating(plan: Plan, side: int) -> str:
    if plan.seats == 2:
        return str(plan.before[side])
    own, partner = plan.before[side], plan.before[side + 2]
    return f'IF({partner}="",{own},({own}+{partner})/2)'
