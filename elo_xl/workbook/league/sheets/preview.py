"""The Preview sheet: what each result of a coming game would do, and how earlier ones went."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from elo_xl.core import model
from elo_xl.core.numbers import general
from elo_xl.core.rating.engine import Standings
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks, meetings
from elo_xl.workbook.league.picks import player_for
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
_FIRST_OUTCOME = 9  # the row from which each result has two
_FIRST_COUNT = 19  # the row at which the head-to-head record starts


class Sources(NamedTuple):
    """The formulas by which the sheet finds what it shows, in a live book or in one of values.

    Each function takes formulas, and gives one.
    """

    # From a cell and a place: the number of the player named there or, if blank, in that place.
    player: Callable[[str, int], str]
    # From a player's number.
    name: Callable[[str], str]
    rating: Callable[[str], str]
    k: Callable[[str], str]
    # From the players of two sides: the first one's wins, draws and losses against the second.
    record: Callable[[list[str], list[str]], list[str]]


class _Meeting(NamedTuple):
    """Two sides whose record against each other has a column."""

    title: str
    first_side: list[str]  # the named cells of its players
    second_side: list[str]
    is_shown: str  # a test
    record_today: list[int]  # empty if it shows nothing yet


def add_to(book: Book, plan: Plan) -> None:
    """Add the Preview sheet of a live league."""

    def record(first_side: list[str], second_side: list[str]) -> list[str]:
        our_marks = f"({meetings.marks(plan, first_side, second_side)})"
        their_marks = f"({meetings.marks(plan, second_side, first_side)})"
        return [wins_in(our_marks), draws_in(our_marks), wins_in(their_marks)]

    sources = Sources(
        player=partial(picked_player, plan),
        name=plan.name.nth,
        rating=plan.rating.nth,
        k=lambda player: k_after(plan, player, plan.played.nth(player)),
        record=record,
    )
    lay_out(book, plan, sources)


def lay_out(book: Book, plan: Plan, sources: Sources) -> Sheet:
    """Add the Preview sheet, which shows what each result of a game would do to the ratings.

    Until two players are picked, it shows the two leaders.
    """
    widths = [32] + [leaderboard.name_width(plan.standings)] * plan.seats
    sheet = book.add("Preview", widths, "Match preview")
    seated, request_today = _picked_today(plan)
    players = _add_picks(book, sheet, plan, sources, request_today)
    _add_figures(sheet, plan, sources, players, seated)
    sheet.notes(16, ["An expected score is the chance of a win plus half the chance of a draw."])
    _add_records(sheet, sources, _meetings(plan, players, seated))
    sheet.fit_one_page()
    sheet.protect()
    return sheet


def _picked_today(plan: Plan) -> tuple[dict[int, int], str]:
    """Give the players' numbers by seat as the book opens, and any request for better picks.

    With such a request, nobody is seated.
    """
    seated: dict[int, int] = {}
    for seat, pick in enumerate(plan.picks.preview[: plan.seats]):
        is_partner = seat >= 2
        if is_partner and not pick.strip():
            continue
        player = player_for(plan.standings, pick, place=seat + 1)
        if player is None or player in seated.values():
            return {}, _ASK_PARTNERS if is_partner else _ASK
        seated[seat] = player
    return seated, ""


def _add_picks(
    book: Book, sheet: Sheet, plan: Plan, sources: Sources, request_today: str
) -> list[str]:
    """Add the cells in which players are picked, and a line that asks for better picks.

    `request_today` is what that line says as the book opens. Give the names of the cells with the
    numbers of the player, the opponent and any partners, which hold 0 for nobody.
    """
    picks = plan.picks.preview
    sheet.entry(2, "Player", picks[0], style.TEXT_INPUT, "Blank shows the leader.")
    sheet.entry(3, "Opponent", picks[1], style.TEXT_INPUT, "Blank shows the second.")
    sheet.offer("B2:B3 E2:E3" if plan.seats == 4 else "B2:B3", checks.PLAYER_NAMES)
    players: list[str] = []
    requests = []
    for seat in range(plan.seats):
        title = SEAT_NAMES[seat]
        cell = _PICKS[seat]
        name = f"Preview_{title.lower().replace(' ', '_')}"
        number = sources.player(f"Preview!{cell}", seat + 1)
        # A pick is wrong if it is nobody, or someone who has an earlier seat.
        clashes = ",".join(f"{name}={taken}" for taken in ["0", *players])
        is_wrong = f"OR({clashes})"
        request = _ASK
        if seat >= 2:  # a partner, who may be left blank
            sheet.row(seat, [title, picks[seat]], [style.LABEL, style.TEXT_INPUT], first=4)
            number = f'IF(TRIM(Preview!{cell})="",0,{number})'
            is_wrong = f'AND(TRIM({cell})<>"",{is_wrong})'
            request = _ASK_PARTNERS
        players.append(checks.add_name(book, name, number))
        requests.append((is_wrong, formulas.text(request)))
    sheet.put("A4", Formula(formulas.first_of(requests, '""'), request_today), style.MESSAGE)
    return players


def _add_figures(
    sheet: Sheet, plan: Plan, sources: Sources, players: list[str], seated: dict[int, int]
) -> None:
    """Add a column for each picked player, with their rating now and after each result.

    `players` are the named cells with their numbers, and `seated` has those numbers today, by seat.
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
        if seat in seated:
            values = _figures_today(plan.standings, seated, seat)
        cells = _figure_formulas(plan, sources, player, seat)
        for row, (formula, look), value in zip(rows, cells, values, strict=True):
            shown = Formula(f'IF(AND({_PICKS_ARE_GOOD},{player}>0),{formula},"")', value)
            # Under the rule margin, what a result does depends on its points.
            is_unknown = plan.contents.rules.margin and row >= _FIRST_OUTCOME
            sheet.put(f"{_COLUMNS[seat]}{row}", Formula('""', "") if is_unknown else shown, look)
    sheet.guarded.append(f"B{rows[0]}:{_COLUMNS[plan.seats - 1]}{rows[-1]}")


