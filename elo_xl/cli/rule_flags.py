"""The rules as flags, and their help."""

import argparse
from functools import partial

from elo_xl.cells.contents import text_of
from elo_xl.core.problems import InputError
from elo_xl.core.rules import DEFAULTS, RULES, used_in
from elo_xl.core.rules.rule import Rule, Topic, Use, flag


def add_rules(parser: argparse.ArgumentParser, uses: Use, but: list[str]) -> None:
    """Every command takes every rule, so that it can say why one does not apply."""
    groups = {topic: parser.add_argument_group(topic.value) for topic in Topic}
    shown = used_in(uses)
    for name, rule in ((name, rule) for name, rule in RULES.items() if name not in but):
        default = text_of(DEFAULTS.shown(name))
        meaning = rule.meaning if rule.topic is Topic.COLUMNS else f"{rule.meaning} [{default}]"
        about = meaning.replace("%", "%%") if name in shown else argparse.SUPPRESS
        add = partial(groups[rule.topic].add_argument, flag(name), dest=name, help=about)
        if rule.is_bare_flag:
            add(action="append_const", const="on")
        else:
            add(action="append", metavar=rule.values.hint, type=partial(_checked, rule))


def _checked(rule: Rule, text: str) -> str:
    try:
        rule.read(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text
