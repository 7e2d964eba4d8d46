"""The History sheet: the Elo arithmetic itself, where a player can follow it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from elo_xl.cells.contents import text_of
from elo_xl.core.games import Games
from elo_xl.core.model import side_rating
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.rating.engine import Step
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.careers import ordinal, places_of
from elo_xl.core.tables.rows import Played
from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import HEADER_ROW, TOP, Column
from elo_xl.workbook.league.plan import (
    ROWS_A_SECOND,
    SEAT_NAMES,
    Plan,
    k_after,
    on_games,
    rounded,
    without_sheet,
)
from elo_xl.workbook.league.sheets import printing, ranked
from elo_xl.workbook.league.workings.numbers import row_with_turn
from elo_xl.workbook.league.workings.turns import games_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Sheet

_HEADER = replace(style.HEADER, size=10, line="box")
NOTE_TITLE = "Note"
_WIDEST_SIDE = 28
_WIDEST_TEAM = 40
_MOST_TEXT_LINES = 5
_NOTE = (
    "Every game in the order of rating. After = before + K × (score − expected); for the "
    "opponent, before − K × (score − expected). Row is the game's row on Games."
)


class _Content(NamedTuple):
    """What one column of the sheet holds."""

    column: Column
    title: str
    field: str  # of a table of history, whose look it takes
    formula: str
    values: Sequence[float | str]  # for the games that there are today


class _Figures(NamedTuple):
    """What a game did to one player, or on average to a side. Each is "" for an empty seat."""

    before: float | str = ""
    after: float | str = ""
    k: float | str = ""


class _Line(NamedTuple):
    """A row of the sheet: a game of two sides, or one side of a larger game."""

    played: Played
    seats: Sequence[_Figures]  # player, opponent, and in doubles their partners
    change: float  # of the first of those
    note: str


def line_count(games: Games) -> int:
    """Count the rows that History needs: one for a game of two sides, or else one for each side."""
    return len(games) + sum(len(others) + 1 for others in games.others if others)


def add_to(book: Book, plan: Plan) -> None:
    """Add the History sheet, which rates each game, with a row for each that there is room for."""
    lines = list(_lines(plan))
    played = [line.played for line in lines]
    typed_scores = [_typed_score_text(plan, game.row) for game in played]
    side_width, text_lines = _room_for_sides(plan, played)
    widths = _widths(plan, side_width, typed_scores)

    contents = _about_the_game(plan, played)
    for seat in range(plan.seats):
        contents += _about_a_seat(plan, seat, lines)
    contents += _last_columns(plan, lines, typed_scores)
    notes = [line.note for line in lines]
    if any(notes):  # only in a book of values, so the column needs no formula
        note_column = replace(plan.as_typed, index=plan.as_typed.index + 1)
        contents.append(_Content(note_column, NOTE_TITLE, "player", '""', notes))
        widths.append(_width(notes, least=10))

    sheet = book.add("History", widths, "History")
    if plan.seats == 4:  # or the page would be too wide to read
        sheet.hide_columns(column.index for column in plan.k)
    sheet.worksheet.page_setup.orientation = "landscape"
    sheet.put("A2", _NOTE, style.NOTE)
    for content in contents:
        is_a_side = content.column in (plan.first_side, plan.second_side)
        _add_column(sheet, plan, content, wraps=text_lines > 1 and is_a_side)

    for row in (2, 3):
        sheet.height(row, 16)
    sheet.height(HEADER_ROW, 15 + 7 * plan.seats)
    printing.set_print_area(
        sheet,
        contents[-1].column,
        len(lines),
        rows_in_use="Games_rated",
        notice_at="A3",
        row_height=1 + 15 * text_lines,
    )
    sheet.freeze_header(HEADER_ROW)
    sheet.protect()


def _lines(plan: Plan) -> Iterator[_Line]:
    """Give the sheet's rows for the games that there are today, in the order of rating."""
    names = plan.standings.names
    for step in plan.standings.steps():
        has_seat_for_each = max(map(len, step.updates)) <= plan.seats // 2
        if has_seat_for_each and not step.game.others:
            first = step.updates[0][0]
            seats = [_figures_of_seat(step, seat) for seat in range(plan.seats)]
            yield _Line(tables.played(step, names), seats, first.after - first.before, _note(step))
            continue
        for side in range(len(step.updates) if step.game.others else 1):
            yield _line_of_means(step, side, tables.played(step, names, side))


