"""A league's competitions: rows of Settings such as "system of Spring Cup", and their games."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import LADDER, ROUND_ROBIN, read_values
from elo_xl.core.rules.conditions import bare
from elo_xl.core.rules.rule import plain_name

# The headers on Games of a game's competition, and of its number in that.
COMPETITION = "Competition"
GAME = "Game"

# The terms that a competition can have, each with the meaning of its row on Settings.
MEANINGS = {
    "system": "swiss, round robin or knockout. Its games have its name under Competition",
    "rounds": "How many rounds this Swiss has",
    "legs": "How often each two meet in this round robin",
    "points": "Its points for a win, a draw and a loss",
    "tie breaks": "What orders those who are level in it",
    "entrants": "Everyone who has entered it, with ; between the names",
    "withdrawals": "Those of its entrants who play no more",
}
_RULES = ("system", "legs", "points", "tie breaks")
_LABEL = re.compile(rf"({'|'.join(MEANINGS)}) of (.+)", re.IGNORECASE)
MOST_ROUNDS = 99


@dataclass(frozen=True)
class Competition:
    """What Settings says of one competition."""

    name: str
    terms: Mapping[str, str] = field(default_factory=dict)  # as typed, as {"rounds": "5"}

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def condition(self) -> str:
        """The value of the rule competition that chooses its games."""
        return f"{COMPETITION}={self.name}"

    @property
    def rule_values(self) -> dict[str, Any]:
        """The values of those of its terms that are rules. A bad one is refused."""
        values = read_values([(name, self.terms[name]) for name in _RULES if self.terms.get(name)])
        if values.get("system") != ROUND_ROBIN:
            values.pop("legs", None)
        return values

    @property
    def system(self) -> str:
        return str(self.rule_values.get("system", LADDER))

    @property
    def legs(self) -> int:
        return int(self.rule_values.get("legs", 1))

    @property
    def rounds(self) -> int:
        """How many rounds a Swiss is to have, or 0 if that is not said."""
        return int(self.terms.get("rounds") or 0)

    def people(self, term: str) -> list[str]:
        """Give the names under "entrants" or under "withdrawals"."""
        return [names.tidy(name) for name in self.terms.get(term, "").split(";") if name.strip()]

    def with_terms(self, terms: Mapping[str, str]) -> "Competition":
        """Give it with other values for some terms. A blank takes one away."""
        merged = {**self.terms, **terms}
        return Competition(self.name, {term: merged[term] for term in MEANINGS if merged.get(term)})

    def with_people(self, term: str, people: Iterable[str]) -> "Competition":
        """Give it with these names, each once, under "entrants" or under "withdrawals"."""
        return self.with_terms({term: "; ".join(dict.fromkeys(people))})

    @property
    def settings(self) -> list[tuple[str, str, str]]:
        """Its rows of Settings, each with a label, a value and a meaning."""
        return [
            (f"{term} of {self.name}", text, MEANINGS[term]) for term, text in self.terms.items()
        ]

    def refuse_bad_terms(self) -> None:
        """Refuse it if it has no system, or a term that cannot be read."""
        if self.system == LADDER:
            cure = Mend(f"type swiss, round robin or knockout beside system of {self.name}")
            raise InputError("it has no system", cures=[cure])
        rounds = self.terms.get("rounds", "1")
        if not re.fullmatch("[0-9]{1,4}", rounds) or not 0 < int(rounds) <= MOST_ROUNDS:
            cause = f"rounds must be a whole number from 1 to {MOST_ROUNDS}, not {quoted(rounds)}"
            raise InputError(cause)


def key_of(name: str) -> str:
    """Give a competition's name as it is compared, which is as the rule competition does."""
    return bare(name)


def are_confusable(name: str, other: str) -> bool:
    """Say whether Games or Settings could not tell two competitions apart, as A-B and A B."""
    return key_of(plain_name(name)) == key_of(plain_name(other))


def term_in(label: str) -> str:
    """Give the term that a label on Settings is about, or a blank if it is no competition's."""
    match = _LABEL.fullmatch(names.tidy(label))
    return match[1].lower() if match else ""


def read(settings: Iterable[tuple[str, str]]) -> tuple[Competition, ...]:
    """Give the competitions in the labels and values of Settings. Refuse a term that is bad."""
    found: dict[str, Competition] = {}
    for label, value in settings:
        match = _LABEL.fullmatch(names.tidy(label))
        if match and value.strip():
            known = found.get(key_of(match[2]), Competition(match[2]))
            found[known.key] = known.with_terms({match[1].lower(): names.tidy(value)})
    for competition in found.values():
        try:
            competition.refuse_bad_terms()
        except InputError as fault:
            refusal = InputError(fault.problem.cause, cures=[Mend("correct its rows there")])
            raise refusal.at(f"{quoted(competition.name)} on the Settings sheet") from None
    return tuple(found.values())
