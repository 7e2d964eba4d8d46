"""The one way in: a request from the page, and the data that answers it. Nothing is kept."""

from elo_xl import files
from elo_xl.app import memory, uploads
from elo_xl.app.desk import Desk, on_reading
from elo_xl.app.messages import message
from elo_xl.app.protocol import Answer, Given, Memory, Request
from elo_xl.app.reading import Log
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.progress import SILENT, Progress
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import Topic
from elo_xl.inputs.rule_files import pairs_in_file
from elo_xl.jobs.job import Job


def answer(request: Request, progress: Progress = SILENT) -> Answer:
    """Bad input is a refusal within the answer, and never an exception."""
    given, rules = request.get("files", []), {**request.get("rules", {})}
    told: Answer = {}
    try:
        found = uploads.told_apart(given, uploads.named(given))
        told["kinds"] = found.kinds
        desk = Desk(request, found, progress)
        problems: list[Problem] = []
        rules = _with_files_of_rules(desk, rules, problems)
        if found.lists[1:]:
            raise InputError("there are two lists of players; remove one, or say what it holds")
        recalled = None if found.of_rules else _recalled(desk, request.get("memories", []))
        told |= recalled or _yielding(desk, rules, request.get("offered", []))
        told |= _kept_private(desk, told, request.get("memories", []))
        told["notices"] += [message(problem) for problem in problems]
        return told
    except InputError as fault:
        return {**told, "refusal": message(fault.problem)}


def _with_files_of_rules(desk: Desk, rules: Given, problems: list[Problem]) -> Given:
    """Give the form's rules, overruled by those in the files of rules."""
    for path in desk.files.of_rules:
        encoding = desk.encoding(rules)
        players = next(iter(desk.files.lists), None)
        job = Job(desk.files.logs, players, encoding=encoding)
        date_format = str(rules.get("date format", "")) or None
        pairs = pairs_in_file(path, encoding, problems, job.log_cells, date_format)
        rules = rules | uploads.as_given(pairs)
    if problems:
        # The page drops a file of rules once it is read, but its names must go on matching.
        without_rules = files.shared_code_page([*desk.files.logs, *desk.files.lists])
        if without_rules and without_rules != desk.code_page:
            rules = rules | {"encoding": str(desk.code_page)}
    return rules


def _recalled(desk: Desk, memories: list[Memory]) -> Answer | None:
    for at, known in enumerate(memories):
        source = or_none_if_refused(desk.source, known["rules"])
        if not source or not memory.may_fit(known, Log(source, on_reading(known["rules"]))):
            continue
        rules = memory.rules_from(known, source)
        tried = _yielding(desk, rules, [*rules])
        if "memory" not in tried or memory.fits(known, tried["memory"]):  # a bad row costs no rules
            added = [sheet for sheet in tried.get("sheets", []) if sheet not in known["sheets"]]
            if added and "sheet" in rules:
                old, new = quoted(str(rules["sheet"])), quoted(added[0])
                text = f"The sheet {old} was rated, as last time, and {new} is new."
                tried["warnings"].insert(
                    0, message(Problem(Code.GUESS, text, old_cure={"sheet": ""}))
                )
            return {**tried, "recalled": at}
    return None


def _kept_private(desk: Desk, told: Answer, memories: list[Memory]) -> Answer:
    """Try again with short names, if those players had them before. Otherwise give nothing."""
    private = memory.privacy_for(told["memory"], memories) if "memory" in told else {}
    if not private:
        return {}
    again = desk.tried(told["rules"] | private)
    text = f"Kept from the last time that these players were open: {' and '.join(private)}."
    return {**again, "warnings": told["warnings"], "notices": [message(text), *again["notices"]]}


def _yielding(desk: Desk, rules: Given, offered: list[str]) -> Answer:
    """A rule that was only offered gives way where it cannot act, unless it reads the log."""
    tried = desk.tried(rules)
    controls = tried["refusal"]["controls"] if "refusal" in tried else []
    rule = controls[0]["rule"] if controls else ""
    if rule not in RULES.keys() & offered & rules.keys():
        return tried
    if RULES[rule].topic in (Topic.READING, Topic.COLUMNS):
        return tried
    gone = {rule, *(name for name, each in RULES.items() if each.needs == rule)}
    again = _yielding(desk, {n: value for n, value in rules.items() if n not in gone}, offered)
    text = f"The rule {rule} cannot act on this log, and was left out."
    return {**again, "warnings": [*again["warnings"], message(text)]}
