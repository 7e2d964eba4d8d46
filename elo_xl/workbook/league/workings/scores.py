"""From what is typed as a score to a number: `league.scores` as formulas."""

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.league_format import scores as league_scores
from elo_xl.league_format.scores import MOST_DIGITS, MOST_SETS, NEVER_A_WINNER
from elo_xl.values import results
from elo_xl.workbook import formulas
from elo_xl.workbook.formulas import replaced
from elo_xl.workbook.league.blocks import LISTS, TYPED
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.keys import key_for, key_of, tidy
from elo_xl.workbook.league.plan import (
    BLANK,
    BROKEN,
    BYE,
    CHOICES,
    TYPED_ROW,
    UNUSED,
    Plan,
    on_games,
)

NO_SCORE, UNKNOWN, NO_GAME, FORFEIT = -4, -5, -6, -7  # in place of a score, as are BYE and BROKEN

_UNRATED = {results.BYE: BYE, results.BLANK: NO_SCORE, results.FORFEIT: FORFEIT}
_WORDS = {
    **{
        word: _UNRATED.get(outcome, NO_GAME) if outcome.score is None else outcome.score
        for word, outcome in results.LEAGUE_WORDS.items()
    },
    **dict.fromkeys(NEVER_A_WINNER, UNKNOWN),
}
_LONGEST_LINE = 2 * MOST_SETS * (MOST_DIGITS + 1)

LISTS.constants("word", "Result", "Each way to write a result, as a key.", [*map(key_for, _WORDS)])
LISTS.constants("word_score", "Score", "Its score. Below 0: not rated.", [*_WORDS.values()])
LISTS.constants("choice", "Choice", "The dropdown of results.", CHOICES)


@TYPED.column("Score key", "The score as a key, joined to the opponent's if that has a column.")
def score_key(_: Plan) -> str:
    own, other = (on_games(TYPED_ROW, f"{role}_column") for role in ("Score", "Opponent_score"))
    half_typed = ",".join(f'{own}&""="{points}"' for points in league_scores.HALF_TYPED)
    # LibreOffice would join TRUE to a text as 1.
    endings = [
        ("Opponent_score_column=0", '""'),
        (f"ISLOGICAL({other})", '"-true"'),
        (f'{tidy(other)}<>""', f'"-"&{other}'),
        (f"OR({half_typed})", '"-"'),
    ]
    ending = formulas.first_of(endings, '""')
    choices = "|".join(map(str, CHOICES))
    is_choice = f'ISNUMBER(FIND("|"&{own}&"|","|{choices}|"))'
    kinds = [
        ("Score_column=0", '"k"'),
        (f"ISLOGICAL({own})", '"ktrue"'),
        (f"AND(Opponent_score_column=0,{is_choice})", f'"k"&{own}'),
    ]
    return f'IF({UNUSED},"",IFERROR({formulas.first_of(kinds, key_of(f"{own}&{ending}"))},"#"))'


@TYPED.column("Score", "-1 bye, -2 error, -4 no result, -5 unknown, -6 called off, -7 forfeit.")
def score(plan: Plan) -> str:
    is_won = f"Winner_first*{plan.typed_ids[0]}<>{BLANK}"
    return score_of(plan, plan.score_key, f'IF({is_won},{WIN:g},"")')


def score_of(plan: Plan, key: Column, if_blank: str) -> str:
    kinds = [
        (UNUSED, '""'),
        # The dropdown's choices first, because they cost a tenth of a look-up.
        *((f'{key}="k{word}"', f"{results.by_word(str(word)).score:g}") for word in CHOICES),
        (f'{key}="k"', if_blank),
        (f'{key}="#"', str(BROKEN)),
    ]
    dashed = replaced(str(key), league_scores.DASHES)
    word = f"VLOOKUP({dashed},{plan.word.to(plan.word_score).span()},2,FALSE)"
    others = f"IFERROR({_of_points(dashed)},{_of_winner(plan, key)})"
    return formulas.first_of(kinds, f"IFERROR({word},{others})")


def _of_points(key: str) -> str:
    """An error unless the key is one to five pairs of numbers."""
    sets = replaced(f"MID({key},2,255)", league_scores.BETWEEN_SETS)
    line = replaced(f"TRIM({sets})", league_scores.BETWEEN_POINTS)
    zeros = dict.fromkeys("123456789", "0")
    # Each pair shrinks to a colon, of which the line has none left.
    shape = replaced(line, {**zeros, "0" * (MOST_DIGITS + 1): "x", "0-0": ":", "0": ""})
    shapes = ",".join(formulas.text(" ".join(":" * sets)) for sets in range(1, MOST_SETS + 1))
    gap = f'REPT(" ",{_LONGEST_LINE})'
    spread = f'SUBSTITUTE({replaced(line, {"-": " "})}," ",{gap})'

    def points(side: int) -> str:
        starts = (1 + _LONGEST_LINE * (2 * each + side) for each in range(MOST_SETS))
        return f'("0"&TRIM(MID({spread},{{{",".join(map(str, starts))}}},{_LONGEST_LINE})))'

    lead = f"SIGN(SUMPRODUCT(SIGN({points(0)}-{points(1)})))"
    return f"0*MATCH({shape},{{{shapes}}},0)+{DRAW:g}+{lead}/2"


def _of_winner(plan: Plan, key: Column) -> str:
    seats = [
        (f"{key}={plan.key.nth(plan.seat_number(seat))}", f"{LOSS if seat % 2 else WIN:g}")
        for seat in range(plan.seats)
    ]
    return formulas.first_of(seats, str(UNKNOWN))
