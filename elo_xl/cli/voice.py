"""How the command words a cure: with its flags and its commands."""

from elo_xl.core.cures import ChooseShape, Cure, Voice
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import flag


class CommandVoice(Voice):
    """Says a rule as "order (--order)", an option as "--sheet" and a job as "elo-xl rate"."""

    def rule(self, name: str) -> str:
        """Name a rule in advice as "order (--order)", and any other option as "--sheet"."""
        if name in RULES:  # it may also be set in a file of rules, by its plain name
            return f"{name} ({flag(name)})"
        return "-o" if name == "output" else flag(name)

    def job(self, name: str) -> str:
        return f"elo-xl {name}"

    def cure(self, cure: Cure) -> str:
        """Give the words for one piece of advice, with the command's flags in it."""
        if isinstance(cure, ChooseShape):  # which names too many rules to name each twice
            return cure.worded(_FlagsAlone())
        return super().cure(cure)


class _FlagsAlone(Voice):
    """Names a rule in advice by its flag alone, as "--order"."""

    def rule(self, name: str) -> str:
        return flag(name)


VOICE = CommandVoice()
