"""The short names of a job's players, as Ann S.: those to show, and those in its input files."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant, combined, roster_for
from elo_xl.core.rules import OF_LOGS_ALONE, RULES
from elo_xl.core.rules.groups import Group
from elo_xl.jobs.job.opening import Inputs
from elo_xl.logs import Reading

if TYPE_CHECKING:  # a single log that is rated with whole names needs none of this
    from elo_xl.inputs.naming import Naming


@dataclass(frozen=True)
class NamedInputs(Inputs):
    """Inputs that know their players' other names.

    A sheet that was printed with short names may come back as a log. So the logs are read once,
    and if they may hold such names, these are matched to players and the logs are read again.
    """

    returned: "Naming | None" = field(default=None, kw_only=True)  # once short names are matched

    def roster(self, stored: Sequence[Entrant]) -> names.Roster:
        """Give an empty roster that knows the players' other names. `stored` is a league's list."""
        roster = roster_for(combined(stored, self.player_list.entrants))
        if not self.returned:
            return roster
        return names.Roster({**roster.aliases, **self.returned.aliases})

    def may_have_short_names(self, reading: Reading) -> bool:
        """Say whether one of the files may hold short names that are not yet matched."""
        listed = self.player_list.entrants
        has_several_files = reading.logs or listed
        if self.returned or not has_several_files:
            return False
        from elo_xl.inputs.naming import may_have_short_names

        return may_have_short_names(reading, [*self.source.starting_ratings(), *listed])

    def with_short_names_matched(self) -> Self:
        """Start afresh, with the logs unread and each short name taken for its player."""
        return replace(self, games=self.reopened(), returned=self.naming)

    @cached_property
    def naming(self) -> "Naming":
        """Each player's short name, as Ann S., and who is meant by any in the input files.

        They come from the whole logs, whatever this job leaves out, so that all jobs agree.
        """
        from elo_xl.inputs.appearances import appearances_in
        from elo_xl.inputs.naming import naming_of

        passed_over = self.given_rules.passed_over
        # Rules on how to read the logs count here, even if this job does not use them.
        of_reading = {
            name: value for name, value in passed_over.items() if RULES[name].group in Group.FILLING
        }
        rules = self.rules_over(self.source.rules).with_values(of_reading)
        if self.source.is_league:  # its Settings say how it is read
            rules = rules.with_values(
                {name: self.source.rules.value(name) for name in OF_LOGS_ALONE}
            )
        stored = self.source.starting_ratings()
        appearances = appearances_in(self.reopened, rules, self.roster(stored))
        return naming_of(appearances, stored, self.player_list.entrants, self.source.leagues)