def _figures_of_seat(step: Step, seat: int) -> _Figures:
    """Give what a game did to its player (seat 0), its opponent (1), or their partners (2, 3)."""
    member, side = divmod(seat, 2)
    if member >= len(step.updates[side]):
        return _Figures()
    update = step.updates[side][member]
    return _Figures(update.before, update.after, update.k)


def _line_of_means(step: Step, side: int, played: Played) -> _Line:
    """Give the row for one side of a game that has more players than the sheet has seats.

    The player's columns have the side's means, and the opponent's have those of all the others.
    """
    k_by_side = [side_rating([update.k for update in updates]) for updates in step.updates]
    own_k = k_by_side.pop(side)
    own = _Figures(played.player_before, played.player_after, own_k)
    others = _Figures(played.opponent_before, played.opponent_after, side_rating(k_by_side))
    change = played.player_after - played.player_before
    return _Line(played, [own, others, _Figures(), _Figures()], change, _note(step, side))


def _note(step: Step, side: int = 0) -> str:
    """Give a side's place among three or more, and how many games the row stands for if several."""
    game = step.game
    notes = []
    if game.others:
        place = places_of(game.places)[side]
        notes.append(f"{ordinal(place)} of {len(game.places)}")
    if game.count != 1:
        notes.append(f"{game.count:,} games")
    return "; ".join(notes)


def _room_for_sides(plan: Plan, played: Sequence[Played]) -> tuple[int, int]:
    """Give the width of the two columns of sides, and how many lines of text a row takes.

    Long sides are wrapped, or the page would be too wide to read.
    """
    sides = [game.player for game in played] + [game.opponent for game in played]
    width = _width(sides, least=12 + 3 * plan.seats)
    if width <= _WIDEST_SIDE:
        return width, 1
    games = plan.standings.games
    has_large_teams = any(len(side) > 2 for side in games.distinct_sides)
    if has_large_teams or any(games.others):
        return _WIDEST_TEAM, min(ceil(width / _WIDEST_TEAM), _MOST_TEXT_LINES)
    if plan.seats == 4 or games.has_teams:
        return min(_width(plan.standings.names, least=18), _WIDEST_SIDE), 2
    return _WIDEST_SIDE, 1


def _widths(plan: Plan, side_width: int, typed_scores: Sequence[str]) -> list[float]:
    """Give the width of each column of History, from left to right.

    `side_width` is that of the sides' names, and `typed_scores` fill the last column.
    """
    of_the_game = [6, 11.5, side_width, side_width, 6.5, 9.5]
    of_the_seats = [9.5] * (3 * plan.seats)
    typed_width = min(_width(typed_scores, least=16), 24)
    return [*of_the_game, *of_the_seats, 8, typed_width]


def _add_column(sheet: Sheet, plan: Plan, content: _Content, wraps: bool) -> None:
    """Add a column's title and formulas, with a border under each row that has a game."""
    column = content.column
    look = replace(style.for_field(content.field, ruled=False), wrap=wraps, shrinks=not wraps)
    if content.field == "score" and _has_long_fractions(content.values):
        look = look.showing("0.00")
    sheet.put(f"{column.letter}{HEADER_ROW}", content.title, _HEADER.aligned(look.align or "left"))
    formula = without_sheet(f'IF({plan.turn_key}="","",{content.formula})', "History")
    sheet.fill_down(column.letter, column.rows, formula, look, content.values)
    in_use = {f'$A{TOP}<>""': style.RULED}
    formats = ranked.formats_by_rounding(look)
    ranked.highlight(sheet, column.letter, column.rows, in_use, "number_format", formats)


def _has_long_fractions(values: Sequence[float | str]) -> bool:
    """Say whether any number has more than two decimals, as a score of two thirds does."""
    return any(isinstance(value, float) and value != round(value, 2) for value in values)


