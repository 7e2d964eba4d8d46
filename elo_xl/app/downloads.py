"""The files that need no result: a league, the calculator, and the rules."""

import io
from collections.abc import Sequence
from dataclasses import replace

from elo_xl.app.protocol import Given, LeagueWishes
from elo_xl.core.problems import InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import RULES, read_values, used_in
from elo_xl.core.rules.rule import Topic, Use
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs.job import Job
from elo_xl.output.text import write_csv

Made = tuple[bytes, Sequence[Problem | str], Sequence[Problem | str]]  # with notices and warnings
_CARRIED = (
    "The ratings carried over are those of the league itself, and not those on the screen: your "
    "rules and list of players act from the new season on. To carry over the screen's, download "
    "the league repaired, and start the new season from that."
)
_OF_ONE_EVENING = ("present", "absent")


def league(job: Job, wishes: LeagueWishes, title: str) -> Made:
    from elo_xl.workbook.league.writing import Wishes, write_league

    room, is_new = wishes.get("capacity", "").strip(), wishes.get("new_season", False)
    if room and not (room.isascii() and room.isdecimal() and len(room) < 10):
        raise InputError(f"Room for games is {quoted(room)}; it must be a whole number, as 5000")
    typed = [("season regression", share := wishes.get("regression", ""))] * is_new
    if not or_none_if_refused(read_values, [("k", "1"), *typed]):
        raise InputError(f"the pull is {quoted(share)}; it must be a share, such as 25%")
    written = write_league(
        replace(job, rules=[*job.rules[:-1], typed]),
        Wishes(int(room) if room else None, wishes.get("doubles", False), is_new, title),
        stream := io.BytesIO(),
    )
    notices: list[Problem | str] = [f"It has {written.room}.", written.status, *written.notices]
    is_changed = job.ratings or any(
        RULES[name].topic is not Topic.TABLE for name in job.given.keys() & {*used_in(Use.SETTINGS)}
    )
    warnings = [_CARRIED] if is_new and is_changed else []
    return stream.getvalue(), notices, [*warnings, *written.warnings]


def calculator() -> Made:
    from elo_xl.workbook.template import build
    from elo_xl.xlsx.save import save

    save(build(), stream := io.BytesIO())
    return stream.getvalue(), [], []


def rules_file(rules: Given, settings: dict[str, str]) -> Made:
    """As `--rules` reads it. It needs one rule, so K is always there."""
    chosen = {"k": "32", **settings, **rules}
    kept = {n: v for n, v in chosen.items() if n in RULES and n not in _OF_ONE_EVENING}
    read_values(pairs := pairs_from(kept))
    columns = [Column(title, Format.TEXT) for title in ("rule", "value", "meaning")]
    rows = [(name, value, RULES[name].meaning) for name, value in pairs]
    write_csv(Table("Rules", columns, rows), text := io.StringIO())
    options = [f"The {name} is no rule, and is not in it." for name in rules.keys() - RULES.keys()]
    return text.getvalue().encode("utf-8-sig"), options, []
