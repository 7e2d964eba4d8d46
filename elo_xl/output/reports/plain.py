"""The report that any result gets, and the parts of which finer ones are made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain, islice

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.cells.contents import FIRST_TRUE_SERIAL, serial_of
from elo_xl.core import rules
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import Topic
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.output.subjects import Subject
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book

_HEADER = 4
_MEASURED = 200  # rows of a table that can be read only once
_MAY_NAME_PLAYERS = (
    "present",
    "absent",
    "apart",
    "where",
    "competition",
    "results",
    "grid columns",
    "ignore columns",
)


def plain_report(result: Subject) -> Book:
    book = Book(result.title)
    for table in result.tables:
        about = f"{table.about} See also the Rules sheet.".strip()
        add_table(
            book, result.sharing.for_display(table._replace(about=about)), title=result.own_title
        )
    add_method(book, result, result.remarks)
    return book


def refuse_too_many(*lengths: int) -> None:
    if max(lengths) > MAX_ROWS - _HEADER:
        raise InputError(f"a sheet holds {MAX_ROWS - _HEADER:,} games; write .csv or .json instead")


def add_table(
    book: Book, table: Table, texts: Mapping[str, Sequence[str]] = {}, title: str = ""
) -> None:
    """`texts` has, by field, any that a column must have room for."""
    rows = iter(table.rows)
    top = list(islice(rows, None if isinstance(table.rows, list) else _MEASURED))
    refuse_too_many(len(top))
    widths = [
        width_of([*texts.get(column.field, ()), *(str(row[at] or "") for row in top)])
        if column.format.is_text
        else max(len(column.title) + 3, 12 if column.format is Format.DATE else 9)
        for at, column in enumerate(table.columns)
    ]
    sheet = book.add(table.name, widths, title or table.name)
    sheet.put("A2", table.about, style.NOTE)
    looks = [*map(style.for_column, table.columns)]
    sheet.header(_HEADER, table.titles, looks)
    sheet.freeze_header(_HEADER)
    sheet.end_with(([*map(date_cell, row)] for row in chain(top, rows)), looks)


def width_of(texts: Iterable[str]) -> int:
    return min(70, max([14, *(len(text) + 4 for text in texts)]))


def date_cell(moment: object) -> object:
    """Excel has no dates before March 1900, so those are text."""
    if not isinstance(moment, date):
        return moment
    serial = serial_of(moment)
    return serial if serial >= FIRST_TRUE_SERIAL else moment.isoformat()[:10]


def remarks_on_the_log(result: Subject) -> list[str]:
    """Give how the log was read, and its warnings and notices, unless the names are short.

    They quote the log's cells, which can hold a name in any spelling.
    """
    if result.sharing.shown:
        return ["Names are shortened, so the notices and warnings about the log are left out."]
    return [*result.reading.how_read, *result.reading.remarks]


def add_method(book: Book, result: Subject, notes: Sequence[str]) -> None:
    """Add the sheets Rules and Not rated."""
    sheet = book.add("Rules", [24, 16, 66], "Rules")
    looks = [style.LABEL, style.FIGURE, style.REMARK]
    header = sheet.notes(2, [*remarks_on_the_log(result), *notes]) + 1
    sheet.header(header, ["Rule", "Value", "Meaning"], looks)
    sheet.end_with([*_rules_used(result)], looks)
    add_table(book, _not_rated(result))


def _rules_used(result: Subject) -> Iterator[tuple[str, object, str]]:
    for name in result.rule_names:
        rule = rules.RULES[name]
        is_set = bool(result.rules.value(name))
        if not is_set and ("column" in name or rule.topic is Topic.SHARING):
            continue
        is_private = is_set and result.sharing.shown and name in _MAY_NAME_PLAYERS
        yield name, "not shown" if is_private else result.rules.shown(name), rule.meaning


def _not_rated(result: Subject) -> Table:
    shown = result.sharing.shown
    rows = []
    for row in result.reading.unrated:
        first, second = [*row.sides, (), ()][:2]
        sides = [[shown(name) for name in side if name] for side in (first, second)]
        note = row.note
        if shown:  # the cause may quote any cell
            note = row.reason if row.status else "left out"
        rows.append((row.row, *(" & ".join(side) for side in sides), note))
    columns = [
        Column("row", Format.WHOLE),
        Column("player", Format.TEXT),
        Column("opponent", Format.TEXT),
        Column("note", Format.NOTE),
    ]
    about = "Rows of the log that changed no rating." if rows else "Every row was rated."
    return Table("Not rated", columns, rows, about)
