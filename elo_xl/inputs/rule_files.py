"""A file of rules, as a person types it or Excel saves it, to names and values as text."""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache

from elo_xl import files
from elo_xl.cells.table import Row, Table
from elo_xl.core.cures import Mend
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import RULES, read_values
from elo_xl.core.rules.rule import plain_name
from elo_xl.core.rules.rule_values import Day, Several
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.inputs.rule_tables import HEADERS, pairs_in
from elo_xl.values.column import is_number
from elo_xl.values.times.dates import SET_DATE_FORMAT, DateColumn

Pairs = list[tuple[str, str]]
# Gives the cells of the job's logs and its listed names. It is called only to settle a doubt.
LogCells = Callable[[], Collection[str]]

_NAME_SEVERAL = ("present", "apart")  # one name alone would mean nothing
_NAME_PLAYERS_OR_COLUMNS = (*_NAME_SEVERAL, "absent", "ignore columns")
_MOST_WORDS = 3  # in a value; a longer text is a note, unless the log has it
_DATE_IN_DIGITS = re.compile(r"\s*\d\d?([-/.])\d\d?\1\d{2,4}\b")


def path_of(rules: object) -> str | None:
    """Give the path of a file of rules, or None if the rules came in another form."""
    is_typed_out = type(rules) is str and "=" in rules and not os.path.exists(rules)
    if isinstance(rules, str | os.PathLike) and not is_typed_out:
        return os.fspath(rules)
    return None


def pairs_in_file(
    name: str,
    encoding: str | None,
    problems: list[Problem],
    log_cells: LogCells = tuple,
    date_format: str | None = None,
) -> Pairs:
    """Give the name and value of each rule in the file `name`. Refuse a file that sets none.

    Any notice about its encoding is added to `problems`. `log_cells` gives the cells of the logs,
    which tell a player's name from a note, and whether a date has the day first.
    """
    log_cells = cache(log_cells)
    try:
        table = files.first_table(name, encoding, HEADERS)[0]
        pairs = _with_plain_dates(_pairs_in_table(table, log_cells), log_cells, date_format)
        if not read_values(pairs):
            cure = Mend("give each a row, with its name and its value")
            raise InputError("no rule has a value", cures=[cure])
    except InputError as fault:
        problem = replace(fault.problem, code=Code.BAD_INPUT)
        raise InputError.of(problem.at(f"the rules in {name}")) from None
    if table.assumed_encoding:
        values = [value for _, value in pairs]
        problems.append(of_code_page(values, table.assumed_encoding, "file of rules"))
    return pairs


def takes_a_list(rule: str) -> bool:
    """Say whether a rule of this name may have several values."""
    if rule not in RULES:
        return False
    return rule in _NAME_PLAYERS_OR_COLUMNS or isinstance(RULES[rule].values, Several)


def _pairs_in_table(table: Table, log_cells: LogCells) -> Pairs:
    """Give each rule's name and value as they were typed, without titles and notes."""
    rows = list(table.rows)
    is_one_record = table.first_row == 0 and len(rows) == 2  # as a JSON object is
    if is_one_record and HEADERS.isdisjoint(plain_name(cell) for cell in rows[0]):
        rows = list(zip(*rows, strict=False))  # its keys are the rules
    rows = _without_empty_columns(_without_title(rows))
    pairs = pairs_in([_without_note(row, log_cells) for row in rows])
    if table.is_csv:
        pairs = [(rule, names.unescaped(value)) for rule, value in pairs]
        _refuse_unclear_numbers(pairs)
    return pairs


def _without_title(rows: list[Row]) -> list[Row]:
    """Give the rows from the header down, unless there is none or a rule stands above it."""
    for index, row in enumerate(rows):
        filled = [plain_name(cell) for cell in row if cell.strip()]
        if len(filled) > 1 and filled[0] in HEADERS:
            return rows[index:]
        if filled and filled[0] in RULES:
            break
    return rows


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell.strip()})
    return [[row[column] for column in used if column < len(row)] for row in rows]


def _refuse_unclear_numbers(pairs: Pairs) -> None:
    """Refuse a rule whose value is like 1.500, which may be 1500 or 1.5."""
    for rule, value in pairs:
        if re.fullmatch(r"[1-9]\.\d{3}", value.strip()):  # 1.500 is 1500 in much of Europe
            cause = f"{rule} is {value}, which can be read in two ways"
            raise InputError(cause, cures=[Mend("write it like 1500 or 1.5")])


