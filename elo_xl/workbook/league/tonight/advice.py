"""The two lines on Tonight that speak: what to do next, and what is amiss."""

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.league_format import columns as league_columns
from elo_xl.league_format import tonight
from elo_xl.league_format.tonight import ROWS
from elo_xl.workbook import formulas
from elo_xl.workbook.league.plan import Plan, column_name
from elo_xl.workbook.league.sheets import leaderboard
from elo_xl.workbook.league.tonight import present
from elo_xl.workbook.league.tonight.present import MOST_REMATCH_GAMES, Spans, over_games, typed

CAREFUL, PICK = "Careful", "Pick"  # how the lines begin that are coloured apart
HELD, CHOSEN = (f"B{ROWS[label]}" for label in (tonight.HELD_ROW, tonight.SITS_OUT))


def named_cells(plan: Plan) -> dict[str, str]:
    def is_game(all_of: Spans) -> str:
        return f"({all_of(plan.typed_ids[0])}>0)*({all_of(plan.typed_ids[1])}>0)"

    def waiting(all_of: Spans, row: str) -> str:
        is_recent = f"({all_of(plan.moment)}>=Draw_last_day*{SECONDS_A_DAY})"
        return f'{is_game(all_of)}*({all_of(plan.score)}="")*{is_recent}*({MAX_ROWS}-{row})'

    def entered(all_of: Spans, row: str) -> str:
        return f'{is_game(all_of)}*({all_of(plan.score)}<>"")*({row}>Draw_row)'

    # Not Last_row, which counts the empty text that comes with pasting the unused boards.
    last_row = over_games(plan, lambda all_of, row: f"({all_of(plan.typed_ids[0])}<>0)*{row}")
    latest = f"IF(Draw_games=0,0,N({plan.date.nth('Draw_games')}))"
    cells = {
        "Draw_last_row": f"MAX(1,{last_row})",
        "Draw_last_day": f"INT({plan.moment.nth('MAX(1,Draw_last_row-1)')}/{SECONDS_A_DAY})",
        # The first row of that day which has no result, or 0.
        "Draw_waiting": f"MOD({MAX_ROWS}-{over_games(plan, waiting)},{MAX_ROWS})",
        "Draw_results": over_games(plan, entered, "SUM"),
        "Draw_backdated": f'Draw_games-COUNTIF({plan.row.used()},"<="&Draw_row)',
        # A bare date would be rated before those of today's games that have a time.
        "Draw_date": f"IF(INT({latest})=TODAY(),{latest},TODAY())",
    }
    return {name: f"IF(Draw_boards=0,0,{formula})" for name, formula in cells.items()}


def _worded(words: str, **figures: str) -> str:
    """A formula for a text with formulas in its {}."""
    joined = formulas.text(words).format(**{name: f'"&{each}&"' for name, each in figures.items()})
    return joined.removeprefix('""&').removesuffix('&""')


def first_step(plan: Plan) -> str:
    return f"{PICK} at least {'two' if plan.seats == 2 else 'four'} names in the yellow list below."


