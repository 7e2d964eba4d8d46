"""What our sheets and defined names are called in the organiser's file, where theirs clash.

Ours give way, so that none of the organiser's formulas has to change.
"""

from itertools import chain, count

from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.workbook.league.repair.book_pair import BookPair, global_names
from elo_xl.xlsx.package.parts import WORKBOOK, Element, Package
from elo_xl.xlsx.package.renaming import rename
from elo_xl.xlsx.package.tree import parsed

_OUR_SUFFIX = "_league"


def settle_names(pair: BookPair) -> list[Problem]:
    """Choose names for our sheets and defined names that the organiser's file does not use.

    The sheets' names go into `pair.new_sheets`, and the fresh league is renamed to match. An old
    Games or Players whose headers have moved is set aside under another name. Give the notices for
    the organiser.
    """
    notices = [_set_aside(pair, role) for role in pair.contents.moved_sheets]
    for role in pair.book.sheets:
        name = pair.old_sheets.get(role) or _free_sheet_name(pair.old, role, "league")
        pair.new_sheets[role] = name
        if role not in pair.old_sheets and name != role:
            text = f"You have a sheet {quoted(role)}, so the league's is {quoted(name)}."
            notices.append(Problem(Code.NOTE, text))
    taken = _organisers_names(pair)
    wanted = [name.get("name") for name in global_names(pair.fresh)]
    suffixed = {name: name + _OUR_SUFFIX for name in wanted if name.lower() in taken}
    rename(pair.fresh, pair.new_sheets, suffixed)
    return notices


def _set_aside(pair: BookPair, role: str) -> Problem:
    """Rename the old Games or Players, whose headers have moved, and give the notice of that.

    A new sheet then takes its place, since cells cannot be moved back under the formulas, tables
    and comments that point at them.
    """
    old_name = pair.old_sheets.pop(role)
    new_name = _free_sheet_name(pair.old, role, "old")
    rename(pair.old, {old_name: new_name}, {})
    text = (
        f"The headers of {role} had moved, so it was made anew from its values. Your sheet "
        f"is now {quoted(new_name)}; your formulas still read it, and the league does not."
    )
    return Problem(Code.NOTE, text)


def _free_sheet_name(package: Package, role: str, word: str) -> str:
    """Give a name that no sheet of the file has.

    For the `role` Games and the `word` old, it is the first free one of Games, Games (old), Games
    (old 2) and so on.
    """
    taken = {name.lower() for name in package.sheets}
    numbered = (f"{role} ({word} {number})" for number in count(2))
    candidates = chain([role, f"{role} ({word})"], numbered)
    return next(name for name in candidates if name.lower() not in taken)


def _organisers_names(pair: BookPair) -> set[str]:
    """Give the organiser's own defined names and the names of their tables, in lower case."""
    found = [name.get("name") for name in global_names(pair.old) if not _was_ours(pair, name)]
    for kind, part in pair.old.reached(WORKBOOK):
        if kind == "table":
            table = parsed(pair.old.read(part))
            found.append(table.get("displayName", ""))
    return {name.lower() for name in found}


def _was_ours(pair: BookPair, defined_name: Element) -> bool:
    """Say whether a name in the old file is ours, supposing that a fresh league has it too."""
    # If an earlier repair gave ours a suffix, the plain name is the organiser's.
    has_given_way = defined_name.get("name") + _OUR_SUFFIX in pair.origin.defined
    if has_given_way:
        return False
    if not pair.old_traits.names_only_workings:
        return True
    is_broken = "#REF!" in (defined_name.text or "")
    return is_broken or pair.points_at_workings(defined_name)