def _about_the_game(plan: Plan, played: Sequence[Played]) -> list[_Content]:
    """Give History's columns for a game as a whole: row, date, sides, score and expected score."""
    row_on_games = row_with_turn(plan, f"MOD({plan.turn_key},{ROWS_A_SECOND})")
    position = f"{plan.row}-1"  # among the rows of Games below its header
    seconds = plan.moment.nth(position)
    day = f'IF({seconds}=0,"",{seconds}/{SECONDS_A_DAY})'
    expected = formulas.bounded_expected(_side_rating(plan, 0), _side_rating(plan, 1))

    def content(column: Column, field: str, formula: str) -> _Content:
        values = [ranked.stored(getattr(game, field)) for game in played]
        return _Content(column, field.capitalize(), field, formula, values)

    return [
        content(plan.row, "row", row_on_games),
        content(plan.date, "date", day),
        content(plan.first_side, "player", _side_name(plan, 0)),
        content(plan.second_side, "opponent", _side_name(plan, 1)),
        content(plan.result, "score", plan.score.nth(position)),
        content(plan.expected, "expected", expected),
    ]


def _about_a_seat(plan: Plan, seat: int, lines: Sequence[_Line]) -> list[_Content]:
    """Give History's columns for one player of each game: ratings before and after, and K.

    `seat` is 0 for the player, 1 for the opponent, and 2 and 3 for their partners. `lines` are the
    games as Python rated them, for the stored values.
    """
    member, side = divmod(seat, 2)
    player = str(plan.ids[seat])
    before = plan.last_time(plan.after, seat, plan.start.nth(player))
    change = formulas.change(str(plan.k[seat]), str(plan.result), str(plan.expected))
    sign = "+" if side == 0 else "-"
    after = rounded(f"{plan.before[seat]} {sign} {change}")
    # The record includes this game, and K depends on those before it.
    k = k_after(plan, player, f"{games_in(plan.records[seat])}-1")

    def content(columns: Column, title: str, field: str, formula: str) -> _Content:
        if member > 0:  # a partner's seat may be empty
            formula = f'IF({player}=0,"",{formula})'
        values = [getattr(line.seats[seat], title.lower()) for line in lines]
        return _Content(columns[seat], f"{SEAT_NAMES[seat]} {title}", field, formula, values)

    return [
        content(plan.before, title="before", field="before", formula=before),
        content(plan.after, title="after", field="after", formula=after),
        content(plan.k, title="K", field="score", formula=k),
    ]


def _last_columns(
    plan: Plan, lines: Sequence[_Line], typed_scores: Sequence[str]
) -> list[_Content]:
    """Give the columns of the first player's change, and of the score as it was typed."""
    changes = [line.change for line in lines]
    change = f"{plan.after[0]}-{plan.before[0]}"
    return [
        _Content(plan.change, "Player change", "change", change, changes),
        _Content(plan.as_typed, "Score as typed", "player", _typed_score(plan), typed_scores),
    ]


def _width(texts: Sequence[str], least: int) -> int:
    """Give the width of a column that holds these texts."""
    longest = max(map(len, texts), default=0)
    return max(least, longest + 2)


def _typed_score(plan: Plan) -> str:
    """Give the formula for a game's score as typed. Points in two columns are joined by a dash."""

    def typed_in(column: str) -> str:
        return f'IF({column}=0,"",{on_games(str(plan.row), column)}&"")'

    score = typed_in("Score_column")
    opponent_score = typed_in("Opponent_score_column")
    return f'{score}&IF({opponent_score}="","","-"&{opponent_score})'


def _typed_score_text(plan: Plan, row: int) -> str:
    """Give the score in a row of Games as text. Points in two columns are joined by a dash."""
    cells = plan.contents.games.rows[row - 1]
    columns = plan.contents.columns

    def typed_in(role: str) -> str:
        return text_of(cells[columns[role]]) if role in columns else ""

    score = typed_in("score")
    opponent_score = typed_in("opponent score")
    return f"{score}-{opponent_score}" if opponent_score else score


def _side_name(plan: Plan, side: int) -> str:
    """Give the formula for the name of a game's side 0 or 1, as "Ann" or as "Ann & Ben"."""
    name = plan.name.nth(str(plan.ids[side]))
    if plan.seats == 2:
        return name
    partner = plan.ids[side + 2]
    return f'{name}&IF({partner}=0,""," & "&{plan.name.nth(str(partner))})'


def _side_rating(plan: Plan, side: int) -> str:
    """Give the formula for the mean rating of the players of side 0 or 1, before the game."""
    if plan.seats == 2:
        return str(plan.before[side])
    player = plan.before[side]
    partner = plan.before[side + 2]
    return f'IF({partner}="",{player},({player}+{partner})/2)'
