"""The backstop: a column that was not used, and may matter.

Each suspicion has a test in `players`, `results` or `facts`, and all give the same kind of warning.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from elo_xl.cells.addresses import letter
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import ChangeRule, Cure, Mend, SetRule, SetRules, Suggestion
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.checks.unused import facts, players, results
from elo_xl.values.column import Column, as_rule_value, listed

_IF_SO = "if so"


@dataclass(frozen=True)
class _Suspicion:
    """Something that an unused column may hold, and what to do if it does."""

    test: Callable[[Case, Column], bool]
    code: Code
    holds: str  # follows "may hold"; {letter} stands for the column's letter
    rule: str = ""  # that would make use of the column
    deed: str = ""  # what to do in the log, where no one rule would
    joins_sides: bool = False  # whether it may belong with the columns of a side
    hints: tuple[Cure, ...] = ()  # further ways
    verb: str = "used"


# A column is warned of once, under the first suspicion that it meets.
_SUSPICIONS = (
    _Suspicion(
        players.is_a_second_table,
        Code.UNUSED_PLAYERS,
        "a second table, as it stands again in column {letter}",
        deed="move its games below those of the first",
    ),
    _Suspicion(
        players.ends_a_name,
        Code.UNUSED_PLAYERS,
        "the rest of a name that players share",
        deed="put whole names in one column",
    ),
    _Suspicion(
        players.holds_players,
        Code.UNUSED_PLAYERS,
        "more players",
        joins_sides=True,
        hints=(Suggestion(ChangeRule("list them all in", "grid columns"), when="for a grid"),),
        verb="rated",
    ),
    _Suspicion(
        facts.tells_the_host,
        Code.UNUSED_VENUE,
        "who was at home, and the first side had the home advantage in every row",
        deed="put the home side first, under Home, and mark any neutral game in a column Neutral",
    ),
    _Suspicion(
        results.tells_whose_result,
        Code.UNUSED_VENUE,
        "whose result is given, which we took for the player's",
        deed="write the player's own, as W, D or L, before any score",
    ),
    _Suspicion(results.is_another_result, Code.UNUSED_RESULT, "the result", rule="score column"),
    _Suspicion(
        results.ranks_the_losers,
        Code.UNUSED_RESULT,
        "the places of those who did not win, rated as level",
        deed="name it as the score column, or put the names in order under 1st, 2nd, 3rd",
    ),
    _Suspicion(
        results.goes_against_places,
        Code.UNUSED_RESULT,
        "the result, as it goes against the places",
        rule="score column",
    ),
    _Suspicion(
        results.names_other_winners,
        Code.UNUSED_RESULT,
        "who won, which is not always as rated",
        deed="name it as the score column or, to rank the others too, add a column Place",
    ),
    _Suspicion(
        results.times_a_race, Code.UNUSED_RESULT, "the times that decide", rule="score column"
    ),
    _Suspicion(
        results.decides_draws,
        Code.UNUSED_RESULT,
        "what decided the games that were rated as draws",
        deed="head it as a further set, such as Set 3, or name the winner in a column Winner",
    ),
    _Suspicion(results.marks_draws, Code.UNUSED_RESULT, "the draws", rule="results"),
    _Suspicion(results.holds_places, Code.UNUSED_RESULT, "the places", rule="place column"),
    _Suspicion(players.holds_teams, Code.UNUSED_PLAYERS, "the teams", rule="team column"),
    _Suspicion(
        facts.parts_games, Code.SPLIT_GAME, "which game a row belongs to", rule="game column"
    ),
    _Suspicion(
        facts.counts_games,
        Code.UNUSED_COUNT,
        "how many games a row stands for",
        rule="count column",
    ),
    _Suspicion(facts.is_headed_k, Code.UNUSED_COUNT, "each game's K factor", rule="k column"),
    _Suspicion(
        facts.is_a_better_date, Code.UNUSED_DATE, "when the games were played", rule="date column"
    ),
    _Suspicion(
        facts.has_unread_dates,
        Code.UNUSED_DATE,
        "dates that cannot be read",
        deed="write them like 2024-03-01",
        hints=(Suggestion(SetRule("order", to="file or, if the newest is first, to reverse")),),
    ),
)


def columns_that_may_matter(case: Case) -> Iterator[Problem]:
    """Warn of columns that were not used but seem to hold players, results, dates or the like."""
    remaining = case.unused
    for suspicion in _SUSPICIONS:
        if _is_settled(case, suspicion.rule):
            continue
        found = [column for column in remaining if suspicion.test(case, column)]
        if found:
            remaining = [column for column in remaining if column not in found]
            yield _warning_of(case, suspicion, found)


def _is_settled(case: Case, rule: str) -> bool:
    """Say whether the user has named a rule's column, or none, and so needs no other."""
    # A score column that was named may still be contradicted by another.
    if rule == "score column" or not rule.endswith(" column"):
        return False
    return case.sample.is_stated(rule.removesuffix(" column"))


