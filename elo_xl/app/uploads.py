"""The files that were dropped: told apart as logs, a list of players, or rules."""

from collections.abc import Sequence
from itertools import islice

from elo_xl import files
from elo_xl.app.protocol import MOST_BYTES, File, Given, Kind, Sorted
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.core.rules import DEFAULTS, RULES
from elo_xl.core.rules.rule import plain_name
from elo_xl.files.held import Held, each_named
from elo_xl.inputs.rule_files import pairs_in_file, takes_a_list
from elo_xl.jobs.job import players_in
from elo_xl.logs import find_layout
from elo_xl.values.header import Header, is_name
from elo_xl.values.side_cells import sides_in

TOO_LARGE = (
    f"This is more than the {MOST_BYTES // 1_000_000} MB that a browser can work on. The command "
    "elo-xl takes logs of up to 2 GB; its manual says how to set it up."
)
_SMALL, _TOP_ROWS = 200_000, 200  # a list of players or of rules is no larger


def named(uploads: Sequence[File]) -> list[Held]:
    if sum(len(each["data"]) for each in uploads) > MOST_BYTES:
        raise InputError(TOO_LARGE)
    for each in (each for each in uploads if files.is_parquet(each["data"])):
        raise InputError(f"{each['name']} is Parquet, which only the command reads; save it as CSV")
    return each_named([Held(each["name"] or "log", each["data"]) for each in uploads])


def told_apart(uploads: Sequence[File], paths: Sequence[str]) -> Sorted:
    kinds = [each.get("kind") or _kind_of(path) for each, path in zip(uploads, paths, strict=True)]
    logs, lists, of_rules = (
        [path for path, its in zip(paths, kinds, strict=True) if its == kind]
        for kind in ("games", "players", "rules")
    )
    return Sorted(logs, lists, of_rules, kinds)


def as_given(pairs: Sequence[tuple[str, str]]) -> Given:
    """Give the rules of a file as the form holds them, with one value for each."""
    found: dict[str, str] = {}
    for written, value in ((name, value) for name, value in pairs if value.strip()):
        name = plain_name(written)
        found[name] = f"{found[name]};{value}" if RULES[name].adds_up and name in found else value
    return {**found}


def _kind_of(path: str) -> Kind:
    """Anything unclear is a log, since then the reader says what is amiss."""
    if len(files.read_bytes(path)) > _SMALL:
        return "games"
    opened = or_none_if_refused(files.first_table, path, None, ("players", "ratings"))
    if not opened or (opened[1] and opened[1].visible[1:] and "Rules" not in opened[1].visible):
        return "games"
    rows = or_none_if_refused(lambda: [*islice(filter(any, opened[0].rows), _TOP_ROWS)]) or []
    has_lists = any(takes_a_list(plain_name(row[0])) for row in rows)
    is_narrow = max(map(len, rows), default=0) <= 3
    named = sum(plain_name(row[0]) in RULES for row in rows) if is_narrow or has_lists else 0
    if named * 2 >= len(rows) > 0 or (
        opened[1] and or_none_if_refused(pairs_in_file, path, None, [])
    ):
        return "rules"
    if not rows[1:] or (opened[1] and opened[1].visible[1:]):
        return "games"
    layout = or_none_if_refused(find_layout, rows, DEFAULTS)
    if layout and not layout.shape.is_roster:
        return "games"
    if len(sides_in("".join(rows[-1]), None)) > 1 and len(rows[0]) == 1:
        return "games"  # fixtures such as "Ann v Ben", and no list of names
    heads_names = any(words and is_name(words) for words in (Header(c).words for c in rows[0]))
    listed = (
        or_none_if_refused(players_in, path, None, []) if heads_names or len(rows[0]) == 1 else None
    )
    return "players" if listed and len(listed) >= len(rows) - 1 else "games"
