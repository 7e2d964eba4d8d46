"""A list of players and their starting ratings."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, cast

from elo_xl.cells.addresses import letter
from elo_xl.cells.table import Row, Table, cell_at, refuse_broken
from elo_xl.cells.vocabulary import cells, plain, spellings, unaccented
from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.core.rules.rule_values import COUNT, RATING
from elo_xl.core.tables.rows import Standing
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.files.code_pages import AssumedCodePage
from elo_xl.values.column import Column, is_number
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import Header, is_name, kind
from elo_xl.values.non_names import refuse_list

_GROUPED_OR_DECIMAL = re.compile(r"\s*\d[.,]\d{3}\s*")  # 1.500 is 1500 in much of Europe
_THOUSANDS_MARK = re.compile(r"(?<=\d)([\s'’](?=\d{3}\b)|,(?=\d{3}\.)|\.(?=\d{3},))")
_LIKE_A_RATING = re.compile(r"[^\d@]*[1-9][.,\s']?\d{2,3}([.,-]\d{1,3})?[^\d@]*|#.*")
_ALIASES, _EARLIER, _HAS_LEFT = _FURTHER = ("also known as", "earlier games", "has left")
NOT_LEFT = ("", *spellings("cell", "not left", "league"))  # all that a league's formulas know
_TITLE_ROWS, _FAR_FROM_ZERO = 50, 500


class ListLayout(NamedTuple):
    start: int  # among the filled rows
    columns: Mapping[str, int]  # of the name, the rating and the further facts


def read_ratings(
    table: Table, problems: list[Problem], layout: ListLayout | None = None
) -> list[Entrant]:
    rows = {n: row for n, row in enumerate(table.rows, table.first_row) if "".join(row).strip()}
    filled = [*rows.values()]
    start, columns = layout or _layout(filled, problems)
    others = _other_columns(filled[start - 1 :], columns.values()) if start else {}
    found: dict[str, Entrant] = {}
    stays = {*NOT_LEFT, *(() if layout else cells("not left", "no", "false"))}
    for number, row in [*rows.items()][start:]:
        texts = {role: cell_at(row, at) for role, at in columns.items()}
        try:
            entrant = _entrant(texts, table.is_csv, stays)
            if start and table.is_csv and "".join(row[len(filled[start - 1]) :]).strip():
                raise InputError(
                    "the row has more cells than the header; remove the extra separator"
                )
            if entrant.name:
                first = found.setdefault(key := names.key(entrant.name), entrant)
                _refuse_twice(first, entrant)
                found[key] = _with_details(first, row, others)
        except InputError as fault:
            if not is_total(texts["name"]):
                raise InputError(f"starting ratings, row {number}: {fault}") from None
    found.pop(names.BYE, None)
    problems += _doubts([*found.values()], table.assumed_encoding)
    return list(found.values())


def _doubts(listed: list[Entrant], assumed_encoding: AssumedCodePage | None) -> Iterator[Problem]:
    if assumed_encoding:
        yield of_code_page([each.name for each in listed], assumed_encoding, "list of players")
    at_zero = [quoted(each.name) for each in listed if each.rating == 0]
    if at_zero and min((each.rating for each in listed if each.rating), default=0) > _FAR_FROM_ZERO:
        text = f"In the list of players, {first_few(at_zero, ', ', 3)} started at 0, far below the "
        yield Problem(Code.GUESS, f"{text}others. If that means unrated, leave the rating blank.")


def unused_columns(listed: Iterable[Entrant], by: str | None) -> Iterator[Problem]:
    """Name the columns of a list of players that had no effect, beside the headers that would."""
    titles = dict.fromkeys(title for each in listed for title in each.details)
    used = plain(by or ""), plain(SHOWN_AS)
    unused = [quoted(title) for title in titles if plain(title) not in used]
    if unused:
        headers = ("player", "rating", *_FURTHER, SHOWN_AS)
        acting = ", ".join(header.capitalize() for header in headers)
        text = (
            f"Not used in the list of players: {first_few(unused, ', ', 12)}. "
            f"The headers that act are {acting}."
        )
        yield Problem(Code.NOTE, text)


def _header_row(rows: list[Row]) -> int | None:
    """The first with a rating or a further fact, or else the first widest with names."""
    ranked, widest = [], max(map(len, rows), default=0)
    for at, row in enumerate(rows[:_TITLE_ROWS]):
        headers = [*map(Header, row)]
        has_names = any(map(_heads_names, headers)) and not any(map(is_number, row))
        has_rating = has_names and any(header.has("rating") for header in headers)
        if has_rating or any(names.key(cell) in _FURTHER for cell in row):
            return at
        ranked += [(len(row) < widest, at)] * has_names
    return min(ranked)[1] if ranked else None


def _layout(rows: list[Row], problems: list[Problem]) -> ListLayout:
    if (at := _header_row(rows)) is not None:
        return ListLayout(
            at + 1, _under_headers(HeadedColumns(rows[at], rows[at + 1 :]).all, problems)
        )
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()}) or [0]
    if len(used) > 2:
        cause = "the starting ratings need two columns, a name and a rating"
        raise InputError(f"{cause}; if there are more, head those two Player and Rating")
    columns = dict(zip(("name", "rating"), used, strict=False))
    for at, row in enumerate(rows if used[1:] else ()):
        if cell := "".join(row[used[1] :]).strip():
            # A header in words that we do not know, or the one that pandas gives a list.
            is_header = not re.search(r"^#|\d", cell) or [*map(str.strip, row)] == ["", "0"]
            return ListLayout((at + 1) * (is_header and at + 1 < len(rows)), columns)
    return ListLayout(0, columns)


def _heads_names(header: Header) -> bool:
    return bool(header.words) and is_name(header.words, "competitors", "roll")


def _heads_ratings(header: Header) -> bool:
    return header.has("rating") and not header.has("change") and not {*"+±Δ"} & {*header.header}


def _under_headers(columns: list[Column], problems: list[Problem]) -> dict[str, int]:
    found: dict[str, Column] = {}
    for column in (column for column in columns if names.key(column.header) in _FURTHER):
        if found.setdefault(names.key(column.header), column) is not column:
            raise InputError(f"the list of players has two columns {column}; keep one")
    rest = [c for c in columns if c not in found.values() and (c.header or c.values)]
    rated = [c for c in rest if c.words == ("rating",) and _heads_ratings(c)]
    rated = rated or [*filter(_heads_ratings, rest)]
    rest = sorted((c for c in rest if c not in rated), key=lambda column: not _heads_names(column))
    if not rest:
        raise InputError("the list of players has no names; add a column headed Player")
    rated = rated or _guessed(rest[1:], is_pair=len(rest) == 2 and not found, problems=problems)
    if rated[1:]:
        raise _unclear(rated[1])
    found |= zip(("name", "rating"), [rest[0], *rated], strict=False)
    return {role: column.index for role, column in found.items()}


def _guessed(others: list[Column], is_pair: bool, problems: list[Problem]) -> list[Column]:
    """Beside a name alone, numbers are ratings, unless their header is a known one."""
    for column in others:
        if column.has("rating"):
            raise InputError(
                f"in the starting ratings, {column} is not a rating; add a column headed Rating"
            )
        look_so = any(map(_LIKE_A_RATING.fullmatch, column.values))
        is_detail = column.has("detail") or (column.has("rating or detail") and not look_so)
        if is_detail or column.has("year", "id", "number"):
            continue
        if not is_pair and column.mostly(_LIKE_A_RATING.fullmatch):
            raise _unclear(column)
        if is_pair and (look_so or any(map(is_number, column.values))):
            text = f"In the list of players, {column} was read as the starting ratings. Head it "
            text += "Rating if that is right; if not, add an empty column Rating."
            problems += [Problem(Code.NOTE if look_so else Code.GUESS, text)] * bool(column.header)
            return [column]
    return []


def _unclear(column: Column) -> InputError:
    cure = "head one column Rating, even if it stays blank, and no other like it"
    return InputError(f"in the list of players, {column} may hold the starting ratings; {cure}")


def _other_columns(rows: list[Row], read: Collection[int]) -> dict[str, int]:
    """By a header that no other has. A leaderboard of ours has nothing of the player's own."""
    columns = HeadedColumns(rows[0], rows[1:]).all
    is_ours = {*Standing._fields} <= {column.header.lower() for column in columns}
    found: dict[str, int] = {}
    for each in (c for c in columns if c.index not in read and (c.header or any(c.cells))):
        is_clear = each.header and names.key(each.header) not in map(names.key, found)
        if not (is_ours and each.header.lower() in Standing._fields):
            lettered = f"{each.header or 'Column'} {letter(each.index)}"
            found[each.header if is_clear else lettered] = each.index
    return found


