"""Who is here tonight."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, quoted
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.leaderboard import Leaderboard

MOST_PRESENT = 1_000
_LIKE, _LIKE_WITH_SAME_INITIAL = 0.75, 0.65  # one wrong letter in four, or in three
_MOST_COMPARISONS = 500_000  # about two seconds


@dataclass(frozen=True)
class Attendance:
    players: Sequence[int]  # from the strongest down, and equals by name
    names: Sequence[str]
    ratings: Mapping[int, float]
    newcomers: Collection[int]
    apart: Collection[int]
    problems: Sequence[Problem]


def refuse_crowd(count: int) -> None:
    if count > MOST_PRESENT:
        cause = f"{count:,} players are present, and the limit is {MOST_PRESENT:,}"
        raise InputError(f"{cause}; name fewer in {named('present')}", rule="present")


def usual(board: Leaderboard, waiting: Iterable[int]) -> set[int]:
    """`waiting` has those with a bye or an open game, which may be all that the log has."""
    return {*filter(board.is_expected, board.ranks), *(p for p in waiting if p not in board.ranks)}


def of(
    standings: Standings, rules: Rules, roster: names.Roster, waiting: Iterable[int]
) -> Attendance:
    known = len(roster.names)
    present, absent, apart = (
        _numbered(rules, rule, roster) for rule in ("present", "absent", "apart")
    )
    here = {*(present or usual(Leaderboard(standings), waiting))} - {*absent}
    refuse_crowd(len(here))
    spellings = _Spellings(roster, known)
    for player in (player for player in apart if player not in here):
        cause = f"{quoted(roster.names[player])} is to be kept apart, but is not present"
        raise InputError(
            f"{cause}{spellings.guess(player)}; correct {named('apart')}", rule="apart"
        )
    if len(here) < 2:
        cause = f"it takes two players, and {'only one' if here else 'nobody'} is present"
        cure = f"name them in {named('present')}, or give a list of players (--ratings)"
        raise InputError(f"{cause}; {cure}", rule="present")
    ratings = {player: standings.rating_in(0, player) for player in here}
    players = sorted(here, key=lambda player: (-ratings[player], names.key(roster.names[player])))
    new = [player for player in present if player >= known and player in here]
    strangers = [player for player in absent if player >= known and player not in present]
    problems = [*_about(new, strangers, spellings, roster.names)]
    return Attendance(players, roster.names, ratings, {*new}, {*apart}, problems)


def _numbered(rules: Rules, rule: str, roster: names.Roster) -> list[int]:
    found: dict[int, str] = {}
    for name in filter(None, map(names.tidy, rules.value(rule))):
        if names.key(name) == names.BYE or len(name) > names.LONGEST_NAME:
            raise InputError(f"{quoted(name)} is no name; take it out of {named(rule)}", rule=rule)
        if (player := roster.number(name)) in found:
            also = f", also as {quoted(name)}" * (name != found[player])
            cause = f"{quoted(found[player])} is given twice in {named(rule)}{also}"
            raise InputError(f"{cause}; keep one", rule=rule)
        found[player] = name
    return [*found]


class _Spellings:
    def __init__(self, roster: names.Roster, known: int) -> None:
        self._names, self._known, self._budget = roster.names, known, _MOST_COMPARISONS
        self._meant = {**roster.aliases, **{names.key(n): n for n in roster.names[:known]}}

    def guess(self, player: int) -> str:
        """A question, if the name is unknown and near one that is known."""
        self._budget -= len(self._meant)
        if player < self._known or self._budget + len(self._meant) <= 0:
            return ""
        key = names.key(self._names[player])
        words = {*key.replace(",", " ").split()}
        near = difflib.get_close_matches(key, self._meant, 1, _LIKE)
        alike = [each for each in self._meant if each[0] == key[0]]
        near += difflib.get_close_matches(key, alike, 1, _LIKE_WITH_SAME_INITIAL)
        # Part of a name, or two that a comma did not part.
        near += (k for k in self._meant if words <= {*k.split()} or {*k.split()} <= words)
        return f" (is it {quoted(self._meant[near[0]])}?)" if near else ""


def _about(
    new: list[int], strangers: list[int], spellings: _Spellings, shown: Sequence[str]
) -> Iterator[Problem]:
    guesses = {player: spellings.guess(player) for player in (*strangers, *new)}
    for player in (player for player in new if guesses[player]):
        text = (
            f"{quoted(shown[player])} is not known{guesses[player]}, and was taken for a newcomer. "
            f"Correct {named('present')}, with ; between names, or add them to the list of players."
        )
        yield Problem(Code.UNKNOWN_NAME, text, old_cure={"present": ""})
    for player in strangers:
        text = f"{quoted(shown[player])} is not known{guesses[player]}, so nobody was left out for"
        yield Problem(
            Code.UNKNOWN_NAME, f"{text} it. Correct {named('absent')}.", old_cure={"absent": ""}
        )
    if others := [shown[player] for player in new if not guesses[player]]:
        text = f"{counted(len(others), 'newcomer')}, at the start rating: "
        yield Problem(Code.NOTE, f"{text}{first_few(others, ', ', 40)}.")
