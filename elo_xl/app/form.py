"""What the page shows before Python has started. The form comes from the declaration of Rules."""

from pathlib import Path

from elo_xl.app.protocol import MOST_BYTES
from elo_xl.app.reading import ROLES
from elo_xl.app.uploads import TOO_LARGE
from elo_xl.cells.contents import text_of
from elo_xl.core.rules import DEFAULTS, RULES, used_in
from elo_xl.core.rules.rule import OF_ONE_JOB, Rule, Topic
from elo_xl.core.rules.rule_values import Choice, Day, Several, Switch
from elo_xl.jobs import JOBS

USUAL = ["title", "k", "start rating", "provisional games", "min games", "inactive days", "by"]
STARTING_POINTS = {
    "Chess club": {"k": "20", "provisional games": "15", "provisional k": "40"},
    "Office ladder": {"k": "32", "provisional games": "5", "inactive days": "60"},
    "Five-a-side": {"k": "40", "scoring": "share", "min games": "3"},
    "Game night": {"k": "40", "show": "average place"},
    "Arena": {"k": "4", "start rating": "1000", "min games": "10"},
}
_LABELS = {"k": "K, the pace of change", "by": "A table for each", "show": "More columns"}
_ROLE_LABELS = {
    "player column": "Player, or first side",
    "opponent column": "Opponent, or second side",
    "score column": "Result, or first side's points",
    "opponent score column": "Second side's points",
    "k column": "K of the game",
    "neutral column": "Neutral venue",
    "count column": "Number of games",
    "game column": "Which game (a row a player)",
    "place column": "Place, or finishing order",
    "grid columns": "Points of the one in the header",
    "ignore columns": "Ignore it",
}
_SIDES = [("player", "opponent"), ("winner", "loser"), ("score", "opponent score")]
_ENCODINGS = [
    "utf-8",
    *(f"cp{page}" for page in range(1250, 1259)),
    "cp874",
    "shift_jis",
    "gbk",
    "cp949",
    "big5",
]


def _field(rule: Rule) -> dict[str, object]:
    each = rule.values.each if isinstance(rule.values, Several) else rule.values
    choices = each.choices if isinstance(each, Choice) else ("on", "off") * isinstance(each, Switch)
    kind = "menu" if choices else "date" if isinstance(each, Day) else "text"
    return {
        "name": rule.name,
        "label": _LABELS.get(rule.name, rule.name.capitalize()),
        "meaning": rule.meaning[0].upper() + rule.meaning[1:],
        "topic": rule.topic.name.lower(),
        "kind": "ticks" if choices and each is not rule.values else kind,
        "choices": choices,
        "default": text_of(DEFAULTS.shown(rule.name)),
        "jobs": [job for job, its in JOBS.items() if rule.name in used_in(its.uses)],
    }


def _option(name: str, meaning: str, choices: list[str]) -> dict[str, object]:
    fixed = {"name": name, "label": name.capitalize(), "meaning": meaning, "kind": "menu"}
    return {**fixed, "topic": "reading", "choices": choices, "default": "found", "jobs": []}


def declaration() -> object:
    examples = sorted((Path(__file__).parent / "examples").glob("*.csv"))
    return {
        "fields": [
            *map(_field, RULES.values()),
            _option("sheet", "The sheet that holds the games", []),
            _option("encoding", "The code page, if names look garbled", _ENCODINGS),
        ],
        "topics": {topic.name.lower(): topic.value.capitalize() for topic in Topic},
        "of_one_job": [topic.name.lower() for topic in OF_ONE_JOB],
        "usual": USUAL,
        "roles": {r: _ROLE_LABELS.get(r, r.removesuffix(" column").capitalize()) for r in ROLES},
        "sides": [[f"{role} column" for role in pair] for pair in _SIDES],
        "starting_points": STARTING_POINTS,
        "examples": {path.name: path.read_text("utf-8") for path in examples},
        "most_bytes": MOST_BYTES,
        "too_large": TOO_LARGE,
    }
