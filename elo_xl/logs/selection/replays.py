"""TRANSITIONAL: import from core.forecast.replays."""

from elo_xl.core.forecast.replays import with_replays as with_replays
