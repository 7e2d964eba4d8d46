"""Messages for a Python program, which has keywords and functions where the command has flags."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from elo_xl.core.cures import Voice
from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import respelt

_OPTIONS = {"sheet": "sheet", "encoding": "encoding", "ratings": "ratings", "force": "force=True"}


def with_keywords(text: str) -> str:
    def keyword(name: str, is_named: bool) -> str | None:
        spelt = name.replace(" ", "_") if name in RULES else _OPTIONS.get(name)
        return f"{name} ({spelt})" if is_named and " " in name else spelt

    text = re.sub(r"elo-xl (rate|fit)\b", r"elo_xl.\1", respelt(text, keyword))
    return text.replace(" with -o", "").replace("Give -o a", "Give a")


class KeywordVoice(Voice):
    def rule(self, name: str) -> str:
        keyword = _OPTIONS.get(name, name.replace(" ", "_"))
        return f"{name} ({keyword})" if " " in name else keyword

    def job(self, name: str) -> str:
        return f"elo_xl.{name}"

    def old_text(self, text: str) -> str:  # TRANSITIONAL
        return with_keywords(text)


@contextmanager
def for_python() -> Iterator[None]:
    try:
        yield
    except InputError as fault:
        raise InputError.of(fault.problem.in_voice(KeywordVoice())) from None
