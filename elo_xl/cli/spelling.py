"""The words of a command line, put into the one spelling that the parser knows."""

import re
from collections.abc import Sequence

from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import flag, plain_name

_LONG_FLAG = re.compile(r"--[^\W\d]")
_OPTIONS_WITH_VALUES = ("-o", "--output", "--ratings", "--rules", "--sheet", "--encoding")


def for_the_parser(words: Sequence[str]) -> list[str]:
    """Respell the words of a command line so that argparse understands them.

    --Start_Rating becomes --start-rating. The two words --results -1=skip are joined with =, or
    argparse would take the value for another option.
    """
    joined: list[str] = []
    for word in map(_spelt_plainly, words):
        if _is_value_with_a_dash(word) and joined and _takes_a_value(joined[-1]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _spelt_plainly(word: str) -> str:
    """Turn --Start_Rating=1000 into --start-rating=1000."""
    if not _LONG_FLAG.match(word):
        return word
    name, equals, value = word.partition("=")
    return flag(plain_name(name)) + equals + value


def _is_value_with_a_dash(word: str) -> bool:
    """Say whether a word starts with a dash but is no option, as -50 or -1=skip."""
    is_option = word in ("-h", "-o", "--") or _LONG_FLAG.match(word)
    return word.startswith("-") and not is_option


def _takes_a_value(word: str) -> bool:
    """Say whether a word is a rule's flag, or an option about files, that a value must follow."""
    if word in _OPTIONS_WITH_VALUES:
        return True
    rule = RULES.get(plain_name(word)) if _LONG_FLAG.match(word) else None
    return rule is not None and not rule.is_bare_flag
