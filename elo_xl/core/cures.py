"""What would end a problem, as data, and how the command, Python or the app says it.

The command has flags, Python has keywords and the app has controls. So a cure only names the rule
or the job, and each of them words it for its own users.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Cure:
    """One thing that the user could do to end a problem."""

    # A condition or a purpose that goes before it, as "if the fewest points win".
    when: str = field(default="", kw_only=True)

    @property
    def rules(self) -> Mapping[str, str]:
        """The rules that it sets. A blank value is the user's to give."""
        return {}

    def worded(self, voice: "Voice") -> str:
        """Give this advice as an order with no capital or full stop, as "set order to file".

        `voice` spells the names of rules and commands for the reader, as flags or as keywords.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class Mend(Cure):
    """Something to do in the user's own files, which the command, Python and the app word alike."""

    deed: str  # as "correct one of the names"

    def worded(self, voice: "Voice") -> str:
        return self.deed


@dataclass(frozen=True)
class SetRule(Cure):
    """Give a rule a value. An option of a job, such as sheet or encoding, counts as a rule."""

    rule: str
    value: str = ""
    to: str = ""  # words for a value that only the user knows, as "the first day of the season"

    @property
    def rules(self) -> Mapping[str, str]:
        return {self.rule: self.value}

    def worded(self, voice: "Voice") -> str:
        """Give advice such as "set order to file", or "set order" if no value is suggested."""
        rule = voice.rule(self.rule)
        value = self.to or _quoted_unless_plain(self.value)
        return f"set {rule} to {value}" if value else f"set {rule}"


@dataclass(frozen=True)
class SetRules(Cure):
    """Give several rules their values at once."""

    values: Mapping[str, str]
    to: str = ""  # words for values that only the user knows

    @property
    def rules(self) -> Mapping[str, str]:
        return self.values

    def worded(self, voice: "Voice") -> str:
        """Give advice such as 'set a to "1" and b to "2"', or "set a and b" if a value is blank."""
        if all(self.values.values()):
            parts = [f'{voice.rule(rule)} to "{value}"' for rule, value in self.values.items()]
            return f"set {' and '.join(parts)}"
        rules = " and ".join(map(voice.rule, self.values))
        return f"set {rules} to {self.to}" if self.to else f"set {rules}"


@dataclass(frozen=True)
class NameColumns(Cure):
    """Say which of a log's columns these rules mean."""

    column_rules: Sequence[str]
    or_none: bool = False  # whether the log can do without them

    @property
    def rules(self) -> Mapping[str, str]:
        return dict.fromkeys(self.column_rules, "")

    def worded(self, voice: "Voice") -> str:
        """Give the advice to point these rules at columns, by their headers or letters."""
        rules = " and ".join(map(voice.rule, self.column_rules))
        ending = ", or to none" if self.or_none else " (or several, with ;)"
        return f"set {rules} to a header or a letter{ending}"


@dataclass(frozen=True)
class ChooseShape(Cure):
    """Give a log one of the shapes that can be read, by its headers or by rules."""

    @property
    def rules(self) -> Mapping[str, str]:
        return {"player column": ""}

    def worded(self, voice: "Voice") -> str:
        """List the layouts of games that can be read, a line each, with their headers and rules."""

        def columns(*roles: str) -> str:
            return ", ".join(voice.rule(f"{role} column") for role in roles)

        shapes = [
            f"a row a game: Player, Opponent, Result; or {columns('player', 'opponent', 'score')}",
            f"the winner first: Winner, Loser; or {columns('winner', 'loser')}",
            f"a finishing order: 1st, 2nd, 3rd; or {columns('place')} with them all, as B:D",
            "players and points: Player 1, Score 1, ...; "
            f"or {columns('player')} and {columns('score')} with several",
            f"a row a player: Game, Player, Place; or {columns('game', 'player', 'place')} "
            f"(or {columns('score')}, for points or times)",
            "a column a player, holding points or results: Ann, Ben, Cy; "
            f"or {voice.rule('grid columns')}",
            f'sides in one cell: "Ann v Ben", Result; or {voice.rule("side separator")}, '
            f"with {columns('player')} (or {columns('place')}, for a finishing order)",
        ]
        return "\n".join(["choose a shape. These shapes can be read:", *shapes])


@dataclass(frozen=True)
class ChangeRule(Cure):
    """Change a rule in some other way. The deed comes before the rule's name."""

    deed: str  # as "correct", "name fewer in" or 'add "9=skip" to'
    rule: str
    value: str = ""  # the rule's whole new value, if that is known

    @property
    def rules(self) -> Mapping[str, str]:
        return {self.rule: self.value}

    def worded(self, voice: "Voice") -> str:
        return f"{self.deed} {voice.rule(self.rule)}"


@dataclass(frozen=True)
class LeaveOut(Cure):
    """Do without a rule that cannot act."""

    rule: str

    @property
    def rules(self) -> Mapping[str, str]:
        return {self.rule: ""}

    def worded(self, voice: "Voice") -> str:
        return f"leave out {voice.rule(self.rule)}"


@dataclass(frozen=True)
class Suggestion(Cure):
    """Advice that is only said to the user.

    The rules that it mentions stay out of `Problem.cure`, which a program may apply unasked.
    """

    cure: Cure

    def worded(self, voice: "Voice") -> str:
        return voice.cure(self.cure)


@dataclass(frozen=True)
class UseJob(Cure):
    """Run another job, such as fit, which suits the log better."""

    job: str

    def worded(self, voice: "Voice") -> str:
        return f"use {voice.job(self.job)}"


class Voice:
    """Words advice with the plain names of rules and jobs.

    Subclasses use the names that their readers know instead, such as the command's flags.
    """

    def rule(self, name: str) -> str:
        """Give the words for a rule, or for an option such as sheet."""
        return name

    def job(self, name: str) -> str:
        """Give the words for a job."""
        return name

    def cure(self, cure: Cure) -> str:
        """Give the words for one piece of advice, without the "if ..." of its field `when`."""
        return cure.worded(self)

    def advice(self, cures: Sequence[Cure]) -> str:
        """Join pieces of advice, any one of which will do, with no capital or full stop.

        For example: "correct the name, or set bad rows to skip". A piece that has a condition
        starts with it: "correct the name or, to pass over it, set bad rows to skip".
        """
        advice = ""
        for cure in cures:
            words = self.cure(cure)
            if cure.when:
                words = f"{cure.when}, {words}"
            if not advice:
                advice = words
            elif not cure.when:
                advice += f", or {words}"
            elif cures[0].when:
                advice += f"; {words}"
            else:
                advice += f" or, {words}"
        return advice


def _quoted_unless_plain(value: str) -> str:
    """Put quotation marks round a value, unless it is a word such as file, or a number."""
    is_number = value.replace(",", "").isdigit()
    is_word = value.isalpha() and value.islower()
    if not value or is_number or is_word:
        return value
    return f'"{value}"'
