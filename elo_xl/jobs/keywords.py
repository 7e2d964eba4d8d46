"""How Python words a cure: with keywords and functions, where the command has flags."""

from collections.abc import Iterator
from contextlib import contextmanager

from elo_xl.core.cures import Voice
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import keyword

_OPTIONS = {"force": "force=True", "output": "the path"}  # the others are keywords of their name


class KeywordVoice(Voice):
    """Says a rule as "order" or "start rating (start_rating)", and a job as "elo_xl.rate"."""

    def rule(self, name: str) -> str:
        if " " in name:
            return f"{name} ({keyword(name)})"
        return _OPTIONS.get(name, name)

    def job(self, name: str) -> str:
        return f"elo_xl.{name}"


@contextmanager
def for_python() -> Iterator[None]:
    """Reword any refusal raised in the block, so that its advice names keywords and not flags."""
    try:
        yield
    except InputError as error:
        raise InputError.of(error.problem.in_voice(KeywordVoice())) from None
