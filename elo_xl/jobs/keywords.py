"""How Python words a cure: with keywords and functions, where the command has flags."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from elo_xl.core.cures import Voice
from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import keyword, respelt

_OPTIONS = {"force": "force=True", "output": "the path"}  # the others are keywords of their name


def with_keywords(text: str) -> str:  # TRANSITIONAL
    def spell(name: str, is_named: bool) -> str | None:
        if name not in (*RULES, "sheet", "encoding", "ratings", "force"):
            return None
        spelt = _OPTIONS.get(name, keyword(name))
        return f"{name} ({spelt})" if is_named and " " in name else spelt

    text = re.sub(r"elo-xl (rate|fit)\b", r"elo_xl.\1", respelt(text, spell))
    return text.replace(" with -o", "").replace("Give -o a", "Give a")


class KeywordVoice(Voice):
    """Says a rule as "order" or "start rating (start_rating)", and a job as "elo_xl.rate"."""

    def rule(self, name: str) -> str:
        if " " in name:
            return f"{name} ({keyword(name)})"
        return _OPTIONS.get(name, name)

    def job(self, name: str) -> str:
        return f"elo_xl.{name}"

    def old_text(self, text: str) -> str:  # TRANSITIONAL
        return with_keywords(text)


@contextmanager
def for_python() -> Iterator[None]:
    """Word any refusal for a Python program."""
    try:
        yield
    except InputError as error:
        raise InputError.of(error.problem.in_voice(KeywordVoice())) from None
