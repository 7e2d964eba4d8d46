"""A list of players: what is known of them before any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted

SHOWN_AS = "Shown as"  # heads the names to use under the rule short names


@dataclass(frozen=True)
class Entrant:
    """One row of a list of players."""

    name: str
    rating: float | None = None  # None stands for the start rating
    aliases: tuple[str, ...] = ()
    earlier_games: int = 0
    has_left: bool = False
    keeps_rating: bool = False  # its rating is blank, which leaves that of an earlier list
    details: Mapping[str, str] = field(default_factory=dict, compare=False)  # its other columns

    def detail(self, title: str) -> str:
        """Give what the list says of this player under that header, in any letter case."""
        for header, text in self.details.items():
            if text and names.key(header) == names.key(title):
                return text
        return ""


def combined(*lists: Iterable[Entrant]) -> list[Entrant]:
    """Merge lists of players into one. A later list overrules ratings, and adds to all else."""
    by_key: dict[str, Entrant] = {}
    for entrants in lists:
        for entrant in entrants:
            key = names.key(entrant.name)
            by_key[key] = _merged(by_key.get(key, entrant), entrant)
    return list(by_key.values())


def _merged(earlier: Entrant, later: Entrant) -> Entrant:
    """Join what two lists say of one player."""
    details = {}
    for title in (*earlier.details, *later.details):
        details[title] = later.details.get(title) or earlier.details.get(title, "")
    return replace(
        later,
        rating=earlier.rating if later.keeps_rating else later.rating,
        aliases=tuple(dict.fromkeys(earlier.aliases + later.aliases)),
        earlier_games=later.earlier_games or earlier.earlier_games,
        has_left=later.has_left or earlier.has_left,
        details=details,
    )


def roster_for(entrants: Sequence[Entrant]) -> names.Roster:
    """Give a roster with no players yet, which knows the other names that listed players go by.

    Raises InputError if such a name is given to two players, or has a row of its own.
    """
    listed = {names.key(entrant.name): entrant.name for entrant in entrants}
    aliases: dict[str, str] = {}
    for entrant in entrants:
        if not entrant.aliases:
            continue
        name = entrant.name
        for alias in (name, *entrant.aliases):
            key = names.key(alias)
            claim = f"in the list of players, {quoted(alias)} is another name for {quoted(name)}"
            if key in listed and listed[key] != name:
                cures = [Mend("delete that row"), Mend("take it out of Also known as")]
                raise InputError(f"{claim}, but also has a row of its own", cures=cures)
            if key in aliases and aliases[key] != name:
                cures = [Mend("keep it under Also known as for only one")]
                raise InputError(f"{claim} and for {quoted(aliases[key])}", cures=cures)
            aliases[key] = name
    return names.Roster(aliases)
