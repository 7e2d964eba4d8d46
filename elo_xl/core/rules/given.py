"""The rules that a user gave a job, sorted by whether the job can use them.

A typed rule, such as a flag or a keyword, was meant for this job, so one that cannot act is
refused. Shared rules come from a file or a range that serves every job, so one that cannot act is
passed over, with a notice.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from elo_xl.core.cures import LeaveOut, SetRule
from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES, read_values, used_in
from elo_xl.core.rules.groups import Group

Pairs = Sequence[tuple[str, str]]  # names and values, as they were written


@dataclass(frozen=True)
class GivenRules:
    """The rules that a user gave a job. Their texts are read only when a value is first needed.

    Typed rules are flags or keywords, meant for this job. Shared rules come from a file or a range
    that serves every job.
    """

    typed_pairs: Pairs = ()
    shared_pairs: Pairs = ()
    groups: Group | None = None  # those that act in the job; None until the job is known
    more_columns: Collection[str] = ()  # what the job can add under the rule show

    @cached_property
    def typed(self) -> dict[str, Any]:
        """The values of the rules that were given as flags or keywords, by name."""
        return read_values(self.typed_pairs)

    @cached_property
    def values(self) -> dict[str, Any]:
        """The values of this job's rules, by name. Flags and keywords overrule a file or range."""
        usable, _ = self._usable_and_unusable_shared
        return {**usable, **self.typed}

    @property
    def passed_over(self) -> Mapping[str, Any]:
        """The values of the rules from a file or a range that this job does not use."""
        _, unusable = self._usable_and_unusable_shared
        return unusable

    @cached_property
    def _usable_and_unusable_shared(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Divide the rules from a file or a range into those that this job uses, and the others."""
        shared = read_values(self.shared_pairs)
        if self.groups is None:
            return shared, {}
        used = used_in(self.groups)
        usable = {name: value for name, value in shared.items() if name in used}
        unusable = {name: value for name, value in shared.items() if name not in used}

        # One value of show may name columns of several jobs, so it is divided too.
        columns = usable.pop("show", ())
        usable_columns = tuple(name for name in columns if name in self.more_columns)
        other_columns = tuple(name for name in columns if name not in self.more_columns)
        if usable_columns:
            usable["show"] = usable_columns
        if other_columns:
            unusable["show"] = other_columns
        return usable, unusable

    def check(self, job: str) -> None:
        """Raise an InputError if a rule cannot be read, or show names a column that `job` lacks."""
        for column in self.values.get("show", ()):
            if self.more_columns and column not in self.more_columns:
                cure = SetRule("show", to=f"any of {'; '.join(self.more_columns)}")
                raise InputError(f"{job} has no column {column}", cures=[cure])

    def refuse_unused_typed(self, work: str) -> None:
        """Raise an InputError for a rule, given as a flag or a keyword, that this job does not use.

        `work` names the job in the message, as "a forecast".
        """
        for name in sorted(self.typed):
            group = RULES[name].group
            if self.groups is None or group in self.groups:
                continue
            cause = f"has no meaning in {work}"
            if group in Group.LEADERBOARD:
                cause = f"shapes a leaderboard, and {cause}"
            raise InputError(f"the rule {name} {cause}", cures=[LeaveOut(name)])
