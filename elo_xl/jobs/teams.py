"""Those present, in even teams."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from elo_xl.core import model
from elo_xl.core.evening import splitting
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.columns import Rating, Table, Text, Whole, columns_of
from elo_xl.jobs import JOBS
from elo_xl.jobs.evening import evening_of
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result
from elo_xl.jobs.sharing import sharing_of

if TYPE_CHECKING:
    from elo_xl.output.page.rendering import Page


class Member(NamedTuple):
    team: Whole
    player: Text
    rating: Rating
    team_rating: Rating


def run(job: Job) -> "TeamsResult":
    evening = evening_of(job)
    here, count = evening.here, evening.rules.teams
    if count > len(here.players):
        cause = f"{count:,} teams need more than the {len(here.players):,} players who are present"
        raise InputError(f"{cause}; lower {named('teams')}", rule="teams")
    if len(here.apart) > count:
        cause = f"{len(here.apart):,} players cannot be kept apart in {count:,} teams"
        raise InputError(f"{cause}; name fewer in {named('apart')}, or make more", rule="apart")
    apart = {at for at, player in enumerate(here.players) if player in here.apart}
    ratings = [here.ratings[player] for player in here.players]
    rows = [
        Member(number, here.names[here.players[at]], ratings[at], mean)
        for number, team in enumerate(splitting.even_teams(ratings, count, apart), 1)
        for mean in [model.side_rating([ratings[at] for at in team])]
        for at in team
    ]
    sharing = sharing_of(evening.standings, job.passed_over)
    return TeamsResult(evening.reading, evening.rules, job.inputs, rows, sharing=sharing)


@dataclass(frozen=True, repr=False, eq=False)
class TeamsResult(Result):
    DECLARED = JOBS["teams"]
    teams: list[Member]

    @property
    def tables(self) -> list[Table]:
        about = "A team's rating is the mean of its players'."
        return [Table("Teams", columns_of(Member), self.teams, about)]

    @property
    def expected(self) -> dict[int, float]:
        """Each team's score against the others."""
        means = {row.team: row.team_rating for row in self.teams}
        scores = model.against_the_rest([*means.values()], [0] * len(means))[1]
        return dict(zip(means, scores, strict=True))

    @property
    def size_caveat(self) -> str:
        """Say that teams of different sizes may not be even. It is empty if they have one size."""
        sizes = Counter(row.team for row in self.teams).values()
        if min(sizes) == max(sizes):
            return ""
        return (
            f"The teams have {max(sizes)} and {min(sizes)} players. Only their mean ratings were "
            "matched, so a larger team may have the edge."
        )

    @property
    def remarks(self) -> list[str]:
        if self.size_caveat:
            return [self.size_caveat]
        each = ", ".join(f"team {team} {score:.3f}" for team, score in self.expected.items())
        return [f"Expected score against the others: {each}."]

    def as_page(self) -> "Page":
        from elo_xl.output.page.evening import teams_page

        return teams_page(self, self.expected, self.size_caveat)
