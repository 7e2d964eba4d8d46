"""Formulas as one types them, and as a file stores them.

Functions are in capitals, variables in lower case, and optional parameters in [brackets].
"""

import re
from collections.abc import Callable, Iterable

from elo_xl.core.numbers import general
from elo_xl.excel.functions.arguments import INVALID
from elo_xl.workbook.formulas import text

_NEW_FUNCTIONS = (
    "CHOOSECOLS DROP EXPAND HSTACK ISOMITTED LAMBDA LET MAP REDUCE SCAN SEQUENCE SORTBY TAKE "
    "TOCOL UNICHAR UNIQUE VSTACK WRAPROWS XMATCH"
)
_PREFIXES = dict.fromkeys(_NEW_FUNCTIONS.split(), "_xlfn.") | {"FILTER": "_xlfn._xlws."}
_TOKEN = re.compile(
    r'"[^"]*"'  # a text, so that nothing inside it is taken for a name
    r"|\[(?P<optional>\w+)\]"
    r"|(?P<function>[A-Z][A-Z\d.]*)(?=\()"
    r"|\b(?P<variable>[a-z][a-z_]*)\b"
    r"|(?P<indent>\n *)"
)


def stored(formula: str) -> str:
    """Give a formula as a file stores it: on one line, with the prefixes that Excel hides."""
    return _TOKEN.sub(_stored_token, formula)


def _stored_token(token: re.Match[str]) -> str:
    """Give one piece of a formula as a file stores it: LET becomes _xlfn.LET, and k _xlpm.k."""
    if token["optional"]:
        return f"_xlop.{token['optional']}"
    if token["variable"]:
        return f"_xlpm.{token[0]}"
    if token["function"]:
        return _PREFIXES.get(token["function"], "") + token[0]
    if token["indent"]:
        return ""
    return token[0]  # a text


def let(result: str, /, **steps: str) -> str:
    """Give a LET that names each step in turn and then gives `result`.

    So the result is written first here, but may use every step. A step may use those before it.
    """
    definitions = "".join(f"{name},{value}," for name, value in steps.items())
    return f"LET({definitions}{result})"


def or_default(parameter: str, default: float, read: Callable[[str], str] = str) -> str:
    """Give a formula for an optional parameter of a LAMBDA, which is `default` if it is omitted.

    `read` may wrap the parameter's name in a formula that checks or converts its value.
    """
    return f"IF(ISOMITTED({parameter}),{general(default)},{read(parameter)})"


def one_number(value: str) -> str:
    """Give a formula for the only number in `value`. It gives an empty text for anything else.

    SUM unwraps a 1×1 array, which Excel does not take for a number in SEQUENCE.
    """
    are_numbers = f"MAP({value},LAMBDA(item,ISNUMBER(item)))"
    return f'IF(AND({are_numbers},COUNTA({value})=1),SUM({value}),"")'


def invalid(cause: str) -> str:
    """Give a formula's text constant "Invalid inputs: <cause>"."""
    return text(f"{INVALID}: {cause}")


def across(items: Iterable[str | float]) -> str:
    """Give an array constant of one row, such as {"Rank","Player"}."""
    constants = [text(item) if isinstance(item, str) else general(item) for item in items]
    return "{" + ",".join(constants) + "}"
