"""A round that `pair` wrote, as one of several logs.

Its columns are our own, so the rules that say how the other logs are read do not hold for it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from elo_xl.cells.table import Reopened, Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.moments import UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules
from elo_xl.inputs.source import LogSource, Source
from elo_xl.logs import Context, Reading
from elo_xl.values import results

SHEET = "Pairings"
_TOP_ROWS = 10  # searched for the header, which stands below a title
FORECAST_HEADERS = {"player rating", "opponent rating", "expected"}  # stale once it is played
_IN_EVERY_ROUND = {"board", "player", "opponent", *FORECAST_HEADERS}
_RULE_BY_HEADER = {
    "player": "player column",
    "opponent": "opponent column",
    "partner": "partner column",
    "opponent partner": "opponent partner column",
    "result": "score column",
    "date": "date column",
}
OUR_HEADERS = {*_IN_EVERY_ROUND, *_RULE_BY_HEADER, "note"}
# These rules go back to their defaults for a round.
_OF_OTHER_LOGS = ("order", "team separator", "side separator")


@dataclass(frozen=True)
class RoundReading(Reading):
    """The games of one round."""

    @property
    def moment(self) -> int:
        """When it was paired. A round that was saved as CSV does not say."""
        moments = [*self.games.moment, *(row.moment for row in self.unrated)]
        return min((moment for moment in moments if moment != UNDATED), default=UNDATED)


@dataclass(frozen=True)
class RoundSource(LogSource):
    """A sheet of pairings, with any results and further columns that were typed into it."""

    header_at: int = 0  # the header's position among the rows

    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        """Read the round's games by its own columns, whatever the rules say of the other logs."""
        rows = list(self.table.rows)
        sheet = _RoundSheet(rows[self.header_at], rows[self.header_at + 1 :])
        round_rules = sheet.rules_from(rules, self.table.first_row + self.header_at)
        log = LogSource(replace(self.table, rows=rows), self.sheet, self.problems)
        reading = log.read(round_rules, progress, context)
        reading = reading.saying(sheet.untested(rules))
        return RoundReading(**vars(reading))


def as_round(source: Source) -> Source:
    """Give a RoundSource if a log has the headers that `pair` writes, and otherwise the log.

    The top rows are read to find out, so the log's rows must be readable a second time.
    """
    if not isinstance(source, LogSource):
        return source
    rows = source.table.rows
    top = rows.peek(_TOP_ROWS) if isinstance(rows, Reopened) else islice(rows, _TOP_ROWS)
    for at, row in enumerate(top):
        if _IN_EVERY_ROUND.issubset(map(plain, row)):
            whole = replace(source.table, rows=list(rows))
            return RoundSource(whole, source.sheet, source.problems, header_at=at)
    return source


class _RoundSheet:
    """Chooses, from the rules of a job, those that hold for a round with these cells."""

    def __init__(self, titles: Row, rows: Sequence[Row]) -> None:
        self._columns = {plain(title): at for at, title in enumerate(titles) if plain(title)}
        self._added = self._columns.keys() - OUR_HEADERS  # the user's own headers
        # The headers that where and by may ask about. Our notes are not those of the log.
        self._testable = self._columns.keys() - {"note"}
        result_column = self._columns.get("result", len(titles))
        self._results = {plain(cell_at(row, result_column)) for row in rows}

    def rules_from(self, rules: Rules, header_row: int) -> Rules:
        """Give the job's rules, with those about the other logs replaced by the round's own."""
        values = {name: DEFAULTS.value(name) for name in _OF_OTHER_LOGS}
        values |= self._column_rules(rules)
        values["header row"] = str(header_row) if header_row else None
        values["where"] = self._where(rules)
        values["by"] = rules.by if plain(rules.by or "") in self._testable else None
        values["results"] = self._result_meanings(rules)
        if self._results <= results.WORDS.keys():
            values["best score"] = None  # 1-0 is a win, even where the fewest points win
        if not self._has_column_of("season", values):
            values["season regression"] = DEFAULTS.season_regression
            values["season column"] = None
        if rules.period == "column" and not self._has_column_of("period", values):
            values["period"] = DEFAULTS.period  # nobody plays twice in a round
        return rules.with_values(values)

    def _column_rules(self, rules: Rules) -> dict[str, str | None]:
        """Give the rules that name columns, as "player column", with the round's own headers.

        A column that the job's `rules` name is kept only if the user added it to the round.
        """
        values: dict[str, str | None] = {}
        for name, rule in RULES.items():
            if rule.names_columns:
                titles = (rules.value(name) or "").split(";")
                added = [title for title in titles if plain(title) in self._added]
                values[name] = ";".join(added) or None
        if plain(rules.k_column or "") == "none":
            values["k column"] = "none"
        for title, name in _RULE_BY_HEADER.items():
            if title in self._columns and not values[name]:
                values[name] = title
        return values

    def _has_column_of(self, role: str, values: Mapping[str, object]) -> bool:
        """Say whether the round has a column for a role such as "season", by rule or by header."""
        return bool(values[f"{role} column"]) or role in self._added

    def _where(self, rules: Rules) -> str | None:
        """Give the rule where with only its conditions on columns that the round has, or None."""
        kept = []
        for title, must_differ, value in rules.conditions:
            if plain(title) in self._testable:
                sign = "!=" if must_differ else "="
                kept.append(f"{title}{sign}{value}")
        return ";".join(kept) or None

    def _result_meanings(self, rules: Rules) -> tuple[str, ...]:
        """Give the parts of the rule results, as "V=win", whose words the round's results use.

        A meaning for blank cells is dropped, since a blank result in a round is a game to come.
        """
        kept = []
        for meaning in rules.results:
            word = plain(meaning.rpartition("=")[0])
            if word != results.BLANK_WORD and any(word in cell for cell in self._results):
                kept.append(meaning)
        return tuple(kept)

    def untested(self, rules: Rules) -> Iterator[Problem]:
        """Give a notice for each value that the rule where asks of a column that the round lacks.

        All the round's games count, as if they had that value.
        """
        for title, must_differ, value in rules.conditions:
            if not must_differ and plain(title) not in self._testable:
                text = f"The round was taken to have {quoted(value)} under {quoted(title)}."
                yield Problem(Code.NOTE, text)


def conditions_to_carry(rules: Rules) -> dict[str, str]:
    """Give the extra columns, as header and value, that make a new round meet the rule where.

    Under where Sport=Chess, it is {"Sport": "Chess"}.
    """
    return {
        names.tidy(title): value
        for title, must_differ, value in rules.conditions
        if not must_differ and plain(title) not in OUR_HEADERS
    }


def is_untested(part: Reading) -> bool:
    """Say whether a log is a round from `pair` with no column that the rule where asks about."""
    was_tested = bool(part.layout and part.layout.rules.where)
    return isinstance(part, RoundReading) and not was_tested
