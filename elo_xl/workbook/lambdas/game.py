"""ELO.EXPECTED, ELO.UPDATE, ELO.PERIOD and ELO.DIFFERENCE."""

from elo_xl.core.model import DEFAULT_K, WIN
from elo_xl.excel.functions.game import EXPECTED_DIGITS, UPDATE_DIGITS
from elo_xl.workbook import formulas
from elo_xl.workbook.formulas import INVALID_TEXT, first_of
from elo_xl.workbook.lambdas.syntax import invalid, let, one_number, or_default

_PARAMETERS = ("rating", "opponent_rating", "k", "score", "digits")


def expected() -> str:
    """Give the LAMBDA of ELO.EXPECTED: a player's expected score against an opponent."""
    defaults = {"k": DEFAULT_K, "score": WIN, "digits": EXPECTED_DIGITS}
    rating, opponent_rating, _, _, digits = _values(defaults)
    return _checked(defaults, formulas.rounded_expected(rating, opponent_rating, digits))


def update() -> str:
    """Give the LAMBDA of ELO.UPDATE: a player's rating after one game."""
    defaults: dict[str, float] = {"digits": UPDATE_DIGITS}
    return _checked(defaults, formulas.rounded_update(*_values(defaults)))


def _values(defaults: dict[str, float]) -> list[str]:
    """Give formulas for the values of rating, opponent_rating, k, score and digits in a LAMBDA.

    A parameter that is in `defaults` is optional, and takes that value if it is omitted.
    """
    return [or_default(name, defaults[name]) if name in defaults else name for name in _PARAMETERS]


def _checked(defaults: dict[str, float], body: str) -> str:
    """Give a LAMBDA of rating, opponent_rating, k, score and digits that calculates `body`.

    It gives "Invalid inputs" if one of them is bad. Those in `defaults` are optional. The tests are
    multiplied and added, since COUNT, AND and OR would fold a range into one answer.
    """
    parameters = []
    number_tests = []
    for name in _PARAMETERS:
        if name in defaults:
            parameters.append(f"[{name}]")
            number_tests.append(f"(ISOMITTED({name})+ISNUMBER({name}))")
        else:
            parameters.append(name)
            number_tests.append(f"ISNUMBER({name})")
    all_are_numbers = "*".join(number_tests)
    _, _, k, score, _ = _values(defaults)
    wrong_score = "*".join(f"({test})" for test in formulas.differs_from_each_score(score))
    if_in_range = f"IF(({k}<0)+{wrong_score},{INVALID_TEXT},{body})"
    return f"LAMBDA({','.join(parameters)},IF({all_are_numbers},{if_in_range},{INVALID_TEXT}))"


def period() -> str:
    """Give the LAMBDA of ELO.PERIOD: the rating after games all rated from the one before them.

    For bad input, it gives a text that names the argument or the game at fault.
    """
    gain = formulas.change("factor", "score", formulas.bounded_expected("base", "rival"))
    bad_rating, bad_score = "the opponent's rating", "the score"
    games = let(
        f"IF(ISNA(place),{_rounded('base+SUM(gains)')},{invalid('')}&fault)",
        # Each game gives its change of rating, or the words for what is wrong with it.
        gains=f"""MAP(rivals,results,LAMBDA(rival,score,
            IF(rival&score="",0,IF(NOT(ISNUMBER(rival)),"{bad_rating}",
            IF({formulas.bad_score("score")},"{bad_score}",{gain})))))""",
        place="XMATCH(1,MAP(gains,LAMBDA(gain,IF(ISNUMBER(gain),0,1))))",
        fault=f"""INDEX(gains,place,1)&" in "&IF(COLUMNS(opponent_ratings)>1,"column ","row ")&
            place&" of the range must be "&
            IF(INDEX(gains,place,1)="{bad_score}","1, 0.5 or 0","a number")""",
    )
    has_a_block = f"{_is_block('opponent_ratings')},{_is_block('scores')}"
    refusals = [
        ("NOT(ISNUMBER(base))", invalid("rating must be one number")),
        bad_k("factor"),
        (
            f"OR({has_a_block},ROWS(rivals)<>ROWS(results))",
            invalid("opponent_ratings and scores must each be one column or row, equally long"),
        ),
    ]
    body = let(
        first_of(refusals, games),
        base=one_number("rating"),
        factor=one_number("k"),
        # A row or a column becomes a column of numbers, blanks and "?" for all else.
        in_line="""LAMBDA(cells,TOCOL(MAP(cells,LAMBDA(item,
            IF(ISNUMBER(item),item,IF(IFERROR(item&"","?")="","","?"))))))""",
        rivals="in_line(opponent_ratings)",
        results="in_line(scores)",
    )
    return f"LAMBDA(rating,opponent_ratings,k,scores,[digits],{body})"


def _is_block(cells: str) -> str:
    """Give a test that a range is neither one row nor one column."""
    return f"MIN(ROWS({cells}),COLUMNS({cells}))>1"


def difference() -> str:
    """Give the LAMBDA of ELO.DIFFERENCE: the lead in rating that has a given expected score."""
    refusal = invalid("expected must be a number above 0 and below 1")
    lead = _rounded(formulas.lead_for("expected"))
    return f"""LAMBDA(expected,[digits],
        IF(ISNUMBER(expected),IF((expected>0)*(expected<1),{lead},{refusal}),{refusal}))"""


def bad_k(k: str) -> tuple[str, str]:
    """Give a test that K cannot be used, and the text that says so."""
    return f"IF(ISNUMBER({k}),{k}<0,TRUE)", invalid("k must be one number, 0 or more")


def _rounded(value: str) -> str:
    """Give a formula that rounds `value` to the LAMBDA's parameter digits, unless it is omitted."""
    refusal = invalid("digits must be a number")
    return f"IF(ISOMITTED(digits),{value},IF(ISNUMBER(digits),ROUND({value},digits),{refusal}))"
