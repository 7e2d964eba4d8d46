"""The Tonight sheet: who is here, and who plays whom.

Its columns of Workings run from the names typed (`present`) through a search for the best boards
(`search`, over `league.moves`) to the lines shown (`page`). `advice` says what to do next.
"""

from elo_xl.workbook.league import checks
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.tonight import advice, page, present, search
from elo_xl.xlsx.sheet import Book

__all__ = ["add_to", "search"]  # importing `search` declares its columns


def add_to(book: Book, plan: Plan, status: str) -> None:
    """Add Tonight and the named cells that it needs. `status` is the status line's text."""
    named_cells = present.named_cells(plan) | advice.named_cells(plan)
    for name, formula in named_cells.items():
        checks.add_name(book, name, formula)
    page.add_to(book, plan, status)
