"""Who is here tonight."""

import difflib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from elo_xl.core.cures import ChangeRule, Mend, SetRule
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, quoted
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import Rules
from elo_xl.core.tables.leaderboard import Leaderboard

MOST_PRESENT = 1_000
BETWEEN_GROUPS = "|"  # in the rules apart and together
_LIKE, _LIKE_WITH_SAME_INITIAL = 0.75, 0.65  # one wrong letter in four, or in three
_MOST_COMPARISONS = 500_000  # about two seconds
_MOST_LISTED = 40  # newcomers in a notice


@dataclass(frozen=True)
class Attendance:
    """The players who are at a club night, with their ratings and any warnings about names."""

    players: Sequence[int]  # from the strongest down, and equals by name
    names: Sequence[str]  # by player number, also of those who are not here
    ratings: Mapping[int, float]
    newcomers: Collection[int]
    apart: Sequence[Collection[int]]  # groups, which may also have players who are not here
    together: Sequence[Collection[int]]
    problems: Sequence[Problem]

    def pairs_apart(self, players: Sequence[int]) -> set[tuple[int, int]]:
        """Give the pairs who are to be kept apart, as indexes into `players`, the lower first."""
        return {pair for group in places_in(players, self.apart) for pair in combinations(group, 2)}


def places_in(players: Sequence[int], groups: Iterable[Collection[int]]) -> list[list[int]]:
    """Give each group as rising indexes into `players`, without those who are not among them."""
    place_of = {player: place for place, player in enumerate(players)}
    return [sorted(place_of[player] for player in group if player in place_of) for group in groups]


def refuse_crowd(count: int) -> None:
    """Raise an InputError if `count` is more players than can be paired or put into teams."""
    if count > MOST_PRESENT:
        cause = f"{count:,} players are present, and the limit is {MOST_PRESENT:,}"
        raise InputError(cause, cures=[ChangeRule("name fewer in", "present")])


def usual_players(board: Leaderboard, waiting: Iterable[int]) -> set[int]:
    """Give the players who are taken to be at a club night when the user names nobody.

    They are all on the leaderboard who have not left and are not inactive, and those of `waiting`
    who are not on it: players who so far have only a bye or an unplayed game.
    """
    active = {player for player in board.ranks if board.is_expected(player)}
    not_in_table = {player for player in waiting if player not in board.ranks}
    return active | not_in_table


def who_is_here(
    standings: Standings,
    rules: Rules,
    roster: names.Roster,
    waiting: Iterable[int],
    entrants: Collection[int] = (),
) -> Attendance:
    """Find who is at a club night, by the rules present and absent, and give their ratings.

    `waiting` has the players with a bye or an unplayed game. Unknown names are added to `roster`.
    If a competition has `entrants`, they are here by default, but for those who have left.
    Raises InputError for fewer than two players or too many, for a name that is bad or repeated,
    and if someone who is to be kept apart or together is not known.
    """
    first_unknown = len(roster.names)
    present = _players_in("present", rules.present, roster)
    absent = _players_in("absent", rules.absent, roster)
    apart = _groups_in("apart", rules.apart, roster)
    together = _groups_in("together", rules.together, roster)
    leavers = {player for player, listed in standings.entered.items() if listed.has_left}
    usual = set(entrants) - leavers if entrants else usual_players(Leaderboard(standings), waiting)
    here = set(present or usual) - set(absent)

    refuse_crowd(len(here))
    spellings = _Spellings(roster, first_unknown)
    known = {*range(first_unknown), *present}
    _refuse_unknown("apart", apart, known, spellings, roster.names)
    _refuse_unknown("together", together, known, spellings, roster.names)
    if len(here) < 2:
        cause = f"it takes two players, and {'only one' if here else 'nobody'} is present"
        cures = [ChangeRule("name them in", "present"), SetRule("ratings", to="a list of players")]
        raise InputError(cause, cures=cures)

    ratings = {player: standings.rating_in(season=0, player=player) for player in here}
    players = sorted(here, key=lambda player: (-ratings[player], names.key(roster.names[player])))
    newcomers = [player for player in present if player >= first_unknown and player in here]
    unknown_absentees = [
        player for player in absent if player >= first_unknown and player not in present
    ]
    problems = list(_about_unknown_names(newcomers, unknown_absentees, spellings, roster.names))
    return Attendance(players, roster.names, ratings, set(newcomers), apart, together, problems)


def _groups_in(rule: str, items: Sequence[str], roster: names.Roster) -> list[list[int]]:
    """Give the groups of players that a rule such as apart lists, as in Ann;Ben|Cy;Di.

    A known player's name stays whole, even if it holds the sign that parts two groups.
    """
    groups: list[list[str]] = [[]]
    for item in items:
        is_known = item in roster or names.key(item) in roster.aliases
        last_of_group, *first_of_others = [item] if is_known else item.split(BETWEEN_GROUPS)
        groups[-1].append(last_of_group)
        groups += [[name] for name in first_of_others]
    numbered = [_players_in(rule, group, roster) for group in groups]
    return [group for group in numbered if group]


