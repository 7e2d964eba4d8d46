"""The players' own pages, as the data from which the script draws them (`script/data.d.ts`)."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import copysign

from elo_xl.core.moments import day_of
from elo_xl.core.problems import counted
from elo_xl.core.tables.careers import Finish, streaks
from elo_xl.output.page.standings_tab import Line, Tab
from elo_xl.output.page.wording import Figures

WHOLE_UP_TO = 25_000  # games of two players
_MOST_RECORDS = 200_000  # against an opponent or beside a partner
_FEWEST_GAMES = 5
_RUNS = {"W": ("win", "wins"), "D": ("draw", "draws"), "L": ("loss", "losses")}


def data_for(tabs: Sequence[Tab]) -> tuple[object, int]:
    """And how many games a player keeps, or 0 for all. Tabs with one rating share their pages."""
    sharing: dict[int, list[Tab]] = {}
    for tab in tabs:
        sharing.setdefault(id(tab.trails), []).append(tab)
    books = [_Book(own[0], {*chain(*(tab.listed for tab in own))}) for own in sharing.values()]
    pages, seats = max(1, sum(len(book.players) for book in books)), [b.seats for b in books]
    room = 0
    if sum(seats) > 2 * WHOLE_UP_TO:
        crowd = sum(seats) / sum(len(book.games) for book in books) / 2
        room = max(_FEWEST_GAMES, int(2 * WHOLE_UP_TO / pages / crowd))
    numbers = {trails: number for number, trails in enumerate(sharing)}
    return {
        "digits": Figures(tabs[0].result.rules.rounding).digits,
        "books": [book.data(room, _MOST_RECORDS // pages) for book in books],
        "tables": [
            {
                "name": tab.name,
                "book": numbers[id(tab.trails)],
                "facts": [[line.person.name, _facts(tab, line)] for line in tab.lines],
            }
            for tab in tabs
        ],
    }, room


def _facts(tab: Tab, line: Line) -> list[tuple[str, str]]:
    row, figure = line.standing, Figures(tab.result.rules.rounding)
    facts = [("Rating", figure(row.rating)), ("Rank", str(row.rank or "none"))]
    facts += [("Change", figure(row.change, is_signed=True))] if tab.since else []
    facts += [("Peak", figure(row.peak)), ("Games", f"{row.games:,}")]
    if tab.has_places:
        facts.append(("Wins", f"{row.wins:,}"))
    else:
        facts.append(("Won, drawn, lost", f"{row.wins}–{row.draws}–{row.losses}"))
    facts += zip(map(str.capitalize, tab.more_columns), line.more, strict=True)
    return facts + [("Note", row.note)] * bool(row.note)


def _tenths(values: Iterable[float]) -> list[int]:
    return [int(10 * value + copysign(0.5, value)) for value in values]


class _Book:
    """The pages of those who share one rating."""

    def __init__(self, tab: Tab, players: set[int]) -> None:
        self._tab, self._careers = tab, tab.result.board.careers
        self.players, self.games = players, tab.trails.games
        self.seats = sum(map(len, self._careers.positions))

    def data(self, room: int, most_records: int) -> object:
        careers, tab = self._careers, self._tab
        kept = sorted({*chain(*(careers.positions[player][-room:] for player in self.players))})
        sides = [*map(self.games.sides_at, kept)]
        # By name, or their numbers would give away the order of the unlisted.
        called = [*map(tab.shown, tab.trails.names)]
        met = {
            player: [
                _most_met(own(player), most_records, called)
                for own in (careers.rivals, careers.partners)
            ]
            for player in self.players
        }
        named = {*self.players, *chain.from_iterable({*chain.from_iterable(sides)})}
        named.update(*(records[1] for both in met.values() for records in both))
        ids = {player: at for at, player in enumerate(sorted(named, key=called.__getitem__))}
        ends = {end: at for at, end in enumerate(sorted({*chain(*{*careers.ends})}))}
        places = {at: place for place, at in enumerate(kept)}
        return {
            "names": [called[player] for player in ids],
            "ends": [*map(_end, ends)],
            "games": [
                [
                    self._day(at),
                    *(
                        [ends[end], *map(ids.__getitem__, side)]
                        for end, side in zip(careers.ends[at], own, strict=True)
                    ),
                ]
                for at, own in zip(kept, sides, strict=True)
            ],
            "players": [
                {
                    "id": ids[player],
                    "games": [places[at] for at in careers.positions[player][-room:]],
                    **self._career(player, room),
                    "rivals": _flat(met[player][0], ids),
                    "partners": _flat(met[player][1], ids),
                }
                for player in ids
                if player in self.players
            ],
        }

    def _day(self, at: int) -> int:
        return day_of(self.games.moment[at]) if self.games.moment else 0

    def _career(self, player: int, room: int) -> dict[str, object]:
        trail, positions = self._tab.trails.trail(player), self._careers.positions[player]
        periods, last = self.games.period, len(positions) - 1
        turns: Sequence[int] = range(len(positions))
        if periods:  # a rating takes effect only when its period ends
            turns = [
                n for n in turns if n == last or periods[positions[n]] != periods[positions[n + 1]]
            ]
        if room and len(turns) > 2 * room:
            extremes = (pick(turns, key=trail.ratings.__getitem__) for pick in (min, max))
            turns = sorted({*turns[:: -(-len(turns) // (2 * room))], *extremes, last})
        start = [trail.ratings[0] - trail.changes[0]] if positions else []
        return {
            "played": len(positions),
            "streaks": self._streaks(player),
            "changes": _tenths(trail.changes[-room:]),
            "turns": [0] * len(start) + [turn + 1 for turn in turns],
            "days": [self._day(positions[turn]) for turn in (*turns[:1], *turns)],
            "ratings": _tenths([*start, *map(trail.ratings.__getitem__, turns)]),
        }

    def _streaks(self, player: int) -> list[tuple[str, str]]:
        runs = [*streaks(self._careers.finishes(player))]
        result, count = runs[-1] if runs else ("", 0)
        is_told = result == "W" or (result and not self._tab.has_places)
        best = max((count for result, count in runs if result == "W"), default=0)
        return [
            ("Streak", f"{count:,} {_RUNS[result][count > 1]}" if is_told else "none"),
            ("Best streak", counted(best, "win") if best else "none"),
        ]


_Records = tuple[int, dict[int, list[int]]]  # how many there are, and those that are kept


def _most_met(records: dict[int, list[int]], most: int, called: Sequence[str]) -> _Records:
    ranked = sorted(records, key=lambda other: (-sum(records[other]), called[other]))
    return len(records), {other: records[other] for other in ranked[:most]}


def _flat(records: _Records, ids: dict[int, int]) -> list[int]:
    return [records[0], *chain.from_iterable((ids[p], *own) for p, own in records[1].items())]


def _end(finish: Finish) -> tuple[str, str]:
    wins, draws, losses = finish.record
    series = f"{wins}–{draws}–{losses}" if draws else f"{wins}–{losses}"
    is_one = sum(finish.record) == 1
    times = f" ×{sum(finish.record):,}" * (not is_one)
    return finish.marks[0] + times if finish.place or is_one else series, finish.result
