"""A league followed by logs: it gains their games, but for those that it already has."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from elo_xl.core.cures import Mend
from elo_xl.core.games import Game, Games
from elo_xl.core.model import WIN
from elo_xl.core.moments import UNDATED, datetime_of, day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, counted, first_few, listed_rows
from elo_xl.core.rules.conditions import bare
from elo_xl.core.tables.careers import places_of
from elo_xl.inputs.gains import doubts, listings
from elo_xl.inputs.gains.entry import Entry, Pairs
from elo_xl.inputs.gains.overlap import Overlap, settled_elsewhere
from elo_xl.logs import Reading, Unrated
from elo_xl.values.placeholders import game_number

Place = tuple[str, int]  # a log, and a row of it
_SHARE_DIGITS = 9


@dataclass(frozen=True)
class GainedReading(Reading):
    """The reading of a league with the logs that follow it."""

    # For each row that gives the result of a fixture or amends a game, the league's row.
    fixtures_played: Mapping[Place, Place] = field(default_factory=dict)


class Gains:
    """The rows that a league would have once each log in turn were added to it."""

    def __init__(
        self,
        logs: Sequence[str],
        games: Games,
        unrated: Sequence[Unrated],
        rows_without_date: Collection[int],
        turns: Mapping[Place, int],
    ) -> None:
        """Add each of the `logs` to the first, which is the league.

        `games` and `unrated` hold the rows of them all. `rows_without_date` has the numbers of the
        league's rows whose date is blank, and `turns` the places of those that its numbers move.
        """
        self._league = logs[0]
        self._all_games = games
        # For the entry of each game, its position among all the games.
        self._positions = {_entry_of_game(game, games.roster): at for at, game in enumerate(games)}
        self._other_rows = [row for row in unrated if not lists_a_game(row)]
        listed = list(filter(lists_a_game, unrated))
        entries = []
        for row in listed:
            has_own_date = row.log != self._league or row.row not in rows_without_date
            entries.append(_entry_of_unrated(row, games.roster, has_own_date))
        marked = listings.with_draws_marked([*entries, *self._positions])
        self._unrated = dict(zip(marked, listed, strict=False))
        # An entry with no date may come to take that of another.
        self._moments = {entry: entry.moment for entry in self._positions}
        self._moments |= {entry: row.moment for entry, row in self._unrated.items()}

        entries_by_log: dict[str, list[Entry]] = {log: [] for log in logs}
        for entry in sorted(self._moments, key=lambda row: turns.get((row.log, row.row), row.row)):
            entries_by_log[entry.log].append(entry)
        self._league_rows = entries_by_log[self._league]  # the league's rows so far
        self.fixtures_played: dict[Place, Place] = {}
        self.problems: list[Problem] = []
        for log in logs[1:]:
            self._add(log, entries_by_log[log])

    @property
    def games(self) -> Games:
        """The games, in the order of the league's numbers, or else of its rows."""
        rated = [entry for entry in self._league_rows if entry.is_rated]
        games = self._all_games.taken([self._positions[entry] for entry in rated])
        if not games.moment:
            return games
        return replace(games, moment=[self._moments[entry] for entry in rated])

    @property
    def unrated(self) -> list[Unrated]:
        """The fixtures, byes and other rows that are not rated, with none of them twice."""
        kept = [
            replace(self._unrated[entry], moment=self._moments[entry])
            for entry in self._league_rows
            if not entry.is_rated
        ]
        return [*self._other_rows, *kept]

    def _add(self, log: str, log_rows: Sequence[Entry]) -> None:
        """Add a log's rows to the league's: each result in its fixture's row, new ones at the end.

        Rows that the league has already are left out, and notices say what was done.
        """
        overlap = Overlap(self._league_rows, log_rows)
        self.problems.append(self._what_was_done(log, overlap))
        self.problems += self._doubts(log, overlap)
        self.problems += self._look_alikes(log, overlap)
        self.problems += self._doubts_of_competitions(overlap)

        results_by_fixture = {}
        for entry, fixture in (overlap.played | overlap.redated | overlap.adopted).items():
            results_by_fixture[fixture] = entry
            self.fixtures_played[entry.log, entry.row] = fixture.log, fixture.row
            if not entry.is_dated:
                self._moments[entry] = self._moments[fixture]
        self._league_rows = [results_by_fixture.get(entry, entry) for entry in self._league_rows]

        self._date_like_the_last_game(log, overlap.new)
        self._league_rows += overlap.new

    def _date_like_the_last_game(self, log: str, added: Sequence[Entry]) -> None:
        """Give the undated games among those `added` the date of the league's latest game.

        A league would otherwise rate them before all others.
        """
        moments = (self._moments[entry] for entry in self._league_rows if entry.is_rated)
        latest = max(moments, default=UNDATED)
        undated = [entry for entry in added if not entry.is_dated and not entry.is_to_come]
        if latest == UNDATED or not undated:
            return
        self._moments |= dict.fromkeys(undated, latest)
        text = (
            f"{log}: games with no date follow the league's last game, and take its date, "
            f"{datetime_of(latest).date()}."
        )
        self.problems.append(Problem(Code.DATES, text))

    def _what_was_done(self, log: str, overlap: Overlap) -> Problem:
        """Give the notice that counts what a log added, and what the league had already."""
        added = sum(entry.is_rated for entry in [*overlap.new, *overlap.played])
        what = counted(added, "game")
        fixtures = sum(entry.is_to_come for entry in overlap.new)
        if fixtures:
            what += f" and {counted(fixtures, 'fixture')}"
        text = f"{log} adds {what} to {self._league}."
        if overlap.played:
            text += f" It says what became of {counted(len(overlap.played), 'fixture')}."
        known = [*overlap.known, *overlap.redated, *overlap.adopted]
        known_rows = _row_numbers(entry for entry in known if entry.is_rated)
        if known_rows:
            text += (
                f" Already in the league, and not added again: {counted(len(known_rows), 'game')}, "
                f"in {listed_rows(known_rows)}."
            )
        others = len(known) - len(known_rows)
        if others:
            text += f" The league also has {others:,} of its rows that are not rated."
        return Problem(Code.RATED_ONCE, text)

    def _doubts(self, log: str, overlap: Overlap) -> Iterator[Problem]:
        """Warn of results that differ from the league's, and of copies that may be new games."""
        if overlap.disputed:
            pairs = [
                f"row {entry.row} and row {twin.row} of {twin.log}"
                for entry, twin in overlap.disputed.items()
            ]
            cause = (
                f"{log}: a result differs from the league's, which was kept; compare "
                f"{first_few(pairs, ', ', 5)}."
            )
            cures = [
                Mend("correct whichever is wrong"),
                Mend("type it into the league", when="if it is another game"),
            ]
            yield Problem(Code.CONTRADICTION, cause, _row_numbers(overlap.disputed), cures=cures)
        if overlap.doubtful:
            rows = _row_numbers(overlap.doubtful)
            cause = (
                f"{log}: {counted(len(rows), 'game')} that the league seems to have may be new; "
                f"see {listed_rows(rows)}."
            )
            cures = [
                Mend("type them into the league", when="if so"),
                Mend("give each game its date and time"),
            ]
            yield Problem(Code.LISTED_TWICE, cause, rows, cures=cures)

    def _doubts_of_competitions(self, overlap: Overlap) -> Iterator[Problem]:
        """Name the rows of which it cannot be told whether they are one game of a competition."""
        new = overlap.new
        lacking = overlap.lacking
        yield from doubts.about_kept_apart(new, lacking)
        yield from doubts.about_kept_apart(lacking, new)
        yield from doubts.about_taken_for_results(overlap.played, self._league_rows)
        yield from doubts.about_counted_twice(listings.listed_twice(lacking, new))
        yield from doubts.about_redated(overlap.redated)
        yield from doubts.about_adopted(overlap.adopted)

    def _look_alikes(self, log: str, overlap: Overlap) -> Iterator[Problem]:
        """Name the games that were taken for new ones, though the league has some like them."""
        look_alikes = overlap.look_alikes
        league_days = {entry.day for entry in self._league_rows if entry.is_dated}
        on_a_league_day = _row_numbers(entry for entry in look_alikes if entry.day in league_days)
        others = _row_numbers(entry for entry in look_alikes if entry.day not in league_days)
        if on_a_league_day:
            cause = (
                f"{log}: the league already has a game of the same sides on the day of "
                f"{listed_rows(on_a_league_day)}, and both count."
            )
            cure = Mend("delete one of them", when="if they are one game")
            yield Problem(Code.LISTED_TWICE, cause, on_a_league_day, cures=[cure])
        if others:
            text = (
                f"{log}: the league has games that ended like {listed_rows(others)}. With no dates "
                "to compare, those were taken for new games."
            )
            yield Problem(Code.NOTE, text, others)


