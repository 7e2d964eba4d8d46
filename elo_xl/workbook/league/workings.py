"""The hidden Workings sheet: from typed names and rows to the order of games and the ranks.

It reads Games only through INDEX on whole columns, which no insertion, deletion or cut can move.
"""

from dataclasses import replace
from itertools import product

from elo_xl import formulas, names
from elo_xl.cells import FIRST_TRUE_SERIAL, SECONDS_A_DAY
from elo_xl.logs import results
from elo_xl.rules import LARGEST
from elo_xl.tables import RANK_STEPS
from elo_xl.workbook import style
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.filling import END_OF_DATES
from elo_xl.workbook.league.plan import (
    BLANK,
    BROKEN,
    BYE,
    NOT_RATED,
    NUMBER,
    RATED,
    SEED,
    SLOT_BASE,
    TOO_LONG,
    TOP,
    Column,
    Plan,
    games_in,
    key_for,
    key_of,
    local,
    tidy,
)
from elo_xl.workbook.sheet import Book, Formula, Sheet

ROWS_A_SECOND = 25_000  # a sort key is seconds times this, plus the row
CHOICES = ("W", "D", "L", 1, 0.5, 0)
SEAT_NAMES = ("Player", "Opponent", "Partner", "Opponent partner")

# Digits would take twice the time. From here on, over 20,000 characters have no upper or lower case.
_ZERO = 0x4E00
_NEVER = "1E+15"
_NO_SCORE, _UNKNOWN = -4, -5  # in place of a score, beside BYE and BROKEN
_WIN_MARK = 100_000
_UNRANKED = "1E+14"
_TYPED_ROW = f"(ROW()-{SEED - 1})"
_WRAPPED = replace(style.NOTE, wrap=True)


def add_workings(book: Book, plan: Plan) -> Sheet:
    sheet = book.add("Workings", [26, 14], "Workings")
    sheet.worksheet.sheet_state = "hidden"
    sheet.worksheet.sheet_format.defaultColWidth = 18
    sheet.height(2, 84)
    sheet.protect()
    for add in (_vocabulary, _names, _typed_rows, _turns, _listed, _roster, _table):
        add(sheet, plan)
    return sheet


def describe(sheet: Sheet, column: Column, title: str, meaning: str) -> None:
    sheet.put(f"{column.letter}2", meaning, _WRAPPED)
    sheet.put(f"{column.letter}3", title, style.HEADER)


def fill(
    sheet: Sheet,
    column: Column,
    title: str,
    meaning: str,
    formula: str,
    seed: float | str | None = None,
    values: list[float] | None = None,
) -> None:
    describe(sheet, column, title, meaning)
    if seed is not None:
        start = Formula(local(seed, "Workings")) if isinstance(seed, str) else seed
        sheet.put(f"{column.letter}{SEED}", start)
    sheet.fill_down(column.letter, column.rows, local(formula, "Workings"), values=values)


def _constants(
    sheet: Sheet, column: Column, title: str, meaning: str, values: list[object]
) -> None:
    describe(sheet, column, title, meaning)
    for row, value in enumerate(values, TOP):
        sheet.put(f"{column.letter}{row}", value)


def _vocabulary(sheet: Sheet, plan: Plan) -> None:
    scores: list[object] = [
        BYE if outcome == results.BYE else _NO_SCORE if outcome.score is None else outcome.score
        for outcome in results.WORDS.values()
    ]
    words: list[object] = [*map(key_for, results.WORDS)]
    _constants(sheet, plan.word, "Result", "Each way to write a result, as a key.", words)
    _constants(sheet, plan.word_score, "Score", "Its score. Below 0: not rated.", scores)
    _constants(sheet, plan.choice, "Choice", "The dropdown of results.", [*CHOICES])
    meaning = "Characters that make two names look alike but differ."
    _constants(sheet, plan.odd_letter, "Odd character", meaning, [*checks.ODD_LETTERS])


def _key(cell: str, row: str, rows: str) -> str:
    # Google Sheets has only as many rows as it shows, and INDEX fails beyond them.
    return f'IF({row}>{rows},"",IFERROR(IF(ISBLANK({cell}),"",{key_of(cell)}),"#"))'


