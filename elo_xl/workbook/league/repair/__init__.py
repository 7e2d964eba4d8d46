"""Repairing a league: the organiser's own file, with our calculated sheets grafted into it."""

import io
from typing import BinaryIO

from elo_xl.core.problems import Code, Problem
from elo_xl.files.workbooks import damage_explained
from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.repair import graft, losses, typed_sheets
from elo_xl.workbook.league.repair.pairing import Pairing
from elo_xl.xlsx.package.parts import Package
from elo_xl.xlsx.package.shared import Shared
from elo_xl.xlsx.save import save
from elo_xl.xlsx.sheet import Book

_MADE_ANEW = "Our calculated sheets, such as Poster, have new widths, formats and print settings."


def save_league(book: Book, contents: Contents, stream: BinaryIO) -> list[Problem]:
    """Gives the notices and the warnings about what became of an older file."""
    if contents.origin is None:
        save(book, stream)
        return []
    save(book, draft := io.BytesIO())
    with damage_explained():
        pair = Pairing(
            Package(contents.origin.book.data), Package(draft.getvalue()), book, contents
        )
        notices = [*pair.settle_names(), _MADE_ANEW]
        shared = Shared(pair.own, pair.fresh)
        kept = [role for role in TYPED if role in pair.present]
        warnings = [text for role in kept for text in typed_sheets.renew(pair, shared, role)]
        warnings += [*losses.of_sheets(pair), *losses.of_formulas(pair), *graft.tidy(pair)]
        for role in book.sheets:
            if role not in kept:
                graft.replace_sheet(pair, shared, role)
        graft.replace_names(pair)
    pair.own.write(stream)
    return [Problem(Code.NOTE, text) for text in notices] + [
        Problem(Code.LEAGUE_PART, text) for text in dict.fromkeys(warnings)
    ]
