"""A list of players: what is known of them before any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted

SHOWN_AS = "Shown as"  # heads the names to use under the rule short names


@dataclass(frozen=True)
class Entrant:
    name: str
    rating: float | None = None  # None stands for the start rating
    aliases: tuple[str, ...] = ()
    earlier_games: int = 0
    has_left: bool = False
    keeps_rating: bool = False  # a blank leaves what an earlier list says
    details: Mapping[str, str] = field(default_factory=dict, compare=False)  # its other columns

    def detail(self, title: str) -> str:
        """Give what the list says of this player under that header, in any letter case."""
        found = (text for own, text in self.details.items() if names.key(own) == names.key(title))
        return next(filter(None, found), "")


def combined(*lists: Iterable[Entrant]) -> list[Entrant]:
    """A later list overrules the ratings of an earlier, and adds to what else it says."""
    found: dict[str, Entrant] = {}
    for each in (each for listed in lists for each in listed):
        earlier = found.get(key := names.key(each.name), each)
        found[key] = replace(
            each,
            rating=earlier.rating if each.keeps_rating else each.rating,
            aliases=tuple(dict.fromkeys(earlier.aliases + each.aliases)),
            earlier_games=each.earlier_games or earlier.earlier_games,
            has_left=each.has_left or earlier.has_left,
            details={
                title: each.details.get(title) or earlier.details.get(title, "")
                for title in (*earlier.details, *each.details)
            },
        )
    return list(found.values())


def roster_for(entrants: Sequence[Entrant]) -> names.Roster:
    """An empty one that knows their other names."""
    listed = {names.key(each.name): each.name for each in entrants}
    aliases: dict[str, str] = {}
    for each in (each for each in entrants if each.aliases):
        for alias in (each.name, *each.aliases):
            key, claim = (
                names.key(alias),
                f"{quoted(alias)} is another name for {quoted(each.name)}",
            )
            if listed.get(key, each.name) != each.name:
                raise InputError(
                    f"in the list of players, {claim}, but also has a row of its own; "
                    "delete that row, or take it out of Also known as"
                )
            if aliases.setdefault(key, each.name) != each.name:
                raise InputError(
                    f"in the list of players, {claim} and for {quoted(aliases[key])}; "
                    "keep it under Also known as for only one"
                )
    return names.Roster(aliases)
