"""Finding the one sheet of a workbook that holds games, where the user named none."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from elo_xl import files
from elo_xl.cells.table import Table
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import ChooseShape, Cure, SetRule
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import Rules
from elo_xl.files.workbooks import Workbook
from elo_xl.inputs.source import LogSource
from elo_xl.logs import find_layout, is_square_table

_MOST_FAULTS_SHOWN = 5


def only_log_in(book: Workbook, rules: Rules) -> LogSource:
    """Give the only visible sheet that can be read as a log. Refuse if there are more, or none."""
    if len(book.visible) == 1:
        [sheet] = book.visible
        return LogSource(files.as_log(_table_in_memory(book, sheet)), sheet)

    tables: dict[str, Table] = {}  # of the sheets that can be read
    player_lists: list[str] = []  # those of them that look more like a list of players
    crosstables: dict[str, Table] = {}
    faults: dict[str, Problem] = {}
    for sheet in book.visible:
        table = _table_in_memory(book, sheet)
        if not any(any(row) for row in table.rows):
            continue
        if files.crosstable_heading(list(table.rows)):
            crosstables[sheet] = table
            continue
        try:
            if _is_player_list(table, rules):
                player_lists.append(sheet)
            tables[sheet] = table
        except InputError as fault:
            faults[sheet] = fault.problem.at(f"On {quoted(sheet)}")

    # A crosstable beside a log only shows the log's games again.
    if crosstables and len(tables) == len(player_lists):
        tables = crosstables
        player_lists = []
    if len(tables) > 1:
        sheets = ", ".join(quoted(sheet) for sheet in tables)
        raise InputError(
            "several sheets hold games", cures=[SetRule("sheet", to=f"one of {sheets}")]
        )
    # Beside a list of players, the sheet that cannot be read is more likely to be the log.
    if not tables or (player_lists and faults):
        raise _no_sheet_of_games(list(faults.values()), player_lists)
    sheet, table = tables.popitem()
    return LogSource(files.as_log(table), sheet, _doubts_about(sheet, faults))


def _table_in_memory(book: Workbook, sheet: str) -> Table:
    table = book.table(sheet)
    return replace(table, rows=list(table.rows))


def _is_player_list(table: Table, rules: Rules) -> bool:
    """Say whether a sheet looks like a list of players. Refuse it if it cannot be read as a log."""
    if is_square_table(table, rules):
        return False
    # The rule header row counts blank rows too.
    rows = table.rows if rules.header_row else (row for row in table.rows if any(row))
    return find_layout(rows, rules).shape.is_roster


def _no_sheet_of_games(faults: Sequence[Problem], player_lists: Sequence[str]) -> InputError:
    """Give the refusal of a workbook with no sheet of games, saying what is wrong with each.

    `faults` are those of the sheets that cannot be read, and `player_lists` names the sheets that
    look like lists of players.
    """
    reasons = list(faults)
    for sheet in player_lists:
        reasons.append(Problem(Code.NO_SHAPE, f"{quoted(sheet)} looks like a list of players"))
    parts = [Problem(Code.BAD_INPUT, "no sheet holds games that can be read")]
    cures: list[Cure] = [SetRule("sheet", to="the sheet of games")]
    for reason in reasons[:_MOST_FAULTS_SHOWN]:
        # The list of shapes is long, so it is given once, at the end.
        other_cures = [cure for cure in reason.cures if not isinstance(cure, ChooseShape)]
        parts.append(replace(reason, cures=other_cures))
        if len(other_cures) < len(reason.cures) and ChooseShape() not in cures:
            cures.append(ChooseShape())
    return InputError.of(Problem(Code.BAD_INPUT, "", parts=parts, cures=cures))


def _doubts_about(chosen: str, faults: Mapping[str, Problem]) -> tuple[Problem, ...]:
    """Warn where a sheet that cannot be read is named like a log, and the chosen one is not."""
    likelier = [sheet for sheet in faults if _is_named_like_a_log(sheet)]
    if not likelier or _is_named_like_a_log(chosen):
        return ()
    sheet = likelier[0]
    warning = Problem(
        Code.GUESS,
        f"The sheet {quoted(chosen)} was rated, since {quoted(sheet)} cannot be read.",
        cures=[SetRule("sheet", chosen, to="the one that you mean")],
        evidence=f"On {quoted(sheet)}: {_first_cause(faults[sheet])}",
    )
    return (warning,)


def _is_named_like_a_log(sheet: str) -> bool:
    words = re.findall(r"\w+", plain(sheet))
    return not cells("sheet of games").isdisjoint(words)


def _first_cause(fault: Problem) -> str:
    """Give a problem's cause or, if it lists bad rows, the first of those."""
    first = fault.parts[0] if fault.parts else replace(fault, places=())
    return ": ".join([*first.places, first.cause]).removesuffix(".") + "."
