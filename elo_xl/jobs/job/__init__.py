"""What every job starts from: its inputs, read and rated.

A Job is built in three layers. `opening` opens the inputs, `short_names` knows the players' other
names, and this module reads the games and rates them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Any

from elo_xl.core.games import Games
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused
from elo_xl.core.progress import SILENT, Progress
from elo_xl.core.rating import engine
from elo_xl.core.rules import RULES, Rules, used_in
from elo_xl.core.rules.given import GivenRules
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.source import Source
from elo_xl.jobs.job.listed import players_in
from elo_xl.jobs.job.short_names import NamedInputs
from elo_xl.jobs.job.since import about_since
from elo_xl.logs import Context, Reading, refuse_idle, until

__all__ = ["Job", "players_in"]


@dataclass(frozen=True)
class Job(NamedInputs):
    """One run's inputs and rules, whether from the command, Python, Excel or the app."""

    _: KW_ONLY
    progress: Progress = SILENT
    saved_as: str = ""  # the suffix of the richest format that the result may be given
    groups: Group | None = None  # of the rules that act; every rule does until `serving` is called
    more_columns: Sequence[str] = ()  # what the rule show can add
    allows_no_games: bool = False  # as for a club that so far has only a list of players

    def serving(self, name: str, groups: Group, more_columns: Sequence[str] = ()) -> "Job":
        """Give a copy for the job `name`, as "rate", in which only the rules of `groups` act.

        Other rules from a file of rules are passed over, since that file may serve several jobs.
        `more_columns` are those that the rule show may add. A rule that cannot be read is refused.
        """
        job = replace(self, groups=groups, more_columns=more_columns)
        job.given_rules.check(name)
        return job

    @cached_property
    def given_rules(self) -> GivenRules:
        """The rules typed for this run and those from a file, by whether this job uses them."""
        return replace(super().given_rules, groups=self.groups, more_columns=self.more_columns)

    @property
    def passed_over(self) -> Mapping[str, Any]:
        """The values of the rules from a file of rules that this job does not use, by name."""
        return self.given_rules.passed_over

    def uses(self, rule: str) -> bool:
        """Say whether a rule acts in this job."""
        return self.groups is None or RULES[rule].group in self.groups

    @cached_property
    def stored_rules(self) -> Rules:
        """The rules that a league among the logs keeps, as far as this job has a use for them."""
        competition = self.given.get("competition", self.source.rules.competition)
        stored = self.source.rules_for(competition if self.uses("competition") else None)
        if self.groups is None:
            return stored
        # Those of the leaderboard also decide whom any other job lists.
        used = stored.only(used_in(self.groups | Group.SETTINGS))
        return replace(used, show=tuple(name for name in used.show if name in self.more_columns))

    @property
    def only_stored(self) -> set[str]:
        """The names of the rules that a league keeps, and that were not given now."""
        return {*self.source.rules.changed(), *self.stored_rules.changed()}.difference(self.given)

    def without_rules_of_logs(self, rules: Rules) -> tuple[Rules, list[Problem]]:
        """Give the rules for a league that stands alone, and a notice of any that are passed over.

        A file of rules may say how to read the club's logs, but Settings says that of a league.
        """
        if not self.source.is_league:
            return rules, []
        shared = {name: self.given[name] for name in self.shared_rules_of_logs}
        own = rules.with_values({name: self.source.rules.value(name) for name in shared})
        idle = [name for name, value in shared.items() if not self.source.follows(name, value)]
        if not idle:
            return own, []
        text = (
            f"A league is read as its Settings say, so these were passed over: {', '.join(idle)}."
        )
        return own, [Problem(Code.NOTE, text)]

    def rated(
        self, keeps_expected: bool = False, may_be_empty: bool = False, reads_schedule: bool = False
    ) -> tuple[Reading, engine.Standings]:
        """Read the logs and rate their games in order. Give the reading and the ratings.

        `keeps_expected` keeps each game's expected score, for forecasts. `may_be_empty` allows one
        log with no games, and `reads_schedule` also reads each game's season and competition.
        """
        rules = self.rules_over(self.stored_rules)
        reading = self.read(self.source, rules, may_be_empty, reads_schedule)
        entrants = self.entrants(reading)
        standings = engine.rate(reading.games, rules, entrants, self.progress, keeps_expected)
        return reading.saying(engine.overshoots(reading.games, rules)), standings

    def read(
        self, log: Source, rules: Rules, may_be_empty: bool = False, reads_schedule: bool = False
    ) -> Reading:
        """Read the games up to the day of the rule as of. Refuse any rule that cannot act on them.

        `may_be_empty` allows one log with no games, and `reads_schedule` also reads each game's
        season and competition.
        """
        try:
            whole = self.read_whole(log, rules, Context(reads_schedule=reads_schedule))
            reading = until(whole, rules.as_of)
        except InputError as error:
            is_one_empty_log = error.problem.code is Code.NO_GAMES and len(self.log_paths) < 2
            if not ((may_be_empty or self.allows_no_games) and is_one_empty_log):
                raise
            roster = self.roster(log.starting_ratings())
            no_games = Games(roster, row=(), first=(), second=(), score=())
            reading = Reading(
                no_games, unrated=[], problems=[], columns_used="none, as it is empty"
            )
        refuse_idle(rules, reading.games, RULES.keys() - self.only_stored)
        if "since" in self.given:
            is_typed = "since" in self.given_rules.typed
            reading = reading.saying(about_since(rules, reading.games, self.saved_as, is_typed))
        return reading.saying(self.list_problems)

    def read_whole(self, log: Source, rules: Rules, context: Context) -> Reading:
        """Read the logs, including any games after the day of the rule as of.

        If they hold short names that stand for known players, as Ann S. for Ann Smith, they are
        read again with each taken for its player.
        """
        roster = self.roster(log.starting_ratings())
        own_rules, notices = self.without_rules_of_logs(rules)
        for_the_reader = own_rules.only(used_in(Group.FOR_THE_READER))
        context = replace(context, stored_rules=self.only_stored)
        reading = log.read(for_the_reader, self.progress, replace(context, roster=roster))
        reading = replace(reading.saying(notices), competition_rows=log.competition_rows)
        if not self.may_have_short_names(reading):
            return reading.saying(self.returned.problems if self.returned else ())
        if not self.naming.aliases:
            return reading.saying(self.naming.problems)
        job = self.with_short_names_matched()
        return job.read_whole(job.source, rules, context)

    def entrants(self, reading: Reading) -> list[Entrant]:
        """Give everyone who is listed, by a league among the logs or by the job's own list."""
        return self.starting(self.source.starting_ratings(), reading.games.roster)

    def starting(self, stored: Sequence[Entrant], roster: names.Roster) -> list[Entrant]:
        """Give a league's players (`stored`), overruled by the job's own list of players."""
        return self.player_list.over(stored, roster, self._league_spellings)

    @cached_property
    def _league_spellings(self) -> dict[str, str]:
        """The names on a league's Games and Players by their keys, if a list might respell them."""
        may_be_league = bool(self.log_paths) or isinstance(self.games, Source)
        if self.ratings is None or not may_be_league or not self.source.has_league:
            return {}
        from elo_xl.inputs.several import Several  # a single log is rated without it

        league = self.source
        if isinstance(league, Several):
            league = league.sources[league.leagues[0]]
        rules = replace(league.rules, bad_rows="skip")
        reading = or_none_if_refused(league.read, rules, SILENT, Context())
        on_games = reading.games.roster.names if reading else []
        on_players = [entrant.name for entrant in league.starting_ratings()]
        return {names.key(name): name for name in (*on_games, *on_players)}

    @property
    def list_problems(self) -> list[Problem]:
        """What there is to say about the list of players and the file of rules."""
        if self.ratings is None:
            return list(self.rules_problems)
        from elo_xl.inputs.player_list import unused_columns

        unused = unused_columns(self.player_list.entrants, self.given.get("by"))
        return [*self.player_list.problems, *unused, *self.rules_problems]
