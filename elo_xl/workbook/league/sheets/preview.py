"""The Preview sheet: what each result of a coming game would do, and how earlier ones went."""

from elo_xl.core import model
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks, meetings
from elo_xl.workbook.league.plan import SEAT_NAMES, Plan, k_after, rounded
from elo_xl.workbook.league.sheets import leaderboard
from elo_xl.workbook.league.workings.players import picked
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
_PICKS, _COLUMNS = ("$B$2", "$B$3", "$E$2", "$E$3"), "BCDE"  # by seat
_SOUND = '$A$4=""'


def add_to(book: Book, plan: Plan) -> None:
    standings = plan.standings
    width = leaderboard.name_width(standings)
    sheet = book.add("Preview", [32, *[width] * plan.seats], "Match preview")
    top = list(Leaderboard(standings).ranks)[:2]
    top = top if len(top) == 2 else []
    players = _add_picks(book, sheet, plan, "" if top else _ASK)

    labels = ["Name", "Rating now", "K", "Expected score"]
    for outcome in _OUTCOMES:
        labels += [f"{outcome}: rating", f"{outcome}: change"]
    for row, label in enumerate(labels, 5):
        sheet.put(f"A{row}", label, style.HEADER.aligned("left") if row == 5 else style.LABEL)
        sheet.height(row, 20)
    for seat, player in enumerate(players):
        values = _values(standings, top, seat) if seat < len(top) else [""] * len(labels)
        cells = _formulas(plan, player, seat)
        for row, ((formula, look), value) in enumerate(zip(cells, values, strict=True), 5):
            shown = f'IF(AND({_SOUND},{player}>0),{formula},"")'
            sheet.put(f"{_COLUMNS[seat]}{row}", Formula(shown, value), look)
    sheet.guarded.append(f"B5:{_COLUMNS[plan.seats - 1]}14")
    sheet.notes(16, ["An expected score is the chance of a win plus half the chance of a draw."])
    _add_record(sheet, plan, players, meetings.Records(standings).between(*top) if top else [])
    sheet.fit_one_page()
    sheet.protect()


def _add_picks(book: Book, sheet: Sheet, plan: Plan, request: str) -> list[str]:
    """The named cells that hold each seat's player, or 0."""
    sheet.entry(2, "Player", None, style.TEXT_INPUT, "Blank shows the leader.")
    sheet.entry(3, "Opponent", None, style.TEXT_INPUT, "Blank shows the second.")
    sheet.offer("B2:B3" + " E2:E3" * (plan.seats == 4), checks.PLAYER_NAMES)
    players: list[str] = []
    requests = []
    for seat, (title, cell) in enumerate(zip(SEAT_NAMES[: plan.seats], _PICKS, strict=False)):
        number, blank = picked(plan, f"Preview!{cell}", seat + 1), f'TRIM(Preview!{cell})=""'
        name = f"Preview_{title.lower().replace(' ', '_')}"
        wrong = f"OR({','.join(f'{name}={taken}' for taken in ['0', *players])})"
        if seat >= 2:
            sheet.row(seat, [title, None], [style.LABEL, style.TEXT_INPUT], first=4)
            number, wrong = f"IF({blank},0,{number})", f'AND(TRIM({cell})<>"",{wrong})'
        players.append(checks.add_name(book, name, number))
        requests.append((wrong, formulas.text(_ASK_PARTNERS if seat >= 2 else _ASK)))
    sheet.put("A4", Formula(formulas.first_of(requests, '""'), request), style.MESSAGE)
    return players


def _formulas(plan: Plan, player: str, seat: int) -> list[tuple[str, style.Style]]:
    own, side = _COLUMNS[seat], seat % 2
    ratings = [
        f"AVERAGE({','.join(f'{column}6' for column in _COLUMNS[at : plan.seats : 2])})"
        for at in (side, 1 - side)
    ]
    cells = [
        (plan.name.nth(player), style.HEADER),
        (plan.rating.nth(player), style.FIGURE.showing(style.RATING)),
        (k_after(plan, player, plan.played.nth(player)), style.FIGURE),
        (formulas.bounded_expected(*ratings), style.RESULT.showing("0.0%")),
    ]
    for row, score in zip((9, 11, 13), _OUTCOMES.values(), strict=True):
        after = formulas.update(f"{own}6", f"{own}7", f"{abs(side - score):g}", f"{own}8")
        cells += [
            (rounded(after), style.FIGURE.showing(style.RATING)),
            (f"{own}{row}-{own}6", style.RESULT.showing(style.CHANGE)),
        ]
    return cells


def _values(standings: Standings, top: list[int], side: int) -> list[float | str]:
    player, rules = top[side], standings.rules
    own, other = standings.ratings[player], standings.ratings[top[1 - side]]
    k = rules.k_for(standings.experience(player), own)
    values: list[float | str] = [standings.names[player], own, k, model.expectation(own - other)]
    for score in _OUTCOMES.values():
        after = rules.rounded(model.rating_after(own, other, k, abs(side - score)))
        values += [after, after - own]
    return values


def _add_record(sheet: Sheet, plan: Plan, players: list[str], record: list[int]) -> None:
    first = 19
    records = {"B": (players[:1], players[1:2], _SOUND, [*record, sum(record)] if record else [])}
    titles = ["Head to head", "So far"]
    if plan.seats == 4:
        records["C"] = players[0::2], players[1::2], f"AND({_SOUND},{'+'.join(players[2:])}>0)", []
        titles[1:] = ["With any partners", "These two sides"]
    sheet.header(first - 1, titles, [style.LABEL, *[style.FIGURE] * len(records)])
    for row, label in enumerate(_RECORD, first):
        sheet.put(f"A{row}", label, style.LABEL)
        sheet.height(row, 20)
    for column, (own, other, asked, values) in records.items():
        ours, theirs = (
            f"({meetings.marks(plan, *sides)})" for sides in ((own, other), (other, own))
        )
        counts = [wins_in(ours), draws_in(ours), wins_in(theirs)]
        counts.append(f"SUM({column}{first}:{column}{first + 2})")
        for at, count in enumerate(counts):
            shown = Formula(f'IF({asked},{count},"")', values[at] if values else "")
            sheet.put(f"{column}{first + at}", shown, style.FIGURE if at < 3 else style.RESULT)
        sheet.guarded.append(f"{column}{first}:{column}{first + 3}")
