"""How a worksheet function words a cure: a rule is a row of its range of rules, with no flag."""

from elo_xl.core.cures import ChooseShape, Cure, Voice

_ARGUMENTS = ("ratings", "present")  # these have a place of their own in a formula


class CellVoice(Voice):
    """Says a rule as "the rule order", and a job by its function, as "ELO_FIT"."""

    def rule(self, name: str) -> str:
        return name if name in _ARGUMENTS else f"the rule {name}"

    def job(self, name: str) -> str:
        return "ELO_LEADERBOARD" if name == "rate" else f"ELO_{name.upper()}"

    def cure(self, cure: Cure) -> str:
        if isinstance(cure, ChooseShape):  # it names many rules, and a cell has little room
            return Voice().cure(cure)
        return super().cure(cure)


VOICE = CellVoice()
