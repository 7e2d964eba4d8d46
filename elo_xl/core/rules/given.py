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
    """A job's typed and shared rules. Their texts are read only when a value is first needed."""

    typed_pairs: Pairs = ()
    shared_pairs: Pairs = ()
    groups: Group | None = None  # those that act in the job; None until the job is known
    more_columns: Collection[str] = ()  # what the job can add under the rule show

    @cached_property
    def typed(self) -> dict[str, Any]:
        """The values of the typed rules, by name."""
        return read_values(self.typed_pairs)

    @cached_property
    def values(self) -> dict[str, Any]:
        """The values of the rules that act, by name. A typed rule overrules a shared one."""
        usable, _ = self._sorted_shared
        return {**usable, **self.typed}

    @property
    def passed_over(self) -> Mapping[str, Any]:
        """The values of the shared rules that the job does not use."""
        _, unusable = self._sorted_shared
        return unusable

    @cached_property
    def _sorted_shared(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """Divide the shared rules into those that the job uses, and the others."""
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
        """Refuse a rule that cannot be read, and a typed show that names another job's column."""
        for column in self.values.get("show", ()):
            if self.more_columns and column not in self.more_columns:
                cure = SetRule("show", to=f"any of {'; '.join(self.more_columns)}")
                raise InputError(f"{job} has no column {column}", cures=[cure])

    def refuse_unused_typed(self, work: str) -> None:
        """Refuse a typed rule that the job does not use. `work` is as in "a forecast"."""
        for name in sorted(self.typed):
            group = RULES[name].group
            if self.groups is None or group in self.groups:
                continue
            cause = f"has no meaning in {work}"
            if group in Group.LEADERBOARD:
                cause = f"shapes a leaderboard, and {cause}"
            raise InputError(f"the rule {name} {cause}", cures=[LeaveOut(name)])
