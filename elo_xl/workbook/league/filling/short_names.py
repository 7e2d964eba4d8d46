"""Keeping a league's short names for good, by writing those of namesakes under Shown as.

Ann Smith is Ann S. whatever happens, unless there is an Ann Stone too. Which of those two gets the
plain name depends on who came first, and a new season, a deleted game or a sort can change that.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant
from elo_xl.core.players.short_names import ShortNames, stem_of
from elo_xl.jobs.job import Job
from elo_xl.league_format.book import LeagueBook, ratings_in
from elo_xl.league_format.source import LeagueSource
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.entrants import with_ratings


def short_names_in(league: LeagueBook) -> ShortNames:
    """Give the short name of everyone on a league's Games and Players."""
    return Job(LeagueSource(league)).naming.shown


def unsettled_among(everyone: Iterable[str], listed: Sequence[Entrant]) -> list[str]:
    """Give those who share a first name and an initial, and have nothing under Shown as."""
    stems = {name: stem_of(name) for name in everyone}
    sharers = Counter(stems.values())
    settled = {names.key(entrant.name) for entrant in listed if entrant.detail(SHOWN_AS)}
    namesakes = [name for name, stem in stems.items() if sharers[stem] > 1]
    return [name for name in namesakes if names.key(name) not in settled]


def with_shown_as(contents: Contents, players: Sequence[str], shown: ShortNames) -> Contents:
    """Write these players' short names under Shown as."""
    pins = [Entrant(name, keeps_rating=True, details={SHOWN_AS: shown(name)}) for name in players]
    return with_ratings(contents, pins) if pins else contents


def with_namesakes_settled(contents: Contents) -> Contents:
    """Write the short names that namesakes have now under Shown as, if the league uses any."""
    if not contents.rules.short_names:
        return contents
    shown = short_names_in(contents)
    return with_shown_as(contents, unsettled_among(shown, ratings_in(contents)), shown)
