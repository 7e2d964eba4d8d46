"""The rule by: several tables from one log."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Voice
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, listed_rows, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named, plain_name
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.jobs.result import Result
from elo_xl.logs import Reading

MOST_GROUPS = 500
TEAM_SIZE = "team size"
_SIZES = {1: "singles", 2: "doubles"}


class Part(NamedTuple):
    reading: Reading
    members: set[str] | None = None  # by their keys; None where its games are rated by themselves


@dataclass(frozen=True, repr=False, eq=False)
class Grouped(Result):
    groups: Mapping[str, Self] = field(default_factory=dict, kw_only=True)

    def in_voice(self, voice: Voice) -> Self:
        reading = self.reading.in_voice(voice)
        groups = {
            value: replace(
                each, reading=replace(each.reading, problems=reading.problems), voice=voice
            )
            for value, each in self.groups.items()
        }
        return replace(self, reading=reading, groups=groups, voice=voice)

    def showing(self, shown: ShortNames) -> Self:
        groups = {value: group.showing(shown) for value, group in self.groups.items()}
        return replace(super().showing(shown), groups=groups)

    def stacked(self, table_of: Callable[[Self], Table]) -> Table:
        """The whole and then each group, with a last column that says which."""
        whole = table_of(self)
        if not self.groups:
            return whole
        parts = [(None, whole), *((value, table_of(each)) for value, each in self.groups.items())]
        rows = ((*row, value) for value, table in parts for row in table.rows)
        columns = [*whole.columns, Column("group", Format.TEXT)]
        return whole._replace(
            columns=columns, rows=[*rows] if isinstance(whole.rows, list) else rows
        )


def parted(
    reading: Reading, rules: Rules, entrants: Sequence[Entrant]
) -> tuple[Reading, dict[str, Part]]:
    """The reading, with what there is to say about the groups, and each of them by its value."""
    by, games = rules.by, reading.games
    if not by or not games or by.lower() == "none":
        return reading, {}
    title = detail_titled(entrants, by)
    if games.group:
        is_both = bool(title)
        parts, problems = _by_games(
            reading, games.group, (row.group for row in reading.unrated), by
        )
        return reading.saying([*problems, *[_in_both(by)] * is_both]), parts
    if title:
        return _by_players(reading, entrants, title)
    if plain_name(by) == TEAM_SIZE:
        played = [size_of(games.sides_at(at)) for at in range(len(games))]
        unplayed = (
            size_of([[*filter(None, side)] for side in row.sides]) for row in reading.unrated
        )
        return reading, _by_games(reading, played, unplayed, by)[0]
    raise no_such_column(reading, entrants, by)


def detail_titled(entrants: Sequence[Entrant], by: str) -> str:
    """Give the header, as the list of players spells it, or nothing if it has no such column."""
    titles = (title for each in entrants for title in each.details)
    return next((title for title in titles if plain(title) == plain(by)), "")


def no_such_column(reading: Reading, entrants: Sequence[Entrant], by: str) -> InputError:
    titles = dict.fromkeys(title for each in entrants for title in each.details)
    known = [*reading.assumed.unused, *map(quoted, titles), TEAM_SIZE]
    return InputError(
        f"there is no column {quoted(by)} in the log or in a list of players; set {named('by')} to "
        f"a header, such as {first_few(known, ' or ', 12)}",
        rule="by",
    )


def _in_both(by: str) -> Problem:
    text = (
        f"The log and the list of players both have {quoted(by)}, and the log's was taken. To rank "
        f"players within the list's, add it to {named('ignore columns')}."
    )
    return Problem(Code.GUESS, text, columns=[by], old_cure={"ignore columns": by})


def size_of(sides: Sequence[Sized]) -> str:
    sizes = sorted({*map(len, sides)})
    if len(sizes) != 1:
        return " against ".join(map(str, sizes))
    return _SIZES.get(sizes[0], f"{sizes[0]} a side")


def positions_of(values: Iterable[str], by: str) -> tuple[dict[str, list[int]], list[int]]:
    """Of each value, as first spelt and with 7B before 10A; and of the blanks."""
    found: defaultdict[str, list[int]] = defaultdict(list)
    for at, value in enumerate(values):
        found[value].append(at)
    spelt: dict[str, str] = {}
    merged: defaultdict[str, list[int]] = defaultdict(list)
    for value, own in found.items():
        merged[spelt.setdefault(names.key(value), names.tidy(value))] += own
    blanks = merged.pop("", [])
    if len(merged) > MOST_GROUPS or not merged:
        has = f"{len(merged):,} values, and the limit is {MOST_GROUPS}" if merged else "no values"
        raise InputError(f"{quoted(by)} has {has}; set {named('by')} to another column", rule="by")
    return {value: sorted(merged[value]) for value in sorted(merged, key=_natural)}, blanks


def _natural(value: str) -> tuple[object, ...]:
    size = next((f"{size} a side" for size, word in _SIZES.items() if word == value), value)
    return tuple(
        part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", names.key(size))
    )


def alike(values: Iterable[str], by: str) -> list[Problem]:
    pairs = [" and ".join(map(quoted, group[:3])) for group in names.look_alikes(values)]
    text = f"Under {quoted(by)}, {first_few(pairs, '; ', 3)} look alike, but have a table each."
    return [Problem(Code.ALIKE_NAMES, text, columns=[by])] if pairs else []


def _by_games(
    reading: Reading, values: Sequence[str], of_unrated: Iterable[str], by: str
) -> tuple[dict[str, Part], list[Problem]]:
    games, (positions, blanks) = reading.games, positions_of(values, by)
    unrated = defaultdict(list)
    for row, value in zip(reading.unrated, of_unrated, strict=True):
        unrated[names.key(value)].append(row)
    parts = {
        value: Part(
            replace(
                reading,
                games=games.taken(own).among_themselves(),
                assumed=replace(reading.assumed, meanings=Counter()),  # they count every game
                unrated=unrated[names.key(value)],
            )
        )
        for value, own in positions.items()
    }
    problems = alike(positions, by)
    if rows := [games.row[at] for at in blanks]:
        log = games.log and f" of {games.log[blanks[0]]}"
        own = [games.row[at] for at in blanks if not log or games.log[at] == games.log[blanks[0]]]
        text = (
            f"{quoted(by)} is blank in {counted(len(rows), 'game')}, which only the whole table "
            f"has; see {listed_rows(own)}{log or ''}. If a value is meant, type it in every row."
        )
        problems.append(Problem(Code.MAY_NOT_COUNT, text, rows, [by]))
    return parts, problems


def _by_players(
    reading: Reading, entrants: Sequence[Entrant], title: str
) -> tuple[Reading, dict[str, Part]]:
    values = [each.detail(title) for each in entrants]
    parts = {
        value: Part(reading, {names.key(entrants[at].name) for at in own})
        for value, own in positions_of(values, title)[0].items()
    }
    placed = {key for part in parts.values() for key in part.members or ()}
    problems, roster = alike(parts, title), reading.games.roster.names
    played = sorted({player for side in reading.games.distinct_sides for player in side})
    if others := [roster[player] for player in played if names.key(roster[player]) not in placed]:
        text = (
            f"The list of players gives no {quoted(title)} for {first_few(others, ', ', 10)}, "
            "whom only the whole table has. Add it there, or check the spelling."
        )
        problems.append(Problem(Code.UNKNOWN_NAME, text))
    return reading.saying(problems), parts
