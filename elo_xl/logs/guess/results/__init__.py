"""Which columns tell which of two sides won."""

from elo_xl.logs.guess.results.finder import with_results
from elo_xl.logs.guess.results.look_alikes import is_for_something_else, tells_the_venue

__all__ = ["is_for_something_else", "tells_the_venue", "with_results"]