def _names(sheet: Sheet, plan: Plan) -> None:
    index, in_games = f"(ROW()-{TOP})", plan.seats * plan.games
    fill(
        sheet,
        replace(plan.key, length=in_games),
        "Name key",
        "Every name on Games, then on Players, without case, stray spaces or wildcards.",
        _key(plan.name_at(index), plan.row_of(index), "Rows_of_games"),
    )
    listed = f"ROW()-{TOP + in_games - 2}"
    key = _key(f"INDEX(Players!$A:$A,{listed})", listed, "Rows_of_players")
    sheet.fill_down(plan.key.letter, plan.key.rows[in_games:], key)
    kinds = [
        (f"LEN({plan.key})<2", f'IF({plan.key}="#",{BROKEN},{BLANK})'),
        (f'{plan.key}="{key_for(names.BYE)}"', str(BYE)),
        (f"LEN({plan.key})>{names.LONGEST_NAME + 1}", str(TOO_LONG)),
    ]
    meaning = "Where that name first stands. 0 blank, -1 bye, -2 error, -3 too long."
    first = formulas.first_of(kinds, f"MATCH({plan.key},{plan.key.span()},0)")
    fill(sheet, plan.first, "First seen", meaning, first)
    count = f"{plan.count.above}+IF({plan.first}={NUMBER},1,0)"
    meaning = "Different names so far. A new name takes this as its player number."
    fill(sheet, plan.count, "Names so far", meaning, count, 0)


def _player_number(plan: Plan, seat_number: str) -> str:
    first = plan.first.nth(seat_number)
    return f"IF({first}>0,{plan.count.nth(first)},{first})"


def _typed_rows(sheet: Sheet, plan: Plan) -> None:
    ids = plan.typed_ids
    for seat, column in enumerate(ids):
        number = _player_number(plan, f"{plan.seats}*{NUMBER}-{plan.seats - 1 - seat}")
        if seat >= 2:
            number = f"IF({number}={ids[seat - 2]},{BLANK},{number})"
        fill(sheet, column, SEAT_NAMES[seat], "Row by row of Games: the player's number.", number)

    score, day = (f"INDEX(Games!${column}:${column},{_TYPED_ROW})" for column in "DA")
    absent = f"{_TYPED_ROW}>Rows_of_games"
    words = replace(plan.word, length=len(results.WORDS)).span(to=plan.word_score)
    looked_up = f"IFERROR(VLOOKUP({key_of(score)},{words},2,FALSE),{_UNKNOWN})"
    kinds = [
        (absent, '""'),
        (f"ISBLANK({score})", '""'),
        (f"ISERROR({score})", str(BROKEN)),
        # The dropdown's choices first, because they cost a tenth of a look-up.
        (f"ISNUMBER({score})", f"IF({formulas.bad_score(score)},{_UNKNOWN},ROUND({score},1))"),
        *((f'{score}="{word}"', f"{results.by_word(word).score:g}") for word in "WLD"),
        (f'TRIM({score})=""', '""'),
    ]
    formula = formulas.first_of(kinds, looked_up)
    fill(
        sheet,
        plan.score,
        "Score",
        "Its score. -1 bye, -2 error, -4 no result, -5 unknown.",
        formula,
    )
    in_range = f"AND({day}>={FIRST_TRUE_SERIAL},{day}<{END_OF_DATES})"
    kinds = [
        (absent, "0"),
        (f"ISNUMBER({day})", f"IF({in_range},ROUND({day}*{SECONDS_A_DAY},0),{_UNKNOWN})"),
        (f"ISERROR({day})", str(BROKEN)),
        (f'TRIM({day})=""', "0"),
    ]
    meaning = "Its date in seconds. 0 blank, -2 error, -5 no date."
    fill(sheet, plan.day, "Date", meaning, formulas.first_of(kinds, str(_UNKNOWN)))
    moment = f"IF({plan.day}>0,{plan.day},{plan.moment.above})"
    fill(sheet, plan.moment, "Date used", "That date, or else the one above.", moment, 0)
    fill(
        sheet, plan.state, "State", "0 empty, 1 rated, 2 not rated, or what is wrong.", _state(plan)
    )

    key = f"{plan.moment}*{ROWS_A_SECOND}+{_TYPED_ROW}"
    latest = f"IF({plan.state}={RATED},MAX({plan.latest.above},{key}),{plan.latest.above})"
    meaning = "The largest sort key so far. A key is the date and then the row."
    fill(sheet, plan.latest, "Latest key", meaning, latest, 0)
    late = f'IF({plan.state}={RATED},IF({plan.latest}={plan.latest.above},{key},""),"")'
    fill(sheet, plan.late, "Backdated key", "The key of a game that is out of date order.", late)


