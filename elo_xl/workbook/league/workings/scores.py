"""From what is typed as a score to a number: `league_format.scores` as formulas."""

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

# These stand in place of a score, as do BYE and BROKEN.
NO_SCORE = -4
UNKNOWN = -5
NO_GAME = -6
FORFEIT = -7

_UNRATED = {results.BYE: BYE, results.BLANK: NO_SCORE, results.FORFEIT: FORFEIT}
_LONGEST_LINE = 2 * MOST_SETS * (MOST_DIGITS + 1)


def _scores_by_word() -> dict[str, float]:
    """Give each way to write a result its score, or the number that stands in place of one."""
    scores: dict[str, float] = {}
    for word, outcome in results.LEAGUE_WORDS.items():
        scores[word] = _UNRATED.get(outcome, NO_GAME) if outcome.score is None else outcome.score
    for word in NEVER_A_WINNER:
        scores[word] = UNKNOWN
    return scores


_WORDS = _scores_by_word()
_WORD_KEYS = [key_for(word) for word in _WORDS]

LISTS.constants("word", "Result", "Each way to write a result, as a key.", _WORD_KEYS)
LISTS.constants("word_score", "Score", "Its score. Below 0: not rated.", [*_WORDS.values()])
LISTS.constants("choice", "Choice", "The dropdown of results.", CHOICES)


@TYPED.column("Score key", "The score as a key, joined to the opponent's if that has a column.")
def score_key(_: Plan) -> str:
    """Give the formula for the score typed in a row of Games, as text in a form for matching.

    Points in two columns are joined, so that 11 and 7 give "k11-7". An error gives "#".
    """
    typed_score = on_games(TYPED_ROW, "Score_column")
    opponent_score = on_games(TYPED_ROW, "Opponent_score_column")
    half_typed = ",".join(f'{typed_score}&""="{points}"' for points in league_scores.HALF_TYPED)
    # LibreOffice would join TRUE to a text as 1.
    endings = [
        ("Opponent_score_column=0", '""'),
        (f"ISLOGICAL({opponent_score})", '"-true"'),
        (f'{tidy(opponent_score)}<>""', f'"-"&{opponent_score}'),
        (f"OR({half_typed})", '"-"'),
    ]
    ending = formulas.first_of(endings, '""')
    choices = "|".join(map(str, CHOICES))
    is_choice = f'ISNUMBER(FIND("|"&{typed_score}&"|","|{choices}|"))'
    kinds = [
        ("Score_column=0", '"k"'),
        (f"ISLOGICAL({typed_score})", '"ktrue"'),
        (f"AND(Opponent_score_column=0,{is_choice})", f'"k"&{typed_score}'),
    ]
    key = formulas.first_of(kinds, key_of(f"{typed_score}&{ending}"))
    return f'IF({UNUSED},"",IFERROR({key},"#"))'


@TYPED.column("Score", "-1 bye, -2 error, -4 no result, -5 unknown, -6 called off, -7 forfeit.")
def score(plan: Plan) -> str:
    """Give the formula for the first side's score in a row of Games: 1, 0.5, 0, or a code.

    A blank score is a win where the columns are Winner and Loser, and otherwise stays blank.
    """
    is_won = f"Winner_first*{plan.typed_ids[0]}<>{BLANK}"
    return score_of(plan, plan.score_key, f'IF({is_won},{WIN:g},"")')


def score_of(plan: Plan, key: Column, if_blank: str) -> str:
    """Give the formula that reads a typed result as the first side's score, or a negative code.

    `key` has the result as `key_of` spells it: a word, points, or the winner's name. `if_blank` is
    the formula for when nothing is typed.
    """
    kinds = [(UNUSED, '""')]
    # The dropdown's choices come first, because they cost a tenth of a look-up.
    for choice in CHOICES:
        outcome = results.by_word(str(choice))
        kinds.append((f'{key}="k{choice}"', f"{outcome.score:g}"))
    kinds.append((f'{key}="k"', if_blank))
    kinds.append((f'{key}="#"', str(BROKEN)))
    dashed = replaced(str(key), league_scores.DASHES)
    word = f"VLOOKUP({dashed},{plan.word.to(plan.word_score).span()},2,FALSE)"
    others = f"IFERROR({_of_points(dashed)},{_of_winner(plan, key)})"
    return formulas.first_of(kinds, f"IFERROR({word},{others})")


def _of_points(key: str) -> str:
    """Give the formula that reads points, as 11-7 or 6-4, 3-6, 7-5, as a score: 1, 0.5 or 0.

    `key` is the typed text with a k in front. The side that took more of the one to five sets wins.
    Any other text gives an error.
    """
    sets = replaced(f"MID({key},2,255)", league_scores.BETWEEN_SETS)
    line = replaced(f"TRIM({sets})", league_scores.BETWEEN_POINTS)
    zeros = dict.fromkeys("123456789", "0")
    # Each pair shrinks to a colon, of which the line has none left.
    shape = replaced(line, {**zeros, "0" * (MOST_DIGITS + 1): "x", "0-0": ":", "0": ""})
    sound_shapes = [" ".join(":" * count) for count in range(1, MOST_SETS + 1)]
    shapes = ",".join(formulas.text(sound) for sound in sound_shapes)
    # Wide gaps put each number in a field of its own, which MID can cut out.
    gap = f'REPT(" ",{_LONGEST_LINE})'
    spread = f'SUBSTITUTE({replaced(line, {"-": " "})}," ",{gap})'

    def points(side: int) -> str:
        fields = range(side, 2 * MOST_SETS, 2)
        starts = ",".join(str(1 + _LONGEST_LINE * field) for field in fields)
        return f'("0"&TRIM(MID({spread},{{{starts}}},{_LONGEST_LINE})))'

    lead = f"SIGN(SUMPRODUCT(SIGN({points(0)}-{points(1)})))"
    # The MATCH adds nothing, but fails unless the text is made of pairs of numbers.
    return f"0*MATCH({shape},{{{shapes}}},0)+{DRAW:g}+{lead}/2"


def _of_winner(plan: Plan, key: Column) -> str:
    """Give the formula for the first side's score where the winner's name is typed as the result.

    It gives the code UNKNOWN if `key` is the name of none of the row's players.
    """
    cases = []
    for seat in range(plan.seats):
        name_key = plan.name_key.nth(plan.seat_number(seat))
        score = LOSS if seat % 2 else WIN
        cases.append((f"{key}={name_key}", f"{score:g}"))
    return formulas.first_of(cases, str(UNKNOWN))
