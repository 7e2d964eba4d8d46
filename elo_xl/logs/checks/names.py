"""Names that are probably not one player each. These need only the games."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from elo_xl.cells.vocabulary import cells
from elo_xl.core.games import Games
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, first_few, listed_rows, quoted
from elo_xl.core.rules.rule import named
from elo_xl.values.team_cells import members_in, pattern_of

# A rating or a seed in brackets, an HTML tag, or Markdown's emphasis.
_ADDED = re.compile(r"[(\[]#?\d+\??[)\]]|</?[a-z][^<>]*>|^[*~`]+|[*~`]+$")
_LEVEL = "="
_SEPARATORS = (",", "&", "/", "+", ";", "|", "、", "-", _LEVEL, *sorted(cells("and")))


def problems_of(games: Games, separator: str | None) -> Iterator[Problem]:
    roster = games.roster.names
    bare = defaultdict(list)
    for name in roster:
        surname, _, rest = _ADDED.sub("", name.casefold()).partition(",")
        bare[" ".join(f"{rest} {surname}".split()) or name].append(name)
    groups = [*names.look_alikes(roster), *(group for group in bare.values() if group[1:])]
    if alike := [" and ".join(map(quoted, group[:3])) for group in groups]:
        text = f"These names look alike, but were rated apart: {first_few(alike, '; ', 3)}."
        cure = "If they are one player, spell them alike, with no rating, seed or markup."
        yield Problem(Code.ALIKE_NAMES, f"{text} {cure}")
    yield from islice(_several_in_a_name(games, separator), 1)
    for name, meant in islice(((n, m) for n in roster if (m := names.ungarbled(n))), 1):
        text = (
            f"The name {quoted(name)} looks like {quoted(meant)} in another encoding, as when "
            "files are joined, and is rated as it stands. Retype such names, and save the "
            "file as CSV UTF-8 or .xlsx."
        )
        yield Problem(Code.GARBLED_NAME, text)


def _several_in_a_name(games: Games, given: str | None) -> Iterator[Problem]:
    roster = games.roster.names
    everyone = " ".join(roster).casefold()
    words = set(everyone.split())
    for separator in (s for s in _SEPARATORS if s in (words if s.isalpha() else everyone)):
        if not (example := _of_several(roster, separator)):
            continue
        player = games.roster.number(example)
        rows = [*islice((game.row for game in games if player in chain(*game.sides)), 6)]
        cure = {"team separator": separator}
        advice = f"To rate each player, set {named('team separator')} to {quoted(separator)}"
        if separator == _LEVEL:
            cure, advice = {}, "For a shared place, give each player a row: Game, Player, Place"
        elif given:
            cure, advice = {}, f"Part all names with the team separator, {quoted(given)}"
        text = f"Cells such as {quoted(example)}, in {listed_rows(rows[:1])}, were each rated as "
        text += f"one name, but seem to hold several. {advice}."
        yield Problem(Code.SEVERAL_IN_A_NAME, text, rows, old_cure=cure)


def _of_several(roster: Sequence[str], separator: str) -> str | None:
    """One such name."""
    listed = filter(pattern_of(separator).search, roster)
    teams = {n: parts for n in listed if (parts := members_in(n.casefold(), separator))[1:]}
    if separator == "-" and len(teams) * 2 <= len(roster):  # a few are double-barrelled names
        return None
    alone = set(map(str.casefold, roster))
    recurring = _recurring(teams, alone, separator)
    return next((n for n, its in teams.items() if recurring & {*its} or alone >= {*its}), None)


def _recurring(teams: dict[str, list[str]], alone: set[str], separator: str) -> set[str]:
    """The parts that may be players. A few recur by chance, as in Rose & Crown."""
    seen = Counter(chain(*map(set, teams.values())))
    are_twos = sum(len(parts) == 2 for parts in teams.values()) * 2 > len(teams)
    if separator == "-" or (separator == "," and are_twos):
        # Families share a surname, and models a maker, but it stays in front.
        firsts, lasts = ({parts[end] for parts in teams.values()} for end in (0, -1))
        recurring, needed = firsts & lasts, len(seen) / 3
    elif len(teams) == len(alone) and (len(alone) == 2 or len(seen) > 2 * len(teams)):
        recurring, needed = set(seen), 0
    else:
        recurring = {part for part, times in seen.items() if times > 1 or part in alone}
        needed = len(seen) / 2
    return recurring if len(recurring) >= max(2, needed) else set()