def without_settled_fixtures(
    games: Games, unrated: Sequence[Unrated]
) -> tuple[list[Unrated], list[Problem]]:
    """Give the `unrated` rows, with any fixture that another log has settled marked as no game.

    A fixture is settled once it is played, awarded, postponed or called off. People keep the
    season's list of fixtures beside the results, and do not prune it. The warnings that are also
    given name the rows of which it cannot be told whether they are one game.
    """
    days = {day_of(row.moment) for row in unrated if row.status is Status.TO_COME}
    positions = {at for at, moment in enumerate(games.moment) if day_of(moment) in days}
    labels = zip(games.competition, games.number, strict=False)
    positions |= {at for at, (competition, number) in enumerate(labels) if competition and number}
    entries = [_entry_of_game(game, games.roster) for game in games.taken(sorted(positions))]
    for row in filter(lists_a_game, unrated):
        entries.append(_entry_of_unrated(row, games.roster, has_own_date=True))
    entries = listings.with_draws_marked(entries)
    results = settled_elsewhere(entries)
    settled = {(entry.log, entry.row) for entry in results}
    kept = []
    for row in unrated:
        if (row.log, row.row) in settled:
            row = Unrated(row.row, "fixture that another log has", log=row.log)
        kept.append(row)
    return kept, list(_doubts_among_logs(entries, results))