def _state(plan: Plan) -> str:
    """The same checks in the same order as the reader of `elo-xl rate`."""
    ids, score, day = plan.typed_ids, plan.score, plan.day

    def anyone(test: str) -> str:
        return f"OR({','.join(f'{column}{test}' for column in ids)})"

    meetings = ",".join(
        f"AND({own}>0,{own}={other})" for own, other in product(ids[0::2], ids[1::2])
    )
    nobody = ",".join(f"{column}={BLANK}" for column in ids)
    say = {fault: formulas.text(words) for fault, words in checks.FAULTS.items()}
    cases = [
        (f'AND({nobody},{score}="")', f"IF({day}=0,0,{NOT_RATED})"),
        (anyone(f"={BROKEN}"), say["error"]),
        (anyone(f"={TOO_LONG}"), say["long name"]),
        (f"OR({anyone(f'={BYE}')},{score}={BYE})", str(NOT_RATED)),
        (f"OR({ids[0]}={BLANK},{ids[1]}={BLANK})", say["no name"]),
        (f"{score}={BROKEN}", say["error"]),
        (f"{score}={_UNKNOWN}", say["result"]),
        (f'OR({score}="",{score}={_NO_SCORE})', str(NOT_RATED)),
        (f"OR({meetings})", say["itself"]),
        (f"{day}={BROKEN}", say["error"]),
        (f"{day}={_UNKNOWN}", say["date"]),
        (anyone(f">{plan.players}"), say["no room"]),
    ]
    return formulas.first_of(cases, str(RATED))


def _turns(sheet: Sheet, plan: Plan) -> None:
    """A merge: games in date order cost one binary search, and only backdated ones a sort."""
    latest, turn, done, late = plan.latest.span(SEED), plan.turn, plan.lates_done, plan.next_late

    def ongoing(formula: str, otherwise: str = '""') -> str:
        return f'IF({turn}="",{otherwise},{formula})'

    in_order = f"IFERROR(INDEX({latest},MATCH({turn.above},{latest},1)+1),{_NEVER})"
    formula = f'IF({NUMBER}>Games_rated,"",MIN({in_order},{late.above}))'
    meaning = "Game by game in the order of rating: the smallest key not yet rated."
    fill(sheet, turn, "Key", meaning, formula, 0)
    formula = ongoing(f"{done.above}+IF({turn}={late.above},1,0)")
    fill(sheet, done, "Backdated done", "Backdated games rated so far.", formula, 0)
    following = f"IFERROR(SMALL({plan.late.span()},{{}}+1),{_NEVER})"
    formula = ongoing(f"IF({done}={done.above},{late.above},{following.format(done)})")
    meaning = "The earliest backdated game still to come."
    fill(sheet, late, "Next backdated", meaning, formula, following.format(0))

    memory = plan.memory.above
    for seat, (player, slot) in enumerate(zip(plan.ids, plan.slots, strict=True)):
        number = plan.typed_ids[seat].nth(f"MOD({turn},{ROWS_A_SECOND})-1")
        fill(sheet, player, SEAT_NAMES[seat], "The player's number.", ongoing(number))
        meaning = "From the memory above: 100,000 for each game played, plus where the last was."
        formula = ongoing(_slot_in(plan, plan.memory.above, str(player)))
        fill(sheet, slot, f"{SEAT_NAMES[seat]} slot", meaning, formula)
        mark = f"IF({plan.result}={1 - seat % 2},{_WIN_MARK},IF({plan.result}=0.5,1,0))"
        meaning = "100,000 for a win and 1 for a draw, so that one SUMIF counts both."
        fill(sheet, plan.marks[seat], f"{SEAT_NAMES[seat]} mark", meaning, ongoing(mark))
        parts = f"{games_in(str(slot))}+1", NUMBER, seat
        new = "&".join(f"_xlfn.UNICHAR({_ZERO}+{part})" for part in parts)
        memory = f"REPLACE({memory},3*{player}+1,3,{new})"
    meaning = "Three numbers a player, each as one character: games played, last game, seat in it."
    blank = f"REPT(_xlfn.UNICHAR({_ZERO}),3*(Players_known+1))"
    fill(sheet, plan.memory, "Memory", meaning, ongoing(memory), blank)


def _slot_in(plan: Plan, memory: str, player: str) -> str:
    games, game, seat = (
        f"(_xlfn.UNICODE(MID({memory},3*{player}+{place},1))-{_ZERO})" for place in (1, 2, 3)
    )
    return f"{games}*{SLOT_BASE}+{game}*{plan.seats}+{seat}"


def _listed(sheet: Sheet, plan: Plan) -> None:
    player, rating = plan.listed_id, plan.listed_rating
    number = _player_number(plan, f"{plan.seats * plan.games}+{NUMBER}")
    fill(sheet, player, "Listed player", "Row by row of Players: the player's number.", number)
    cell = f"INDEX(Players!$B:$B,{_TYPED_ROW})"
    kinds = [
        (f"{_TYPED_ROW}>Rows_of_players", '""'),
        (f"ISNUMBER({cell})", f'IF(ABS({cell})>{LARGEST},"?",{cell})'),
        (f'IFERROR(TRIM({cell})="",FALSE)', '""'),
    ]
    meaning = "Their starting rating, or ? if it is no number."
    fill(sheet, rating, "Listed rating", meaning, formulas.first_of(kinds, '"?"'))
    first_listed = rating.nth(f"MATCH({player},{player.span()},0)")
    faults = [
        (f'AND({player}={BLANK},{rating}="")', "0"),
        (f"OR({player}={BLANK},{player}<{BYE})", '"the name is missing or cannot be read"'),
        (f'{rating}="?"', '"the starting rating must be a number"'),
        (f"{rating}<>{first_listed}", '"the player is listed twice, with two ratings"'),
    ]
    fill(sheet, plan.listed_fault, "Fault", "0, or what is wrong.", formulas.first_of(faults, "0"))


