"""A second result in a row of Games, which is not read: `league.copies` as formulas."""

from elo_xl.core.problems import quoted
from elo_xl.league_format import copies as league_copies
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import GAME_HEADERS, TYPED
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.keys import key_for, key_of
from elo_xl.workbook.league.plan import TYPED_ROW, UNUSED, Plan, on_games
from elo_xl.workbook.league.workings.headers import unread_headers
from elo_xl.workbook.league.workings.scores import FORFEIT, NO_GAME, score_of
from elo_xl.xlsx.sheet import Formula


def _copies(plan: Plan) -> list[str]:
    """Those that the book has when it is made, so that other books do not wait for this."""
    return [*plan.contents.copies]


@GAME_HEADERS.column("Is {}", "For hints: 1 for this header, while it is not read.", each=_copies)
def is_copy(plan: Plan, at: int) -> list[Formula]:
    key = formulas.text(key_for(_copies(plan)[at]))
    return unread_headers(plan, lambda cell: f"IF({key_of(cell)}={key},1,0)")


@TYPED.column("{} key", "For hints: what that column holds, as a key.", each=_copies)
def copy_key(plan: Plan, at: int) -> str:
    cell = on_games(TYPED_ROW, f"MATCH(1,{plan.is_copy[at].span()},0)")
    return f'IF({UNUSED},"",IFERROR(IF(ISLOGICAL({cell}),"ktrue",{key_of(cell)}),"k"))'


@TYPED.column("{} score", "For hints: that, read as a score.", each=_copies)
def copy_score(plan: Plan, at: int) -> str:
    return score_of(plan, plan.copy_key[at], '""')


@TYPED.column("{} differs", "For hints: 1 if it is a result, and not the score's.", each=_copies)
def copy_differs(plan: Plan, at: int) -> str:
    said, counted = plan.copy_score[at], f'IF({plan.score}="",-1,MAX({plan.score},-1))'
    cases = [
        (f'OR({said}="",{plan.typed_ids[0]}<=0,{plan.typed_ids[1]}<=0)', "0"),
        (f"OR(AND({said}<0,{said}>{NO_GAME}),{plan.score}={FORFEIT})", "0"),
        (f"MAX({said},-1)={counted}", "0"),
    ]
    return formulas.first_of(cases, "1")


def hints(plan: Plan) -> list[Hint]:
    found = []
    for title, differs in zip(_copies(plan), plan.copy_differs, strict=True):
        rows, count = plan.contents.disagreements(title), f"SUM({differs.used()})"
        parts = [f"MATCH(1,{differs.used()},0)+1", formulas.text(quoted(title)), count]
        now = (rows[0], quoted(title), len(rows)) if rows else None
        found.append(Hint(league_copies.WARNING, f"{count}>0", parts, now))
    return found