def _without_note(row: Row, log_cells: LogCells) -> Row:
    """Give a row of a file of rules as a name and a value, without any note typed beside them.

    A list may go on in further cells: present, Ann, Ben gives present and "Ann;Ben".
    """
    beside = [cell for cell in row[2:] if cell.strip()]
    if not beside:
        return row[:2]
    rule = plain_name(row[0])
    # A number or a condition is no note, but the rest of a value that a separator has cut.
    is_cut = is_number(row[2]) or re.fullmatch(r"\S+=\S+", row[2])
    if is_cut and rule not in _NAME_PLAYERS_OR_COLUMNS:
        return row  # and so it is refused
    if not takes_a_list(rule) or not row[1].strip():
        return row[:2]
    values = [row[1], *beside[:-1]]
    if _goes_on_the_list(rule, values, beside[-1], log_cells):
        values.append(beside[-1])
    return [row[0], ";".join(values)]


def _goes_on_the_list(rule: str, values: list[str], cell: str, log_cells: LogCells) -> bool:
    """Say whether a row's last cell is one more value of its rule, and not a note."""
    if rule not in _NAME_PLAYERS_OR_COLUMNS:
        return _has_few_words(cell) and or_none_if_refused(RULES[rule].read, cell) is not None
    has_a_cell_each = len(values) > 1
    lacks_a_name = rule in _NAME_SEVERAL
    may_be_a_name = _has_few_words(cell) and ";" not in values[0]
    if may_be_a_name and (has_a_cell_each or lacks_a_name or not log_cells()):
        return True
    # A cell of the log may hold a whole team, so a name may be only a part of one.
    as_words = re.compile(rf"(?<!\w){re.escape(names.key(cell))}(?!\w)")
    return any(as_words.search(names.key(log_cell)) for log_cell in log_cells())


def _has_few_words(cell: str) -> bool:
    return len(cell.split()) <= _MOST_WORDS


def _with_plain_dates(pairs: Pairs, log_cells: LogCells, date_format: str | None) -> Pairs:
    """Give the rules with each date written as 2025-03-01.

    Excel saves a date as it shows it, as 1/3/2025. Whether the day comes first is told by the dates
    themselves, or else by `date_format`, the file's own rule or the logs' dates.
    """
    dates = [value for rule, value in pairs if _is_date_to_rewrite(rule, value)]
    if not dates:
        return pairs
    stated = read_values(pair for pair in pairs if plain_name(pair[0]) == "date format")
    # A date that fits only one order needs no rule, and tells the order of the others.
    column = DateColumn()
    for date in dates:
        or_none_if_refused(column.read, date)
    formats = column.formats()
    if column.ambiguous and len(formats) > 1:
        known_format = date_format or stated.get("date format")
        date_format = known_format or _format_for(column.ambiguous, log_cells())
    else:
        date_format = formats[0]

    plain_pairs = []
    for rule, value in pairs:
        if _is_date_to_rewrite(rule, value):
            value = _plain_date(value, column, date_format)
        plain_pairs.append((rule, value))
    return plain_pairs


def _plain_date(text: str, column: DateColumn, date_format: str) -> str:
    """Give a date as 2025-03-01. A text that is no date stays, for its rule to refuse."""
    moment = or_none_if_refused(column.read, text, date_format)
    if moment is None or moment == UNDATED:
        return text
    return datetime_of(moment).date().isoformat()


def _is_date_to_rewrite(rule: str, value: str) -> bool:
    """Say whether a rule takes a date, and this value is in a form it cannot read, as 1/3/2025."""
    known = RULES.get(plain_name(rule))
    if known is None or not isinstance(known.values, Day):
        return False
    return not is_number(value) and or_none_if_refused(known.read, value.strip()) is None


def _format_for(unsure: str, log_cells: Collection[str]) -> str:
    """Give the format, as "dmy", of a date like 1/3/2025 that may have the day or the month first.

    It is that of the dates among the logs' cells. If they do not tell, the date is refused.
    """
    if "." in unsure:  # Excel writes dots only where the day comes first
        return "dmy"
    column = DateColumn()
    for cell in filter(_DATE_IN_DIGITS.match, log_cells):
        or_none_if_refused(column.read, cell)
    formats = or_none_if_refused(column.formats) or []
    if len(formats) != 1:
        cause = f"the date {quoted(unsure)} may have the day or the month first"
        raise InputError(cause, cures=[SET_DATE_FORMAT, Mend("write the month as a word")])
    return formats[0]
