"""A table as text: for the terminal, as CSV or as JSON."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import islice
from typing import TextIO

from elo_xl.core.numbers import excel_round, general
from elo_xl.core.players import names
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.core.tables.rows import date_text

_DIGITS = {Format.NUMBER: 4, Format.EXPECTED: 4, Format.CHANCE: 3}


def _is_left(column: Column) -> bool:
    return column.format.is_text or column.format is Format.DATE


def write_table(table: Table, stream: TextIO) -> None:
    lines = [table.titles, *([*map(readable, table.columns, row)] for row in table.rows)]
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        padded = []
        for column, text, width in zip(table.columns, line, widths, strict=True):
            gap = " " * (width - _width(text))
            padded.append(text + gap if _is_left(column) else gap + text)
        print("  ".join(padded).rstrip(), file=stream)


def write_csv(table: Table, stream: TextIO) -> None:
    fields, rows = table.fields, table.rows
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(fields)
    writer.writerows(
        [names.escaped(cell) if isinstance(cell, str) else _exact(cell) for cell in row]
        for row in rows
    )


def write_json(table: Table, stream: TextIO) -> None:
    import json

    fields, rows = table.fields, table.rows
    separator = "\n"
    stream.write("[")
    for row in rows:
        record = dict(zip(fields, map(_exact, row), strict=True))
        stream.write(f"{separator}  {json.dumps(record, ensure_ascii=False, allow_nan=False)}")
        separator = ",\n"
    stream.write("\n]\n")


PRINTERS: dict[str, Callable[[Table, TextIO], None]] = {
    "table": write_table,
    "csv": write_csv,
    "json": write_json,
}


def as_text(table: Table, footnotes: Sequence[str], most_rows: int) -> str:
    top, footnotes = _abridged(table, footnotes, most_rows)
    write_table(top, text := io.StringIO())
    return "\n".join([text.getvalue().rstrip(), *footnotes])


def as_html(table: Table, footnotes: Sequence[str], most_rows: int) -> str:
    import html

    top, footnotes = _abridged(table, footnotes, most_rows)

    def line(tag: str, texts: Iterable[str]) -> str:
        aligned = (' style="text-align:left"' * _is_left(column) for column in top.columns)
        cells = zip(aligned, map(html.escape, texts), strict=True)
        return f"<tr>{''.join(f'<{tag}{style}>{text}</{tag}>' for style, text in cells)}</tr>"

    body = "".join(line("td", map(readable, top.columns, row)) for row in top.rows)
    below = "".join(f"<p>{html.escape(text)}</p>" for text in footnotes)
    return f"<table><thead>{line('th', top.titles)}</thead><tbody>{body}</tbody></table>{below}"


def _abridged(table: Table, footnotes: Sequence[str], most_rows: int) -> tuple[Table, list[str]]:
    rows = iter(table.rows)
    top, rest = list(islice(rows, most_rows)), sum(1 for _ in rows)
    more = [f"... and {rest:,} more"] if rest else []
    return table._replace(rows=top), [*more, *footnotes]


def _exact(cell: object) -> object:
    return date_text(cell) if isinstance(cell, date) else cell


def readable(column: Column, cell: object) -> str:
    sign = "+" if column.format in (Format.CHANGE, Format.MOVE) and cell else ""
    if not isinstance(cell, float):
        return "" if cell is None else format(_exact(cell), sign)
    digits = _DIGITS.get(column.format, 1)
    shown = excel_round(cell, digits)
    return general(shown) if column.format is Format.NUMBER else f"{shown:{sign}.{digits}f}"


def percent(chance: float) -> str:
    """Nothing that may happen, or may not, is rounded to a certainty."""
    shown = excel_round(100 * chance, 0)
    if 0 < chance < 1 and shown in (0, 100):
        return ">99%" if shown else "<1%"
    return f"{shown:.0f}%"


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(0, wcswidth(text))