def next_step(plan: Plan, pasted: str) -> str:
    """`pasted` is the range to copy, without its last row."""
    uses = [use for use in league_columns.uses(plan.seats) if use != "opponent score"]
    places = ",".join(f"{column_name(use)}={at}" for at, use in enumerate(uses, 1))
    hold = f"type {{last}} in {HELD}"
    cases = {
        "Draw_boards=0": first_step(plan),
        "AND(Draw_is_held=0,Draw_waiting>0)": (
            f"{CAREFUL}: Games row {{waiting}} has no result yet. If its round is still on, type "
            f"the row above that round in {HELD}. For a new round, type {{last}} there."
        ),
        "Draw_is_held=0": (
            f"{CAREFUL}: before you paste the boards or type a result, {hold}. "
            "Otherwise each result changes the boards."
        ),
        "Draw_row>Draw_last_row": (
            f"{CAREFUL}: Games ends at row {{last}}, so the next results would change the boards. "
            f"To hold them, {hold}."
        ),
        "Draw_backdated>0": (
            f"{CAREFUL}: a game below row {{held}} is dated before one above it, so it counts in "
            f"this draw. Check its date and time. For the next round, {hold}."
        ),
        "AND(Draw_row=Draw_last_row,Winner_first=1)": (
            "The boards are held. Type each game on Games when it is over, from row {next}."
        ),
        f"AND(Draw_row=Draw_last_row,{places})": (
            f"The boards are held. Copy {pasted}{{end}}, and paste it as values into Games at "
            "A{next}. Type the scores there."
        ),
        "Draw_row=Draw_last_row": (
            "The boards are held. Your columns on Games differ from these, so paste one column at "
            "a time, as values, from row {next}."
        ),
        "Draw_results<Draw_boards": (
            "Results in: {results} of {boards}. Only a change to a yellow cell redraws the boards. "
            f"When the round is over, {hold} for the next."
        ),
    }
    figures = {
        "last": "Draw_last_row",
        "next": "(Draw_last_row+1)",
        "held": "Draw_row",
        "waiting": "Draw_waiting",
        "end": f"({ROWS[tonight.WHO_IS_HERE]}+Draw_boards+Draw_byes)",
        "results": "Draw_results",
        "boards": "Draw_boards",
        "chosen": f'IF(Draw_chosen_name="",""," and change or clear {CHOSEN}")',
    }
    over = f"This round is over. For the next one, {hold}{{chosen}}."
    said = [(test, _worded(words, **figures)) for test, words in cases.items()]
    return formulas.first_of(said, _worded(over, **figures))


def trouble(plan: Plan) -> str:
    def first(kind: int, words: str) -> tuple[str, str]:
        kinds = plan.here_kind.span()
        row = f"MATCH({kind},{kinds},0)"
        cell = f"({ROWS[tonight.WHO_IS_HERE]}+{row})"
        count = f"COUNTIF({kinds},{kind})"
        more = f'IF({count}>1," Check all "&{count}&" that are marked so.","")'
        said = _worded(words + "{more}", name=plan.here_name.nth(row), row=cell, more=more)
        return f"ISNUMBER({row})", said

    bye, last, at_bye = (
        each.nth("Draw_chosen") for each in (plan.here_bye, plan.here_slots[0], plan.here_bye_slot)
    )

    status, rematch = "Leaderboard!$A$2", typed(tonight.REMATCH_GAMES)
    cases = [
        (f"NOT({leaderboard.is_well(status)})", status),
        first(present.NO_NAME, "A{row} cannot be a player's name, and is left out."),
        first(present.TWICE, "{name} is in the list twice, and plays once. Clear A{row}."),
        first(
            present.NEW,
            "{name} is not known, and plays as a newcomer. If that is a slip, correct A{row}.",
        ),
        (
            "AND(Draw_is_held=1,Draw_waiting>0,Draw_waiting<=Draw_row)",
            _worded(
                "Games row {row} has no result yet, so its players may meet again. Typing one "
                "there can change the boards.",
                row="Draw_waiting",
            ),
        ),
        (
            'AND(Draw_chosen_name<>"",Draw_chosen=0)',
            _worded("{name} is to sit out, but is not in the list.", name="Draw_chosen_name"),
        ),
        (
            "AND(Draw_chosen>0,Draw_boards>0,Draw_byes=0)",
            _worded("Nobody needs to sit out, so {name} plays.", name="Draw_chosen_name"),
        ),
        (
            f"IF(Draw_chosen*Draw_byes>0,AND({bye}>0,{last}={at_bye}),FALSE)",
            _worded(
                f"{{name}} sat out last time too. For another, change or clear {CHOSEN}.",
                name="Draw_chosen_name",
            ),
        ),
        (
            f'IFERROR(AND({rematch}<>"",{rematch}<>Draw_rematch_games),TRUE)',
            _worded(
                f"For {tonight.REMATCH_GAMES}, this sheet takes a whole number from 0 to "
                f"{MOST_REMATCH_GAMES}. It is using {{used}}.",
                used="Draw_rematch_games",
            ),
        ),
    ]
    return f"IFERROR({formulas.first_of(cases, formulas.text(''))},{status})"
