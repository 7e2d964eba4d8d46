"""A file of rules, as a person types it or Excel saves it, to names and values as text."""

import os
import re
from collections.abc import Callable, Collection
from functools import cache

from elo_xl import files
from elo_xl.cells.table import Row
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import RULES, read_values
from elo_xl.core.rules.rule import plain_name
from elo_xl.core.rules.rule_values import Day, Several
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.inputs.rule_tables import HEADERS, pairs_in
from elo_xl.values.column import is_number
from elo_xl.values.dates import DateColumn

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
    """Give the rules in a file, and add to `problems` what there is to say about it."""
    log_cells = cache(log_cells)
    try:
        table = files.first_table(name, encoding, HEADERS)[0]
        rows = list(table.rows)
        is_a_record = table.first_row == 0 and len(rows) == 2
        if is_a_record and HEADERS.isdisjoint(map(plain_name, rows[0])):
            rows = list(zip(*rows, strict=False))  # one record, whose keys are the rules
        pairs = pairs_in(_without_note(row, log_cells) for row in _bare(rows))
        if table.is_csv:
            pairs = [(rule, names.unescaped(value)) for rule, value in pairs]
            _refuse_unclear_numbers(pairs)
        pairs = _with_plain_dates(pairs, log_cells, date_format)
        if not read_values(pairs):
            raise InputError("no rule has a value; give each a row, with its name and its value")
    except InputError as fault:
        raise InputError(f"the rules in {name}: {fault}", rule=fault.problem.rule) from None
    if table.assumed_encoding:
        values = [value for _, value in pairs]
        problems.append(of_code_page(values, table.assumed_encoding, "file of rules"))
    return pairs


def takes_a_list(rule: str) -> bool:
    """Say whether a rule of this name may have several values."""
    if rule not in RULES:
        return False
    return rule in _NAME_PLAYERS_OR_COLUMNS or isinstance(RULES[rule].values, Several)


def _bare(rows: list[Row]) -> list[Row]:
    """Without empty columns, or the title above a header."""
    filled = [[cell for cell in row if cell.strip()] for row in rows]
    headed = (at for at, row in enumerate(filled) if len(row) > 1 and plain_name(row[0]) in HEADERS)
    top = next(headed, 0)
    if not any(row and plain_name(row[0]) in RULES for row in filled[:top]):
        rows = rows[top:]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()})
    return [[row[at] for at in used if at < len(row)] for row in rows]


def _refuse_unclear_numbers(pairs: Pairs) -> None:
    for rule, value in pairs:
        if re.fullmatch(r"[1-9]\.\d{3}", value.strip()):  # 1.500 is 1500 in much of Europe
            raise InputError(
                f"{rule} is {value}, which can be read in two ways; write it like 1500 or 1.5"
            )


def _without_note(row: Row, log_cells: LogCells) -> Row:
    """Give a rule and its whole value, which may go on in the cells beside it."""
    beside = [cell for cell in row[2:] if cell.strip()]
    if not beside:
        return row[:2]
    rule = plain_name(row[0])
    # A number or a condition is no note, but the rest of a value that a separator has cut.
    is_cut = is_number(row[2]) or re.fullmatch(r"\S+=\S+", row[2])
    if is_cut and rule not in _NAME_PLAYERS_OR_COLUMNS:
        return row
    if not takes_a_list(rule) or not row[1].strip():
        return row[:2]
    *values, last = row[1], *beside
    if _goes_on_the_list(rule, values, last, log_cells):
        values.append(last)
    return [row[0], ";".join(values)]


def _goes_on_the_list(rule: str, values: list[str], cell: str, log_cells: LogCells) -> bool:
    """Say whether a row's last cell is one more value of its rule, and not a note."""
    if rule not in _NAME_PLAYERS_OR_COLUMNS:
        return _is_short(cell) and or_none_if_refused(RULES[rule].read, cell) is not None
    has_a_cell_each = len(values) > 1
    lacks_a_name = rule in _NAME_SEVERAL
    may_be_a_name = _is_short(cell) and ";" not in values[0]
    if may_be_a_name and (has_a_cell_each or lacks_a_name or not log_cells()):
        return True
    # A cell of the log may hold a whole team, so a name may be only a part of one.
    as_words = re.compile(rf"(?<!\w){re.escape(names.key(cell))}(?!\w)")
    return any(as_words.search(names.key(each)) for each in log_cells())


def _is_short(cell: str) -> bool:
    return len(cell.split()) <= _MOST_WORDS


def _with_plain_dates(pairs: Pairs, log_cells: LogCells, date_format: str | None) -> Pairs:
    """Write each date as 2025-03-01. Excel saves it in the order of day and month that it shows."""
    dated = [(rule, value) for rule, value in pairs if _is_local_date(rule, value)]
    if not dated:
        return pairs
    stated = read_values(pair for pair in pairs if plain_name(pair[0]) == "date format")
    date_format = date_format or stated.get("date format")
    # A date that fits only one order needs no rule, and tells the order of the others.
    column = DateColumn()
    for _, value in dated:
        or_none_if_refused(column.read, value)
    formats = column.formats()
    if column.ambiguous and len(formats) > 1:
        formats = [date_format or _format_for(column.ambiguous, log_cells())]
    plain: Pairs = []
    for rule, value in pairs:
        moment = (
            or_none_if_refused(column.read, value, formats[0]) if (rule, value) in dated else None
        )
        if moment is None or moment == UNDATED:
            plain.append((rule, value))
        else:
            plain.append((rule, datetime_of(moment).date().isoformat()))
    return plain


def _is_local_date(rule: str, value: str) -> bool:
    """Say whether a rule needs a date, and this value is not yet in the form that it takes."""
    known = RULES.get(plain_name(rule))
    if known is None or not isinstance(known.values, Day):
        return False
    return not is_number(value) and or_none_if_refused(known.read, value.strip()) is None


def _format_for(unsure: str, log_cells: Collection[str]) -> str:
    """Give the order of day and month that the logs' dates prove, for a date that fits both."""
    if "." in unsure:  # Excel writes dots only where the day comes first
        return "dmy"
    column = DateColumn()
    for cell in filter(_DATE_IN_DIGITS.match, log_cells):
        or_none_if_refused(column.read, cell)
    formats = or_none_if_refused(column.formats) or []
    if len(formats) != 1:
        raise InputError(
            f"the date {quoted(unsure)} may have the day or the month first; add the rule "
            "date format, as dmy or mdy, or write the month as a word",
            rule="date format",
        )
    return formats[0]
