"""A log's cells that list several of a league's players, and so are teams and not newcomers."""

from collections.abc import Collection, Iterable

from elo_xl.cells.vocabulary import cells
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.values.team_cells import USUAL_SIGNS, members_in

_SEPARATORS = (*USUAL_SIGNS, *sorted(cells("and")))


def team_separator_in(
    logged: Iterable[str], known: Collection[str], given: str | None
) -> tuple[str, Problem] | None:
    """Give the sign that parts a league's players within a log's names, and a notice of that.

    `logged` has the names as the log was read, and `known` the keys of the league's. `given` is the
    rule team separator, if it is set. Give None if no new name holds several known players, and
    refuse a log that no single sign can part.
    """
    logged = list(logged)
    new_names = [name for name in logged if names.key(name) not in known]
    teams = _teams_by_separator(new_names, known)
    if not teams:
        return None
    separator, team = next(iter(teams.items()))
    if given or len(teams) > 1:
        raise _cannot_be_parted(
            team, f"the log also parts names with another sign than {quoted(separator)}"
        )
    for name in logged:
        if names.key(name) in known and len(members_in(name, separator)) > 1:
            raise _cannot_be_parted(team, f"{quoted(separator)} is also in the name {quoted(name)}")
    text = f"Cells such as {quoted(team)} were read as teams, since they list the league's players."
    return separator, Problem(Code.NOTE, text)


def _teams_by_separator(new_names: Iterable[str], known: Collection[str]) -> dict[str, str]:
    """Give each sign that stands between known players in a new name, with the first such name."""
    teams: dict[str, str] = {}
    for name in new_names:
        for separator in _SEPARATORS:
            members = {names.key(member) for member in members_in(name, separator)}
            if sum(member in known for member in members) > 1:
                teams.setdefault(separator, name)
    return teams


def _cannot_be_parted(team: str, reason: str) -> InputError:
    cause = f"{quoted(team)} lists several of the league's players, but {reason}"
    cures = [
        Mend("part all teams with one sign that is in no name"),
        Mend("add it to the league's Players", when="if it is one name"),
    ]
    return InputError(cause, cures=cures)
