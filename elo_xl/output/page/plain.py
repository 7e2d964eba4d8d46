"""The page that any result gets, unless it has a finer one."""

from elo_xl.output.page.rendering import Page
from elo_xl.output.subjects import Subject


def plain_page(result: Subject) -> Page:
    """Give a page that shows each of the result's tables in turn."""
    tables = [result.sharing.for_display(table) for table in result.tables]
    return Page("plain", {"tables": tables})
