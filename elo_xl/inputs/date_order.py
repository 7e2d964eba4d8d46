"""Several logs share one order of day and month, where one proves it and the others fit."""

from collections.abc import Callable, Iterable

from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs import Reading
from elo_xl.values.times.dates import Proof

_RULE = "date format"


def read_with_shared_order(
    logs: Iterable[str], read: Callable[[str, Rules], Reading], rules: Rules
) -> dict[str, Reading]:
    """Give each log's reading by its name, settling dates like 3/4/2025 from the other logs.

    A date such as 25/4/2025 proves that the day comes first. If all such proofs agree, any log
    whose dates fit both orders is read again in that order.
    """
    found = {log: _reading_or_doubt(log, read, rules) for log in logs}
    proofs = {}
    for log, part in found.items():
        if isinstance(part, Reading) and part.timing.proof:
            proofs[log] = part.timing.proof
    is_proved = len({proof.date_format for proof in proofs.values()}) == 1

    parts = {}
    for log, part in found.items():
        is_unsure = isinstance(part, InputError) or bool(part.timing.unsure_date)
        if is_proved and is_unsure:
            witness, proof = next(iter(proofs.items()))
            again = read(log, rules.with_values({_RULE: proof.date_format}))
            parts[log] = again.saying([_notice_of_date_order(witness, proof)])
        elif isinstance(part, InputError):
            raise part
        else:
            parts[log] = part
    return parts


def _reading_or_doubt(
    log: str, read: Callable[[str, Rules], Reading], rules: Rules
) -> Reading | InputError:
    """Give a log's reading or, if its dates' order of day and month is unclear, that refusal.

    Any other refusal is raised.
    """
    try:
        return read(log, rules)
    except InputError as refusal:
        if refusal.problem.rule != _RULE:
            raise
        return refusal


def _notice_of_date_order(witness: str, proof: Proof) -> Problem:
    """Say how a log's dates were read, and which date of the log `witness` proved that."""
    first = "month" if proof.date_format == "mdy" else "day"
    text = f"Dates were read with the {first} first, like {quoted(proof.date)} in {witness}."
    return Problem(Code.DATES, text)
