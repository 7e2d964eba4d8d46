"""The files that were dropped: held in memory, and told apart as logs, players or rules."""

from collections.abc import Sequence
from itertools import islice

from elo_xl import files
from elo_xl.app.protocol.parts import FileKind, FormRules, InputFile
from elo_xl.cells.table import Row, Table, cell_at
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.core.rules import DEFAULTS, RULES
from elo_xl.core.rules.rule import plain_name
from elo_xl.files.held import Held, each_named
from elo_xl.inputs.rule_files import pairs_in_file, takes_a_list
from elo_xl.jobs.job import players_in
from elo_xl.logs import find_layout
from elo_xl.values.header import Header, is_name, pairs_in, words_for
from elo_xl.values.side_cells import sides_in

MOST_BYTES = 50_000_000
TOO_LARGE = (
    f"This is more than the {MOST_BYTES // 1_000_000} MB that a browser can work on. The command "
    "elo-xl takes logs of up to 2 GB; its manual says how to set it up."
)
_LARGEST_LIST = 200_000  # bytes; a list of players or of rules is no larger
_TOP_ROWS = 200
_WIDEST_RULES = 3  # a rule, its value and its meaning


def held_in_memory(uploads: Sequence[InputFile]) -> list[Held]:
    """Give each uploaded file as a path that carries its bytes, under a name that no other has.

    Refuse a Parquet file, and files that are together too large for a browser.
    """
    if sum(len(upload["data"]) for upload in uploads) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    for upload in uploads:
        if files.is_parquet(upload["data"]):
            cause = f"{upload['name']} is Parquet, which only the command reads"
            raise InputError(cause, cures=[Mend("save it as CSV")])
    return each_named([Held(upload["name"] or "log", upload["data"]) for upload in uploads])


def as_form_rules(pairs: Sequence[tuple[str, str]]) -> FormRules:
    """Turn the (name, value) rows of a file of rules into a dictionary, without the blanks.

    Of a rule that is given twice the last value wins, unless it is a list: then ; joins them.
    """
    rules: FormRules = {}
    for written_name, value in pairs:
        if not value.strip():
            continue
        name = plain_name(written_name)
        if RULES[name].adds_up and name in rules:
            rules[name] = f"{rules[name]};{value}"
        else:
            rules[name] = value
    return rules


def kind_of(path: str) -> FileKind:
    """Guess whether a file holds "games", "players" or "rules".

    Anything unclear counts as games, since reading it as those will tell the user what is amiss.
    """
    if len(files.read_bytes(path)) > _LARGEST_LIST:
        return "games"
    opened = or_none_if_refused(files.first_table, path, None, ("players", "ratings"))
    if not opened:
        return "games"
    table, book = opened
    sheets = book.visible if book else []
    has_several_sheets = len(sheets) > 1
    if has_several_sheets and "Rules" not in sheets:
        return "games"

    rows = or_none_if_refused(_top_rows, table) or []
    if table.made_rows or files.crosstable_heading(rows):
        return "games"
    if _mostly_name_rules(rows):
        return "rules"
    if book and or_none_if_refused(pairs_in_file, path, None, []):
        return "rules"
    if not has_several_sheets and _is_list_of_players(path, rows):
        return "players"
    return "games"


def _top_rows(table: Table) -> list[Row]:
    filled = (row for row in table.rows if any(row))
    return list(islice(filled, _TOP_ROWS))


def _mostly_name_rules(rows: Sequence[Row]) -> bool:
    """Say whether at least half of the rows start with the name of a rule."""
    if not rows:
        return False
    names = [plain_name(row[0]) for row in rows]
    is_narrow = max(len(row) for row in rows) <= _WIDEST_RULES
    # Only a list of values makes a table of rules wider.
    if not is_narrow and not any(takes_a_list(name) for name in names):
        return False
    return 2 * sum(name in RULES for name in names) >= len(rows)


def _is_list_of_players(path: str, rows: list[Row]) -> bool:
    """Say whether a file, whose top rows these are, has a player in each row and no games."""
    if len(rows) < 2 or _has_signs_of_games(rows):
        return False
    layout = or_none_if_refused(find_layout, rows, DEFAULTS)
    if layout and not layout.shape.is_roster:
        return False
    has_one_column = len(rows[0]) == 1
    if has_one_column and len(sides_in("".join(rows[-1]), None)) > 1:
        return False  # fixtures such as "Ann v Ben"
    if not has_one_column and not any(_heads_names(cell) for cell in rows[0]):
        return False
    players = or_none_if_refused(players_in, path, None, []) or []
    return len(players) >= len(rows) - 1


def _has_signs_of_games(rows: Sequence[Row]) -> bool:
    """Say whether a file's top rows have a column for a result, or the names of a second side.

    Such a file is a log even if it cannot yet be read. A table of standings has only figures under
    Won or Against, so those are no sign.
    """
    titles, *body = rows
    headers = [Header(title) for title in titles]
    if any(map(_heads_a_result, headers)):
        return True
    of_words = [header for at, header in enumerate(headers) if _has_letters(body, at)]
    has_two_sides = any(is_name(pair.stem) for pair in pairs_in(of_words))
    return has_two_sides or any(map(_heads_opponents, of_words))


def _has_letters(rows: Sequence[Row], at: int) -> bool:
    """Say whether the column at this position has a letter in any of the rows."""
    return any(letter.isalpha() for row in rows for letter in cell_at(row, at))


def _heads_a_result(header: Header) -> bool:
    """Say whether a header is like Result, Who won or Their score, but not Points against."""
    if header.means("result", "winner"):
        return True
    is_theirs = header.has_word_for("theirs") and "against" not in header.words
    return is_theirs and header.has_word_for("points", "goals")


def _heads_opponents(header: Header) -> bool:
    """Say whether a header is like Opponent 2 or Your opponent, but not Last opponent."""
    words = header.numbered.stem
    return header.has_word_for("against") and is_name(words - words_for("mine"), "against")


def _heads_names(cell: str) -> bool:
    """Say whether a cell is a header for a column of names, such as "Player"."""
    words = Header(cell).words
    return bool(words) and is_name(words)
