"""The ways in which leagues differ by their format, so that no code need ask for the version."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Traits:
    """What a league of one format is like, beyond the cells that are lifted to the present form.

    Each default is that of the present format.
    """

    # By role, the ranges in which books of this format have, or once had, our own words.
    labels: Mapping[str, str]

    # How its formulas read Games. We read it alike, so that the ratings agree.
    names_columns: bool = True  # on Settings, by their headers
    scores_are_words: bool = False  # and never points or a winner's name
    skips_pasted_headers: bool = False  # otherwise a header among the games is a bad row

    # What a repair finds in it.
    lacks_sheets: Collection[str] = ()  # so that a sheet of such a name is the organiser's
    names_only_workings: bool = False  # so that a name for any other cell is the organiser's
    has_narrow_settings: bool = False  # too narrow for the present entries


PRESENT = Traits(labels={})