def _known(plan: Plan, formula: str) -> str:
    return f'IF({plan.seat}="","",{formula})'


def _roster(sheet: Sheet, plan: Plan) -> None:
    seat = f'IF({NUMBER}>Players_known,"",MATCH({NUMBER}-0.5,{plan.count.span(SEED)},1))'
    fill(sheet, plan.seat, "Seat", "Player by player: where their name first stands.", seat)
    in_games = plan.seats * plan.games
    listed = f"INDEX(Players!$A:$A,{plan.seat}-{in_games - 1})"
    written = f"IF({plan.seat}>{in_games},{listed},{plan.name_at(f'({plan.seat}-1)')})"
    fill(sheet, plan.name, "Name", "As first written.", _known(plan, tidy(written)))
    fill(sheet, plan.name_key, "Key", "The name's key.", _known(plan, plan.key.nth(str(plan.seat))))
    letters = replace(plan.odd_letter, length=len(checks.ODD_LETTERS)).span()
    odd = f"MIN(1,SUMPRODUCT(--ISNUMBER(FIND({letters},{plan.name}))))"
    fill(sheet, plan.is_odd, "Odd", "1 if it holds an odd character.", _known(plan, odd))
    own = plan.listed_rating.nth(f"MATCH({NUMBER},{plan.listed_id.span()},0)")
    start = _known(plan, f"IF(ISNUMBER({own}),{own},Start_rating)")
    fill(sheet, plan.start, "Start", "Their starting rating.", start)


def _table(sheet: Sheet, plan: Plan) -> None:
    def add(column: Column, title: str, meaning: str, formula: str) -> None:
        fill(sheet, column, title, meaning, _known(plan, formula))

    final = f"INDEX({plan.memory.span(SEED)},Games_done+1)"
    add(plan.slot, "Slot", "Their slot after the last game.", _slot_in(plan, final, NUMBER))
    add(plan.played, "Games", "Games played.", games_in(str(plan.slot)))
    rating = f"IF({plan.slot}=0,{plan.start},{plan.at_slot(plan.after, str(plan.slot))})"
    add(plan.rating, "Rating", "Their rating after their last game.", rating)
    everyone, after = plan.ids[0].span(to=plan.ids[-1]), plan.after[0].span(to=plan.after[-1])
    marks = plan.marks[0].span(to=plan.marks[-1])
    add(plan.record, "Record", "The sum of their marks.", f"SUMIF({everyone},{NUMBER},{marks})")
    add(plan.wins, "Wins", "Games won.", f"INT({plan.record}/{_WIN_MARK})")
    add(plan.draws, "Draws", "Games drawn.", f"MOD({plan.record},{_WIN_MARK})")

    describe(sheet, plan.peak, "Peak", "Their highest rating, the first included.")
    for number, row in enumerate(plan.peak.rows, 1):
        best = f"MAX({plan.start.at(row)},IF({everyone}={number},{after}))"
        peak = local(f'IF({plan.seat.at(row)}="","",{best})', "Workings")
        sheet.put(f"{plan.peak.letter}{row}", Formula(peak, is_array=True))

    listed = f"OR({plan.played}>0,ISNUMBER(MATCH({NUMBER},{plan.listed_id.span()},0)))"
    steps = f"ROUND({plan.rating}*{RANK_STEPS},0)-IF({plan.played}<Min_games,{_UNRANKED},0)"
    meaning = "The rating in millionths, put last if there are too few games."
    add(plan.merit, "Merit", meaning, f'IF(Ready=1,IF({listed},{steps},""),"")')
    rank = f'IF({plan.merit}="","",RANK({plan.merit},{plan.merit.span()}))'
    fill(sheet, plan.rank, "Rank", "Equals share it.", rank)
    earlier = f"{plan.rank.sheet}!${plan.rank.letter}${SEED}:${plan.rank.letter}{SEED}"
    place = f'IF({plan.rank}="","",{plan.rank}+COUNTIF({earlier},{plan.rank}))'
    fill(sheet, plan.place, "Place", "Their row of the leaderboard.", place)
    who = f'IF({NUMBER}>Players_listed,"",MATCH({NUMBER},{plan.place.span()},0))'
    fill(sheet, plan.who, "Who", "Row by row of the leaderboard: the player's number.", who)
