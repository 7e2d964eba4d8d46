"""A list of players and their starting ratings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from elo_xl.cells.table import Row, Table, cell_at
from elo_xl.cells.vocabulary import cells, plain, spellings
from elo_xl.core.cures import Mend, Suggestion
from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.inputs.player_list.layout import FURTHER, ListLayout, detail_columns, find_layout
from elo_xl.inputs.player_list.rows import read_entrant
from elo_xl.values.header import words_for

__all__ = ["NOT_LEFT", "ListLayout", "is_total", "read_ratings", "unused_columns"]

# Under Has left, all the words for no that a league's formulas know.
NOT_LEFT = ("", *spellings("cell", "not left", "league"))
_FAR_FROM_ZERO = 500


def read_ratings(
    table: Table, problems: list[Problem], layout: ListLayout | None = None
) -> list[Entrant]:
    """Give the players in a list of players, with their starting ratings and other details.

    Warnings are added to `problems`, and a bad row is refused unless it is a line of totals. The
    `layout` is given for a league's Players sheet, and is otherwise guessed.
    """
    numbered = enumerate(table.rows, table.first_row)
    filled = {number: row for number, row in numbered if "".join(row).strip()}
    rows = list(filled.values())
    words_for_staying = set(NOT_LEFT)
    if layout is None:
        layout = find_layout(rows, problems)
        words_for_staying |= cells("not left", "no", "false")
    header = rows[layout.start - 1] if layout.start else None
    details = detail_columns(rows, layout)

    found: dict[str, Entrant] = {}
    for number, row in list(filled.items())[layout.start :]:
        texts = {role: cell_at(row, column) for role, column in layout.columns.items()}
        try:
            entrant = read_entrant(texts, table.is_csv, words_for_staying)
            if header and table.is_csv:
                _refuse_extra_cells(row, header)
            if entrant.name:
                _add_player(found, entrant, row, details)
        except InputError as fault:
            if not is_total(texts["name"]):
                raise _refusal_of_row(number, fault.problem) from None
    found.pop(names.BYE, None)

    listed = list(found.values())
    if table.assumed_encoding:
        listed_names = [entrant.name for entrant in listed]
        problems.append(of_code_page(listed_names, table.assumed_encoding, "list of players"))
    problems += _about_zeros(listed)
    return listed


def _refuse_extra_cells(row: Row, header: Row) -> None:
    if "".join(row[len(header) :]).strip():
        cure = Mend("remove the extra separator")
        raise InputError("the row has more cells than the header", cures=[cure])


def _refusal_of_row(number: int, problem: Problem) -> InputError:
    """Give a cell's problem as the refusal of the row `number` in the list of players.

    Its cures become mere hints, since rules for reading a log do not act on the list.
    """
    cures = [Suggestion(cure, when=cure.when) for cure in problem.cures]
    problem = replace(problem, code=Code.BAD_INPUT, cures=cures)
    return InputError.of(problem.at(f"starting ratings, row {number}"))


def _add_player(
    found: dict[str, Entrant], entrant: Entrant, row: Row, detail_columns: dict[str, int]
) -> None:
    """Add a player to `found`, by the key of the name, with the row's cells in `detail_columns`.

    A player who is listed twice keeps those cells of both rows, as "7A / 7B", but is refused if the
    rows differ in the rating or in anything else that acts.
    """
    key = names.key(entrant.name)
    first = found.setdefault(key, entrant)
    if replace(entrant, name=first.name) != first:
        what = "two ratings" if first.rating != entrant.rating else "different details"
        cause = f"{quoted(entrant.name)} is listed twice, with {what}"
        raise InputError(cause, cures=[Mend("keep one")])
    details = {}
    for title, column in detail_columns.items():
        texts = [first.details.get(title, ""), cell_at(row, column).strip()]
        different = dict.fromkeys(text for text in texts if text)
        details[title] = " / ".join(different)
    found[key] = replace(first, details=details)


def _about_zeros(listed: Sequence[Entrant]) -> Iterator[Problem]:
    """Warn where a rating of 0 is so far below the others that it may mean unrated."""
    at_zero = [quoted(entrant.name) for entrant in listed if entrant.rating == 0]
    other_ratings = [entrant.rating for entrant in listed if entrant.rating]
    if at_zero and min(other_ratings, default=0) > _FAR_FROM_ZERO:
        who = first_few(at_zero, ", ", 3)
        cause = f"In the list of players, {who} started at 0, far below the others."
        cure = Mend("leave the rating blank", when="if that means unrated")
        yield Problem(Code.GUESS, cause, cures=[cure])


def unused_columns(listed: Iterable[Entrant], by: str | None) -> Iterator[Problem]:
    """Give a notice of any columns in a list of players that had no effect.

    `by` is the value of the rule by, whose column is used. The notice lists the headers that act.
    """
    titles = dict.fromkeys(title for entrant in listed for title in entrant.details)
    used = {plain(by or ""), plain(SHOWN_AS)}
    unused = [quoted(title) for title in titles if plain(title) not in used]
    if unused:
        headers = ("player", "rating", *FURTHER, SHOWN_AS)
        acting = ", ".join(header.capitalize() for header in headers)
        text = (
            f"Not used in the list of players: {first_few(unused, ', ', 12)}. "
            f"The headers that act are {acting}."
        )
        yield Problem(Code.NOTE, text)


def is_total(name: str) -> bool:
    """Say whether a name is a line such as "Total: 12 players". Total Football may be a club."""
    totals = cells("total")
    if plain(name).rstrip(": ") in totals:
        return True
    words = set(re.findall(r"[^\W\d]+", plain(name)))
    other_words = words - words_for("people", "rating") - cells("grand")
    return bool(other_words) and other_words <= totals
