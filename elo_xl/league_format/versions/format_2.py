"""All that is special about format 2, and lifting such a league to the present form.

Format 3 reads a further column of Games, or splits a name, only where a row of Settings says so.
A league of format 2 has no such rows, so its cells mean what they always did.
"""

from dataclasses import replace

from elo_xl.league_format.book import LeagueBook
from elo_xl.league_format.traits import Traits

VERSION = 2
TRAITS = Traits(labels={"Help": "A2:A46"})


def lifted(league: LeagueBook) -> LeagueBook:
    """Turn what was read from the sheets of a league of format 2 into one of the present format."""
    return replace(league, traits=TRAITS)
