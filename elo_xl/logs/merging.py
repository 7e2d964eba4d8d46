"""The readings of several logs, merged into one."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain, repeat
from operator import add
from typing import Any

from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.games import Game, Games
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, MadeRow, Problem, listed_rows
from elo_xl.core.rules import Rules
from elo_xl.logs.checks import across_logs, names
from elo_xl.logs.context import Context
from elo_xl.logs.reading import Reading, Timing
from elo_xl.logs.scan.dates import shifted
from elo_xl.logs.selection import order
from elo_xl.logs.stated_words import about_unmatched


class Merging:
    """Merges readings in three steps: `joined` or `joined_after`, `in_order`, and `reading`.

    Between the steps the caller may change the games, and add to `problems`.
    """

    def __init__(
        self,
        parts: Mapping[str, Reading],
        rules: Rules,
        context: Context,
        timed_rounds: Collection[str],
    ) -> None:
        """`parts` are by their logs' names. The `timed_rounds` are saved pairings with a time."""
        self._parts = parts
        self._played = {log: part for log, part in parts.items() if part.games}
        self._rules = rules
        self._roster = context.roster
        self._timed_rounds = timed_rounds
        self.unrated = [
            replace(row, log=log) for log, part in parts.items() for row in part.unrated
        ]
        self.turns = {
            (log, row): turn for log, part in parts.items() for (_, row), turn in part.turns.items()
        }
        self.problems = [
            problem.at(log) for log, part in parts.items() for problem in part.problems
        ]

    def joined(self) -> Games:
        """Give all games, log after log, and warn of any that two logs have."""
        by_log = self._in_one_zone(self._played)
        self.problems += across_logs.games_in_two_logs(by_log, list(self._timed_rounds))
        return self._concatenated(by_log)

    def joined_after(self, league: str) -> Games:
        """Give the games of the log named `league`, and then those of the other logs.

        A league keeps no time zone, so its times are never converted.
        """
        others = {log: part for log, part in self._played.items() if log != league}
        of_league = {league: self._played[league].games} if league in self._played else {}
        return self._concatenated(of_league | self._in_one_zone(others))

    def in_order(self, games: Games, is_by_date: bool = False) -> Games:
        """Put the games of all logs in the order of rating, and record any warning about it.

        They go by date unless a log has no dates or the rule order says file. With `is_by_date`
        they do so even if a log has none. Refuse dates whose order depends on whether day or month
        is first.
        """
        undated = [log for log, part in self._played.items() if not any(part.games.moment)]
        if self._rules.order == "file":
            sort = "file"
        elif is_by_date:
            sort = "date"
        else:
            sort = "file" if undated else "date"
            self.problems += self._doubts_of_order(undated)
        self._refuse_unsure_dates(games, sort)
        found: list[Problem] = []
        games = order.arranged(games, sort, self._rules.period, found)
        self.problems += [problem for problem in found if problem.code is not Code.ORDER]
        return games

    def reading(self, games: Games, starting_ratings: Mapping[str, list[Entrant]]) -> Reading:
        """Give one reading of the merged games, with the warnings about all logs together.

        `starting_ratings` has the players whom each log lists. The caller adds the unrated rows.
        """
        parts = self._parts.values()
        assumed = reduce(add, [part.assumed for part in parts])
        problems = [
            *self.problems,
            *across_logs.games_in_starting_ratings(starting_ratings, games),
            *names.problems_of(games, self._rules.team_separator),
            *assumed.clashes(),
            *about_unmatched(self._rules, assumed.words_found),
        ]
        league_names = [part.name for part in parts if part.name]
        unsure_dates = (part.timing.unsure_date for part in parts if part.timing.may_be_misread)
        return Reading(
            games,
            [],
            problems,
            self._columns_used(),
            assumed,
            logs=list(self._parts),
            name=league_names[-1] if league_names else "",
            timing=Timing(unsure_date=next(unsure_dates, "")),
            turns=self.turns,
            placeholders={
                (log, row): sides
                for log, part in self._parts.items()
                for (_, row), sides in part.placeholders.items()
            },
        )

    def _columns_used(self) -> str:
        """Say which columns were used, once for all the logs that are alike."""
        alike = defaultdict(list)
        for log, part in self._parts.items():
            alike[part.columns_used].append(log)
        return "; ".join(f"in {_names_in_brief(logs)}, {used}" for used, logs in alike.items())

    def _in_one_zone(self, parts: Mapping[str, Reading]) -> dict[str, Games]:
        """Give each log's games, in UTC if their time zones differ."""
        zones = {part.timing.zone for part in parts.values() if any(part.games.moment)}
        if len(zones) <= 1:
            return {log: part.games for log, part in parts.items()}
        text = (
            "The logs are not all in one time zone, so games are ordered and shown in UTC. "
            "A time with no zone was taken for UTC."
        )
        self.problems.append(Problem(Code.DATES, text))
        return {
            log: replace(part.games, moment=shifted(part.games.moment, -part.timing.zone))
            for log, part in parts.items()
        }

    def _concatenated(self, by_log: Mapping[str, Games]) -> Games:
        """Put one log's games after another's, each marked with its log's name.

        Where only some logs have a column, such as K, the games of the others get its default.
        """
        logs = list(by_log.values())
        has_made_rows = any(isinstance(games.row[0], MadeRow) for games in logs if games)
        columns: dict[str, Any] = {"row": (), "first": (), "second": (), "score": ()}
        for name in {name for games in logs for name in games.columns()}:
            default = Game._field_defaults.get(name)
            of_each = [getattr(games, name) or repeat(default, len(games)) for games in logs]
            values = chain.from_iterable(of_each)
            is_compact = name == "moment" or (name == "row" and not has_made_rows)
            columns[name] = array("q", values) if is_compact else list(values)
        columns["log"] = [log for log, games in by_log.items() for _ in games.row]
        return Games(self._roster, **columns, has_teams=any(games.has_teams for games in logs))

    def _doubts_of_order(self, undated: Sequence[str]) -> Iterator[Problem]:
        """Warn where some logs, or some games of a later log, have no dates to be merged by.

        `undated` names the logs that have no dates at all.
        """
        # A saved round of pairings has its own time, whether or not the other logs have dates.
        logs = [log for log in self._played if log not in self._timed_rounds]
        if 0 < len(undated) < len(logs):
            yield Problem(
                Code.GUESS,
                f"There are no dates in {_names_in_brief(undated)}, so the logs were rated one "
                "after another, as given.",
                cures=[Mend("add dates"), SetRule("order", "file", when="if that is right")],
            )
        if undated:
            yield from across_logs.given_out_of_order(logs)
            return
        by_file = SetRule("order", "file", when="to rate the logs one after another")
        for log in list(self._played)[1:]:
            games = self._played[log].games
            rows = [row for row, moment in zip(games.row, games.moment, strict=True) if not moment]
            if rows:
                cause = (
                    f"games with no date, in {listed_rows(rows)}, were rated before those of "
                    "every log."
                )
                cures = [Mend("add dates"), by_file]
                yield Problem(Code.BACKWARDS, cause, rows, cures=cures).at(log)

    def _refuse_unsure_dates(self, games: Games, sort: str) -> None:
        """Refuse dates that could have the month first, if that would change the merged games."""
        unsure = [log for log, part in self._played.items() if part.timing.month_first]
        if not unsure:
            return
        # Try the month first in all of these logs and, where dates give the order, in each alone.
        cases = [unsure]
        if sort == "date":
            cases += [[log] for log in unsure]
        for logs in cases:
            gaps = {log: self._played[log].timing.month_first for log in logs}
            rows = zip(games.log, games.row, games.moment, strict=True)
            month_first = [moment + gaps.get(log, {}).get(row, 0) for log, row, moment in rows]
            example = self._played[logs[0]].timing.unsure_date
            try:
                order.check_day_or_month_first(
                    example, [games.moment, month_first], sort, self._rules
                )
            except InputError as fault:
                raise fault.at(_names_in_brief(logs)) from None


def _names_in_brief(logs: Sequence[str]) -> str:
    """Name up to three logs, or else the first and how many more."""
    return " and ".join(logs) if len(logs) <= 3 else f"{logs[0]} and {len(logs) - 1:,} more"
