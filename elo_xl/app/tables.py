"""A result's table as the page shows it: the command's figures, with chances in percent."""

from itertools import islice
from typing import cast

from elo_xl.app.protocol import TableView
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.output.text import percent, readable

_MOST_ROWS = 1_000


def _shown(column: Column, cell: object) -> str:
    is_share = column.format in (Format.CHANCE, Format.EXPECTED) and isinstance(cell, float)
    return percent(cast(float, cell)) if is_share else readable(column, cell)


def table_view(table: Table) -> TableView:
    """Without the columns that are empty."""
    rows = iter(table.rows)
    top = [[*map(_shown, table.columns, row)] for row in islice(rows, _MOST_ROWS)]
    kept = [at for at in range(len(table.columns)) if any(row[at] for row in top)]
    formats = [table.columns[at].format for at in kept]
    return {
        "titles": [table.titles[at] for at in kept],
        "are_text": [each.is_text or each is Format.DATE for each in formats],
        "rows": [[row[at] for at in kept] for row in top],
        "total": len(top) + sum(1 for _ in rows),
        "about": table.about,
    }