def _doubts_among_logs(entries: Sequence[Entry], results: Pairs) -> Iterator[Problem]:
    """Name the rows of several logs that may be one game. `results` are by their fixtures."""
    fixtures = {result: fixture for fixture, result in results.items()}
    others = [entry for entry in entries if entry not in results and entry not in fixtures]
    yield from doubts.about_kept_apart(others, others)
    yield from doubts.about_taken_for_results(fixtures, entries)
    pairs = listings.listed_twice(entries, entries)
    # Each pair is found from both ends, and games of one day have a warning of their own.
    yield from doubts.about_counted_twice(
        {later: earlier for later, earlier in pairs.items() if later.day > earlier.day}
    )


def lists_a_game(row: Unrated) -> bool:
    """Say whether a row that is not rated belongs in a league: a fixture, a forfeit or a bye."""
    names_anyone = any(any(side) for side in row.sides)
    return names_anyone and not row.is_bad


def _row_numbers(entries: Iterable[Entry]) -> list[int]:
    return sorted(entry.row for entry in entries)


def _entry_of_game(game: Game, roster: names.Roster) -> Entry:
    """Give a rated game in the form in which a log's rows are compared with a league's."""
    sides = tuple(_name_keys_by_numbers(side, roster) for side in game.sides)
    players = [[roster.names[player] for player in side] for side in game.sides]
    result = result_of(game, sides)
    listing = _listing_of(game)
    return Entry(
        game.log, game.row, game.moment, sides, result, game.score, names=players, **listing
    )


def _listing_of(row: Game | Unrated) -> dict[str, Any]:
    """Give a row's place in a schedule, as the fields of an Entry."""
    return {
        "season": row.season,
        "competition": bare(row.competition or ""),
        "round": bare(row.round),
        "number": game_number(row.number),
    }


def result_of(game: Game, sides: Sequence[Hashable]) -> Hashable:
    """Give how a game ended for each of its `sides`, whatever their order or its form.

    So places and the points that give them are equal, as are a share and its 15 digits in a cell.
    """
    outcomes: Sequence[float] = places_of(game.places)
    if not outcomes:
        outcomes = round(game.score, _SHARE_DIGITS), round(WIN - game.score, _SHARE_DIGITS)
    return game.count, frozenset(zip(sides, outcomes, strict=True))


def _entry_of_unrated(row: Unrated, roster: names.Roster, has_own_date: bool) -> Entry:
    """Give a fixture, forfeit or bye in the form in which a log is compared with a league.

    `has_own_date` is false where the row's date is blank, and was taken from the row above.
    """
    sides = tuple(_name_keys(side, roster) for side in row.sides)
    facts = _listing_of(row)
    facts.update(names=row.sides, has_placeholder=row.has_placeholder)
    if row.status is not Status.TO_COME:
        # A row that was skipped has no status, and a league holds it as cancelled.
        return Entry(row.log, row.row, row.moment, sides, row.status or Status.OFF, **facts)
    # A fixture with no date of its own may be played on any day, whatever the row above says.
    moment = row.moment if has_own_date else UNDATED
    return Entry(row.log, row.row, moment, sides, None, is_postponed=bool(row.remark), **facts)


def _name_keys(players: Sequence[str], roster: names.Roster) -> frozenset[str]:
    """Give the keys of a side's names, without blanks and byes."""
    return frozenset(roster.key(name) for name in players) - {"", names.BYE}


def _name_keys_by_numbers(players: Sequence[int], roster: names.Roster) -> frozenset[str]:
    return _name_keys([roster.names[player] for player in players], roster)
