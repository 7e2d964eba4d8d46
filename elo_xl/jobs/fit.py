"""Ratings that ignore the order of the games."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from elo_xl.core.games import Games
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, first_few, quoted
from elo_xl.core.rules import DEFAULTS, FIT_COLUMNS, RULES, Rules, used_in
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.columns import Column, Format, Table, columns_of, row_type
from elo_xl.core.tables.rows import Fitted, ranking
from elo_xl.jobs import JOBS
from elo_xl.jobs.groups import Grouped, Part, parted
from elo_xl.jobs.job import Job
from elo_xl.logs.context import Context

if TYPE_CHECKING:
    from elo_xl.core.tables.fitted import Fit
    from elo_xl.output.page.rendering import Page
    from elo_xl.xlsx.sheet import Book

MOST_IN_GROUPS = 20_000  # entrants, counted once in each group that is fitted by itself
_FEW_CLUSTERS = 20


def run(job: Job) -> "FitResult":
    from elo_xl.core.tables.fitted import fit_table  # numpy loads only for those who use it

    why = "no meaning in a fit, which takes all games at once; leave it out"
    if job.ratings is not None and "by" not in job.given:
        raise InputError(f"a list of starting ratings has {why}")
    used = used_in(FitResult.DECLARED.groups)
    job.rules_over(DEFAULTS).refuse(RULES.keys() - used, f"has {why}")
    rules = job.rules_over(job.source.rules.only(used))
    timeless = replace(rules, date_column="none", k_column="none", order="file")
    reading = job.read_whole(job.source, timeless, Context(needs_order=False))
    reading, parts = parted(replace(reading, needs_order=False), rules, job.entrants(reading))
    _refuse_too_many(parts.values())
    whole = fit_table(reading.games, rules)
    if any(each.rating is not None for each in job.player_list.entrants):
        text = "A fit takes all games at once, so the list's ratings were not used."
        reading = reading.saying([Problem(Code.NOTE, text)])
    fits = {v: fit_table(p.reading.games, rules) for v, p in parts.items() if p.members is None}
    reading = reading.saying(_left_out({"": whole, **fits}))
    reading = reading.saying(
        _about_clusters({"": reading.games, **{v: parts[v].reading.games for v in fits}})
    )

    def fitted(value: str, part: Part) -> FitResult:
        rows = _rows(fits.get(value, whole), rules, part.members)
        return FitResult(replace(part.reading, problems=reading.problems), rules, job.inputs, rows)

    groups = {value: fitted(value, part) for value, part in parts.items()}
    groups = {value: group for value, group in groups.items() if group.leaderboard}
    return FitResult(reading, rules, job.inputs, _rows(whole, rules), groups=groups)


def _refuse_too_many(parts: Collection[Part]) -> None:
    """Refuse groups that would take minutes to fit, before any is fitted."""
    fitted = [part for part in parts if part.members is None]
    entrants = sum(len(part.reading.games.roster.names) for part in fitted)
    if entrants > MOST_IN_GROUPS:
        raise InputError(
            f"the {counted(len(fitted), 'group')} have {entrants:,} entrants in all, and the limit "
            f"is {MOST_IN_GROUPS:,}; set {named('by')} to a column with fewer values, or fit one "
            f"group at a time with {named('where')}",
            rule="by",
        )


def _rows(found: "Fit", rules: Rules, members: Collection[str] | None = None) -> list[Any]:
    """With ranks among the members, and the columns of show."""
    own = dict(enumerate(found.rows))
    if members is not None:
        own = {at: row for at, row in own.items() if names.key(row.player) in members}
        ranks = ranking({at: row.rating or 0 for at, row in own.items() if row.rank}, set())
        own = {at: row._replace(rank=ranks.get(at)) for at, row in own.items()}
    if not rules.show:
        return [*own.values()]
    limits = found.rank_limits([at for at, row in own.items() if row.rank])
    made = row_type("Fitted", tuple(column.field for column in _columns(rules)))
    ends = [*map(FIT_COLUMNS.index, rules.show)]
    return [
        made(*row, *(limits[at][end] if row.rank else None for end in ends))
        for at, row in own.items()
    ]


def _columns(rules: Rules) -> list[Column]:
    more = (Column(name.replace(" ", "_"), Format.WHOLE) for name in rules.show)
    return [*columns_of(Fitted), *more]


def _left_out(fits: dict[str, "Fit"]) -> Iterator[Problem]:
    out = [
        row.player + f" (in {quoted(group)})" * bool(group)
        for group, found in fits.items()
        for row in found.rows
        if row.rating is None
    ]
    if out:
        text = (
            "With no finite rating, and so listed last however good, as an unbeaten entrant is: "
            f"{first_few(out, ', ', 8)}. To rate everyone, set {named('prior')} to 1."
        )
        yield Problem(Code.NO_FINITE_RATING, text, old_cure={"prior": "1"})


def _about_clusters(tables: dict[str, Games]) -> Iterator[Problem]:
    for group, games in ((group, games) for group, games in tables.items() if games.cluster):
        distinct, alone = len({*games.cluster} - {0}), games.cluster.count(0)
        if alone and not group:
            text = f"The cluster is blank in {counted(alone, 'game')}; each counts as independent."
            yield Problem(Code.FEW_CLUSTERS, f"{text} If a value is meant, type it in every row.")
        if distinct + alone < _FEW_CLUSTERS:
            where = f" in {quoted(group)}" * bool(group)
            text = (
                f"With only {counted(distinct + alone, 'cluster')}{where}, intervals may be too "
                f"narrow. Check that {named('cluster column')} names the prompt or the like."
            )
            yield Problem(Code.FEW_CLUSTERS, text, old_cure={"cluster column": ""})
            return


@dataclass(frozen=True, repr=False, eq=False)
class FitResult(Grouped):
    DECLARED = JOBS["fit"]
    leaderboard: list[Fitted]

    @cached_property
    def ratings(self) -> dict[str, float]:
        """By name, in the order of the leaderboard, for those who have a finite rating."""
        return {row.player: row.rating for row in self.leaderboard if row.rating is not None}

    @property
    def tables(self) -> list[Table]:
        columns, about = _columns(self.rules), "Lower and Upper bound a 95% interval."
        return [self.stacked(lambda each: Table("Leaderboard", columns, each.leaderboard, about))]

    @property
    def remarks(self) -> list[str]:
        return [f"{row.player} has {row.note}." for row in self.leaderboard if row.rating is None]

    def as_page(self) -> "Page":
        from elo_xl.output.page.intervals import intervals_page

        return intervals_page(self)

    def as_report(self) -> "Book":
        from elo_xl.output.reports.intervals import fit_report

        return fit_report(self)