def _figure_formulas(
    plan: Plan, sources: Sources, player: str, seat: int
) -> list[tuple[str, style.Style]]:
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
        (sources.name(player), style.HEADER),
        (sources.rating(player), style.FIGURE.showing(style.RATING)),
        (sources.k(player), style.FIGURE),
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
    """Give the formula for the mean rating of the players of side 0 or 1, from row 6 of Preview.

    Side 0 has any home advantage added.
    """
    cells = ",".join(f"{_COLUMNS[seat]}6" for seat in range(side, plan.seats, 2))
    advantage = plan.contents.rules.home_advantage
    if side == 0 and advantage:
        return f"(AVERAGE({cells})+{general(advantage)})"
    return f"AVERAGE({cells})"


def _score_of(side: int, first_sides_score: float) -> float:
    return first_sides_score if side == 0 else 1 - first_sides_score


def _side(seated: dict[int, int], side: int) -> frozenset[int]:
    """Give the players of side 0 or 1, from the players by seat."""
    return frozenset(player for seat, player in seated.items() if seat % 2 == side)


def _figures_today(standings: Standings, seated: dict[int, int], seat: int) -> list[float | str]:
    """Give Preview's values for the player in one seat. `seated` has all the players, by seat.

    They are the name, rating, K and expected score, then the rating and change after each result.
    """
    rules = standings.rules
    player = seated[seat]
    side = seat % 2
    rating = standings.ratings[player]
    k = rules.k_for(standings.experience(player), rating)
    first = model.side_rating([standings.ratings[member] for member in _side(seated, 0)])
    second = model.side_rating([standings.ratings[member] for member in _side(seated, 1)])
    expected = _score_of(side, model.expectation(rules.lead(first, second, neutral=False)))
    values: list[float | str] = [standings.names[player], rating, k, expected]
    for score in _OUTCOMES.values():
        after = rules.rounded(rating + k * (_score_of(side, score) - expected))
        values += [after, after - rating]
    return values


def _meetings(plan: Plan, players: list[str], seated: dict[int, int]) -> list[_Meeting]:
    """Give the head-to-head records for Preview: of player and opponent, and of doubles sides.

    `players` are the named cells of those picked, and `seated` has their numbers today, by seat.
    """
    records = meetings.Records(plan.standings)
    record = records.between(seated[0], seated[1]) if seated else []
    if plan.seats == 2:
        player, opponent = players
        return [_Meeting("So far", [player], [opponent], _PICKS_ARE_GOOD, record)]
    player, opponent, partner, opponent_partner = players
    has_partners = f"AND({_PICKS_ARE_GOOD},{partner}+{opponent_partner}>0)"
    sides = [player, partner], [opponent, opponent_partner]
    record_of_sides = []
    if len(seated) > 2:
        record_of_sides = records.by_sides.get((_side(seated, 0), _side(seated, 1)), [0, 0, 0])
    return [
        _Meeting("With any partners", [player], [opponent], _PICKS_ARE_GOOD, record),
        _Meeting("These two sides", *sides, has_partners, record_of_sides),
    ]


def _add_records(sheet: Sheet, sources: Sources, all_meetings: list[_Meeting]) -> None:
    """Add Preview's head-to-head table: a column of wins, draws, losses and games per meeting."""
    titles = ["Head to head"] + [meeting.title for meeting in all_meetings]
    sheet.header(_FIRST_COUNT - 1, titles, [style.LABEL] + [style.FIGURE] * len(all_meetings))
    rows = range(_FIRST_COUNT, _FIRST_COUNT + len(_RECORD))
    for row, label in zip(rows, _RECORD, strict=True):
        sheet.put(f"A{row}", label, style.LABEL)
        sheet.height(row, 20)
    looks = [style.FIGURE, style.FIGURE, style.FIGURE, style.RESULT]
    for column, meeting in zip(_COLUMNS, all_meetings, strict=False):
        games = f"SUM({column}{rows[0]}:{column}{rows[-2]})"
        counts = [*sources.record(meeting.first_side, meeting.second_side), games]
        today = [*meeting.record_today, sum(meeting.record_today)]
        for at, count in enumerate(counts):
            value = today[at] if meeting.record_today else ""
            shown = Formula(f'IF({meeting.is_shown},{count},"")', value)
            sheet.put(f"{column}{rows[at]}", shown, looks[at])
        sheet.guarded.append(f"{column}{rows[0]}:{column}{rows[-1]}")
