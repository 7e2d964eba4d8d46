"""The Preview sheet: what each result of a coming game would do, and how earlier ones went."""

from typing import NamedTuple

from elo_xl.core import model
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks, meetings
from elo_xl.workbook.league.plan import SEAT_NAMES, Plan, k_after, rounded
from elo_xl.workbook.league.sheets import leaderboard
from elo_xl.workbook.league.workings.players import picked_player
from elo_xl.workbook.league.workings.turns import draws_in, wins_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_OUTCOMES = {
    "If the player wins": model.WIN,
    "If they draw": model.DRAW,
    "If the opponent wins": model.LOSS,
}
_RECORD = ("Won by the player", "Drawn", "Won by the opponent", "Games")
_ASK = "Pick two different players who are on the leaderboard."
_ASK_PARTNERS = "Pick other players from the leaderboard as partners, or leave them blank."
_PICKS = ("$B$2", "$B$3", "$E$2", "$E$3")  # by seat
_COLUMNS = "BCDE"  # by seat
_PICKS_ARE_GOOD = '$A$4=""'
_FIRST_FIGURE = 5  # the row of the names, above each seat's figures
_FIRST_COUNT = 19  # the row at which the head-to-head record starts


class _Meeting(NamedTuple):
    """Two sides whose record against each other has a column."""

    title: str
    first_side: list[str]  # the named cells of its players
    second_side: list[str]
    is_shown: str  # a test
    record_today: list[int]  # empty if it shows nothing yet


def add_to(book: Book, plan: Plan) -> None:
    """Add the Preview sheet, which shows what each result of a game would do to the ratings.

    Until two players are picked, it shows the two leaders.
    """
    standings = plan.standings
    widths = [32] + [leaderboard.name_width(standings)] * plan.seats
    sheet = book.add("Preview", widths, "Match preview")
    ranked_players = list(Leaderboard(standings).ranks)
    leaders = ranked_players[:2] if len(ranked_players) >= 2 else []
    players = _add_picks(book, sheet, plan, "" if leaders else _ASK)
    _add_figures(sheet, plan, players, leaders)
    sheet.notes(16, ["An expected score is the chance of a win plus half the chance of a draw."])
    _add_records(sheet, plan, _meetings(plan, players, leaders))
    sheet.fit_one_page()
    sheet.protect()


def _add_picks(book: Book, sheet: Sheet, plan: Plan, request_today: str) -> list[str]:
    """Add the cells in which players are picked, and a line that asks for better picks.

    `request_today` is what that line says as the book opens. Give the names of the cells with the
    numbers of the player, the opponent and any partners, which hold 0 for nobody.
    """
    sheet.entry(2, "Player", None, style.TEXT_INPUT, "Blank shows the leader.")
    sheet.entry(3, "Opponent", None, style.TEXT_INPUT, "Blank shows the second.")
    sheet.offer("B2:B3 E2:E3" if plan.seats == 4 else "B2:B3", checks.PLAYER_NAMES)
    players: list[str] = []
    requests = []
    for seat in range(plan.seats):
        title = SEAT_NAMES[seat]
        cell = _PICKS[seat]
        name = f"Preview_{title.lower().replace(' ', '_')}"
        number = picked_player(plan, f"Preview!{cell}", seat + 1)
        # A pick is wrong if it is nobody, or someone who has an earlier seat.
        clashes = ",".join(f"{name}={taken}" for taken in ["0", *players])
        is_wrong = f"OR({clashes})"
        request = _ASK
        if seat >= 2:  # a partner, who may be left blank
            sheet.row(seat, [title, None], [style.LABEL, style.TEXT_INPUT], first=4)
            number = f'IF(TRIM(Preview!{cell})="",0,{number})'
            is_wrong = f'AND(TRIM({cell})<>"",{is_wrong})'
            request = _ASK_PARTNERS
        players.append(checks.add_name(book, name, number))
        requests.append((is_wrong, formulas.text(request)))
    sheet.put("A4", Formula(formulas.first_of(requests, '""'), request_today), style.MESSAGE)
    return players


def _add_figures(sheet: Sheet, plan: Plan, players: list[str], leaders: list[int]) -> None:
    """Add a column for each picked player, with their rating now and after each result.

    `players` are the named cells with their numbers. `leaders` are the two who show today, if any.
    """
    labels = ["Name", "Rating now", "K", "Expected score"]
    for outcome in _OUTCOMES:
        labels += [f"{outcome}: rating", f"{outcome}: change"]
    rows = range(_FIRST_FIGURE, _FIRST_FIGURE + len(labels))
    for row, label in zip(rows, labels, strict=True):
        look = style.HEADER.aligned("left") if row == _FIRST_FIGURE else style.LABEL
        sheet.put(f"A{row}", label, look)
        sheet.height(row, 20)
    for seat, player in enumerate(players):
        values: list[float | str] = [""] * len(labels)
        if seat < len(leaders):
            values = _figures_today(plan.standings, leaders, seat)
        cells = _figure_formulas(plan, player, seat)
        for row, (formula, look), value in zip(rows, cells, values, strict=True):
            shown = f'IF(AND({_PICKS_ARE_GOOD},{player}>0),{formula},"")'
            sheet.put(f"{_COLUMNS[seat]}{row}", Formula(shown, value), look)
    sheet.guarded.append(f"B{rows[0]}:{_COLUMNS[plan.seats - 1]}{rows[-1]}")