def _warning_of(case: Case, suspicion: _Suspicion, columns: list[Column]) -> Problem:
    """Give the warning that these columns were not used but may hold what is suspected."""
    first = columns[0]
    were = "were" if len(columns) > 1 else "was"
    holds = suspicion.holds.format(letter=letter(first.index))
    cause = (
        f"{listed(columns, ', ', 6)} {were} not {suspicion.verb}, but with values such as "
        f"{quoted(first.values[0])} may hold {holds}."
    )
    cures: list[Cure] = []
    if suspicion.rule:
        cures.append(_advice_to_use(case, first, suspicion.rule))
    if suspicion.deed:
        cures.append(Mend(suspicion.deed, when=_IF_SO))
    if suspicion.joins_sides:
        cures.append(_advice_to_name_sides(case))
    cures += suspicion.hints
    cures.append(case.ignore(columns, when="if not"))
    return warning(suspicion.code, columns, cause, cures)


def _advice_to_name_sides(case: Case) -> Cure:
    """Give the advice to list each side's columns, in the rules that this log's sides go by."""
    is_winner_first = case.two_sides and case.two_sides.winner_first
    roles = ("winner", "loser") if is_winner_first else ("player", "opponent")
    rules = {f"{role} column": "" for role in roles}
    name_them = SetRules(rules, to="each side's own columns, with ; between them")
    return Suggestion(name_them, when=_IF_SO)


def _advice_to_use(case: Case, column: Column, rule: str) -> Cure:
    """Give the advice to set `rule`, such as "score column", so that this column is read."""
    if rule == "results":  # a tick under this header stands for a draw
        return case.give_meaning(column.name, "draw", when=_IF_SO)
    # A result comes with all of its columns.
    for other_result in case.two_sides.passed_over if case.two_sides else ():
        if column in other_result.columns and rule in other_result.stated:
            rules = {
                name: as_rule_value(named) for name, named in other_result.stated.items() if named
            }
            return SetRules(rules, when=_IF_SO)
    # The columns that already tell games apart must stay in the rule game column.
    labels = case.shape.stated()[rule] if rule == "game column" else ()
    return SetRules({rule: as_rule_value([*labels, column])}, when=_IF_SO)


def columns_that_start_late(case: Case) -> Iterator[Problem]:
    """Warn of each column that was not used as its first rows are blank, but is filled later."""
    for column in case.tallies:
        if column in case.layout.columns or column.values:
            continue
        first = next(case.new_below_sample(column), None)
        if not first:
            continue
        if _is_explained(case, column) and plain(first.text) not in results.SIDE_MARKS:
            continue
        cause = (
            f"{column} was not used, as it is blank until row {first.row}, which has "
            f"{quoted(first.text)}."
        )
        cures = [
            Mend("rate the rows from there on as a second log", when="if it matters"),
            case.ignore([column], when="if not"),
        ]
        yield warning(Code.UNUSED_RESULT, [column], cause, cures, [first.row])


def _is_explained(case: Case, column: Column) -> bool:
    """Say whether a column's header, or a condition on it, shows that it holds no result."""
    is_known = (
        column.is_background_detail or column.is_status or column.has_word_for("length", "board")
    )
    return is_known or case.layout.is_filtered_on(column)