def _refuse_unknown(
    rule: str,
    groups: Sequence[Sequence[int]],
    known: Collection[int],
    spellings: "_Spellings",
    roster: Sequence[str],
) -> None:
    """Refuse a name in the rule apart or together that is neither a player's nor present."""
    for group in groups:
        for player in group:
            if player not in known:
                cause = f"{quoted(roster[player])} is to be kept {rule}, but is not present"
                cause += spellings.suggestion(player)
                raise InputError(cause, cures=[ChangeRule("correct", rule)])


def _players_in(rule: str, typed_names: Iterable[str], roster: names.Roster) -> list[int]:
    """Give the numbers of the players that a rule such as present lists.

    Unknown names are added to `roster`. Raises InputError for a player who is listed twice, and for
    a name that is "bye" or too long.
    """
    name_of: dict[int, str] = {}
    for typed in typed_names:
        name = names.tidy(typed)
        if not name:
            continue
        if names.key(name) == names.BYE or len(name) > names.LONGEST_NAME:
            cause = f"{quoted(name)} is no name"
            raise InputError(cause, cures=[ChangeRule("take it out of", rule)])
        player = roster.number(name)
        if player in name_of:
            cause = f"{quoted(name_of[player])} is given twice"
            if name != name_of[player]:
                cause += f", also as {quoted(name)}"
            raise InputError(cause, cures=[ChangeRule("keep only one in", rule)])
        name_of[player] = name
    return list(name_of)


class _Spellings:
    """Finds the known player whom an unknown name may have been meant for."""

    def __init__(self, roster: names.Roster, first_unknown: int) -> None:
        """Take the roster, whose players from the number `first_unknown` on are not known."""
        self._names = roster.names
        self._first_unknown = first_unknown
        self._comparisons_left = _MOST_COMPARISONS
        self._name_by_key = dict(roster.aliases)
        for name in roster.names[:first_unknown]:
            self._name_by_key[names.key(name)] = name

    def suggestion(self, player: int) -> str:
        """Give words such as ' (is it "Ann"?)' if the name is unknown and near a known one."""
        can_compare = self._comparisons_left > 0
        self._comparisons_left -= len(self._name_by_key)
        if player < self._first_unknown or not can_compare:
            return ""
        nearest = self._nearest_key(names.key(self._names[player]))
        if nearest is None:
            return ""
        return f" (is it {quoted(self._name_by_key[nearest])}?)"

    def _nearest_key(self, key: str) -> str | None:
        """Give the known name that is most like this one, if any is. Both are in lower case."""
        known_keys = list(self._name_by_key)
        near = difflib.get_close_matches(key, known_keys, n=1, cutoff=_LIKE)
        if not near:
            same_initial = [known for known in known_keys if known[0] == key[0]]
            near = difflib.get_close_matches(key, same_initial, n=1, cutoff=_LIKE_WITH_SAME_INITIAL)
        if near:
            return near[0]
        # It may be a part of a name, or two names with only a comma between them.
        words = set(key.replace(",", " ").split())
        for known in known_keys:
            known_words = set(known.split())
            if words <= known_words or known_words <= words:
                return known
        return None


def _about_unknown_names(
    newcomers: list[int], unknown_absentees: list[int], spellings: _Spellings, roster: Sequence[str]
) -> Iterator[Problem]:
    """Give the warnings and the notice about unknown names among the present and the absent.

    There is a warning for each newcomer whose name is like a known one, and for each unknown
    absentee. The other newcomers share one notice. `roster` has the names by player number.
    """
    suggestions = {
        player: spellings.suggestion(player) for player in (*unknown_absentees, *newcomers)
    }

    def is_not_known(player: int) -> str:
        return f"{quoted(roster[player])} is not known{suggestions[player]}"

    for player in newcomers:
        if suggestions[player]:
            cause = f"{is_not_known(player)}, and was taken for a newcomer."
            cures = [
                ChangeRule("check the spelling and the ; between names in", "present"),
                Mend("add them to the list of players"),
            ]
            yield Problem(Code.UNKNOWN_NAME, cause, cures=cures)
    for player in unknown_absentees:
        cause = f"{is_not_known(player)}, so nobody was left out for it."
        yield Problem(Code.UNKNOWN_NAME, cause, cures=[ChangeRule("correct", "absent")])
    undoubted = [roster[player] for player in newcomers if not suggestions[player]]
    if undoubted:
        how_many = counted(len(undoubted), "newcomer")
        listed = first_few(undoubted, ", ", _MOST_LISTED)
        yield Problem(Code.NOTE, f"{how_many}, at the start rating: {listed}.")