def _figure_formulas(plan: Plan, player: str, seat: int) -> list[tuple[str, style.Style]]:
    """Give the formula and the look of each cell in one player's column of Preview, top down.

    They are the name, rating, K and expected score, then the rating and change after each result.
    `player` is the cell with their number, and `seat` their column, from 0.
    """
    column = _COLUMNS[seat]
    side = seat % 2
    expected_score = formulas.bounded_expected(
        _mean_rating(plan, side), _mean_rating(plan, 1 - side)
    )
    cells = [
        (plan.name.nth(player), style.HEADER),
        (plan.rating.nth(player), style.FIGURE.showing(style.RATING)),
        (k_after(plan, player, plan.played.nth(player)), style.FIGURE),
        (expected_score, style.RESULT.showing("0.0%")),
    ]
    # Rows 6 to 8 hold the last three of those. Each result then takes two rows, from row 9.
    rating, k, expected = [f"{column}{row}" for row in (6, 7, 8)]
    for row, score in zip((9, 11, 13), _OUTCOMES.values(), strict=True):
        after = formulas.update(rating, k, f"{_score_of(side, score):g}", expected)
        cells.append((rounded(after), style.FIGURE.showing(style.RATING)))
        cells.append((f"{column}{row}-{rating}", style.RESULT.showing(style.CHANGE)))
    return cells


def _mean_rating(plan: Plan, side: int) -> str:
    """Give the formula for the mean rating of the players of side 0 or 1, from row 6 of Preview."""
    cells = ",".join(f"{_COLUMNS[seat]}6" for seat in range(side, plan.seats, 2))
    return f"AVERAGE({cells})"


def _score_of(side: int, first_sides_score: float) -> float:
    return first_sides_score if side == 0 else 1 - first_sides_score


def _figures_today(standings: Standings, leaders: list[int], side: int) -> list[float | str]:
    """Give Preview's values for one of the two leaders, 0 or 1, in a game against the other.

    They are the name, rating, K and expected score, then the rating and change after each result.
    """
    rules = standings.rules
    player = leaders[side]
    rating = standings.ratings[player]
    opponent_rating = standings.ratings[leaders[1 - side]]
    k = rules.k_for(standings.experience(player), rating)
    expected = model.expectation(rating - opponent_rating)
    values: list[float | str] = [standings.names[player], rating, k, expected]
    for score in _OUTCOMES.values():
        after = rules.rounded(
            model.rating_after(rating, opponent_rating, k, _score_of(side, score))
        )
        values += [after, after - rating]
    return values


def _meetings(plan: Plan, players: list[str], leaders: list[int]) -> list[_Meeting]:
    """Give the head-to-head records for Preview: of player and opponent, and of doubles sides.

    `players` are the named cells of those picked. `leaders` are the two who show today, if any.
    """
    record = []
    if leaders:
        counts = meetings.Records(plan.standings).between(*leaders)
        record = [*counts, sum(counts)]
    if plan.seats == 2:
        player, opponent = players
        return [_Meeting("So far", [player], [opponent], _PICKS_ARE_GOOD, record)]
    player, opponent, partner, opponent_partner = players
    has_partners = f"AND({_PICKS_ARE_GOOD},{partner}+{opponent_partner}>0)"
    sides = [player, partner], [opponent, opponent_partner]
    return [
        _Meeting("With any partners", [player], [opponent], _PICKS_ARE_GOOD, record),
        _Meeting("These two sides", *sides, has_partners, []),
    ]


def _add_records(sheet: Sheet, plan: Plan, all_meetings: list[_Meeting]) -> None:
    """Add Preview's head-to-head table: a column of wins, draws, losses and games per meeting."""
    titles = ["Head to head"] + [meeting.title for meeting in all_meetings]
    sheet.header(_FIRST_COUNT - 1, titles, [style.LABEL] + [style.FIGURE] * len(all_meetings))
    rows = range(_FIRST_COUNT, _FIRST_COUNT + len(_RECORD))
    for row, label in zip(rows, _RECORD, strict=True):
        sheet.put(f"A{row}", label, style.LABEL)
        sheet.height(row, 20)
    looks = [style.FIGURE, style.FIGURE, style.FIGURE, style.RESULT]
    for column, meeting in zip(_COLUMNS, all_meetings, strict=False):
        our_marks = f"({meetings.marks(plan, meeting.first_side, meeting.second_side)})"
        their_marks = f"({meetings.marks(plan, meeting.second_side, meeting.first_side)})"
        games = f"SUM({column}{rows[0]}:{column}{rows[-2]})"
        counts = [wins_in(our_marks), draws_in(our_marks), wins_in(their_marks), games]
        for at, count in enumerate(counts):
            value = meeting.record_today[at] if meeting.record_today else ""
            shown = Formula(f'IF({meeting.is_shown},{count},"")', value)
            sheet.put(f"{column}{rows[at]}", shown, looks[at])
        sheet.guarded.append(f"{column}{rows[0]}:{column}{rows[-1]}")