def _with_details(entrant: Entrant, row: Row, columns: dict[str, int]) -> Entrant:
    """A player who is listed twice keeps what both rows say."""
    details = {}
    for title, at in columns.items():
        texts = (entrant.details.get(title, ""), cell_at(row, at).strip())
        details[title] = " / ".join(dict.fromkeys(filter(None, texts)))
    return replace(entrant, details=details)


def is_total(name: str) -> bool:
    """Such as "Total: 12 players". A club may be called Total Football."""
    words = {*re.findall(r"[^\W\d]+", plain(name))} - kind("people", "rating") - cells("grand")
    return plain(name).rstrip(": ") in cells("total") or (bool(words) and words <= cells("total"))


def _entrant(texts: dict[str, str], is_csv: bool, stays: Collection[str]) -> Entrant:
    def name_in(text: str) -> str:
        return names.unescaped(names.tidy(text)) if is_csv else names.tidy(text)

    for text in texts.values():
        refuse_broken(text)
    refuse_list(texts["name"])
    refuse_list(texts.get(_ALIASES, ""))
    name, rating = name_in(texts["name"]), _rating(texts.get("rating", ""))
    aliases = tuple(filter(None, map(name_in, texts.get(_ALIASES, "").split(";"))))
    if names.BYE in map(names.key, aliases):
        raise InputError("BYE marks a bye, so it cannot be another name; take it out")
    earlier = texts.get(_EARLIER, "").strip()
    try:
        games = cast(int, COUNT.read(earlier)) if earlier else 0
    except InputError as needed:
        raise InputError(f"Earlier games is {quoted(earlier)}; it must be {needed}") from None
    has_left = unaccented(names.key(texts.get(_HAS_LEFT, ""))) not in stays
    if not name and (rating is not None or aliases or games or has_left):
        what = "row has no name" if rating is None else "rating has no name beside it"
        raise InputError(f"the {what}; type one")
    return Entrant(name, rating, aliases, games, has_left)


def _refuse_twice(first: Entrant, again: Entrant) -> None:
    if replace(again, name=first.name) != first:
        what = "two ratings" if first.rating != again.rating else "different details"
        raise InputError(f"{quoted(again.name)} is listed twice, with {what}; keep one")


def _rating(text: str) -> float | None:
    refuse_broken(text)
    if _GROUPED_OR_DECIMAL.fullmatch(text):
        raise InputError(f"the rating {quoted(text)} can be read in two ways; write it like 1500")
    try:
        return cast(float, RATING.read(_THOUSANDS_MARK.sub("", text))) if text.strip() else None
    except InputError as needed:
        cure = "If it is no rating, head the column of whole names Player"
        raise InputError(f"the rating is {quoted(text)}; it must be {needed}. {cure}") from None
