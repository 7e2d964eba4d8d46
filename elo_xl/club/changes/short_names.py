"""Seeing that no change gives a player another short name, unless it is about that player."""

from elo_xl.club.state import Club
from elo_xl.workbook.league.filling.short_names import (
    unsettled_among,
    with_namesakes_settled,
    with_shown_as,
)


def kept(before: Club, after: Club) -> Club:
    """Give the club `after` a change, with the short names of any new namesakes under Shown as.

    Whoever was there `before` keeps the name that they had, and the others get those that are left.
    """
    if after is before or not after.contents.rules.short_names:
        return after
    unsettled = unsettled_among(after.people.values(), after.entrants)
    if not unsettled:
        return after
    shown = before.short_names
    # One whose chosen name was just taken away is to get a new one.
    staying = [name for name in unsettled if name in shown and not before.shown_as(name)]
    contents = with_shown_as(after.contents, staying, shown)
    return after.with_contents(with_namesakes_settled(contents))
