"""The `elo-xl` command: arguments in, calls out."""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from elo_xl.cli import commands, console
from elo_xl.cli.rule_flags import add_rules
from elo_xl.core import rules
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import Use, flag, nearest, plain_name
from elo_xl.excel.addin import FILE_NAME
from elo_xl.jobs import JOBS, Kind

_LONG_FLAG = re.compile(r"--[^\W\d]")
_OPTIONS_WITH_VALUES = ("-o", "--output", "--ratings", "--rules", "--sheet", "--encoding")
_LEAGUE = Kind(
    "write a live league workbook, empty or filled",
    Use.SETTINGS | Use.FILLING | Use.NEW_SEASON,
    [
        "-o club.xlsx",
        "games.csv --k 20 -o club.xlsx",
        "club.xlsx tonight.csv -o club_2.xlsx",
        "club.xlsx --new-season --season-regression 0.25 -o next.xlsx",
    ],
)


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        arguments = _parsed(sys.argv[1:] if argv is None else argv)
        return arguments.run(arguments) or 0
    except InputError as error:
        console.say(f"elo-xl: {error}")
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        return 0


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today could be ambiguous after the next new rule.
        super().__init__(allow_abbrev=False, **options)

    def print_help(self, file: object = None) -> None:
        with console.results() as out:
            out.write(self.format_help())

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        console.say(*(message or "").splitlines())
        sys.exit(status)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See: {self.prog} --help\n")


def _parsed(argv: Sequence[str]) -> argparse.Namespace:
    parser = _parser(argv)
    if not argv:
        parser.exit(2, parser.format_help())
    arguments, unknown = parser.parse_known_args(_with_values_joined([*map(_spelt_plainly, argv)]))
    for word in unknown:
        if word.startswith("--") and "k" in arguments:
            known = [*rules.RULES, *["sheet", "encoding", "ratings", "rules", "force", "output"]]
            guess = nearest(plain_name(word.partition("=")[0]), known)
            parser.error(
                f"there is no option {word}" + (f"; the nearest is {flag(guess)}" if guess else "")
            )
    if isinstance(getattr(arguments, "log", None), list):  # argparse stops at the first flag
        arguments.log += [word for word in unknown if word == "-" or not word.startswith("-")]
        unknown = [word for word in unknown if word not in arguments.log]
    if unknown:
        parser.error(f"{' '.join(unknown)} is not understood")
    return arguments


def _spelt_plainly(word: str) -> str:
    name, equals, value = word.partition("=")
    return flag(plain_name(name)) + equals + value if _LONG_FLAG.match(word) else word


def _with_values_joined(words: Sequence[str]) -> list[str]:
    """Join a value such as -1=skip to its option, or argparse would take it for another option."""
    joined: list[str] = []
    for word in words:
        is_option = word in ("-h", "-o", "--") or _LONG_FLAG.match(word)
        if word.startswith("-") and not is_option and joined and _takes_a_value(joined[-1]):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _takes_a_value(word: str) -> bool:
    if word in _OPTIONS_WITH_VALUES:
        return True
    rule = rules.RULES.get(plain_name(word)) if _LONG_FLAG.match(word) else None
    return rule is not None and not rule.is_bare_flag


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog="elo-xl", description="Elo ratings for people who keep results in Excel.")
    choices = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    template = choices.add_parser("template", help="write the calculator workbook")
    _add_output(template, "elo_template.xlsx")
    template.set_defaults(run=commands.template)
    lambdas = choices.add_parser("lambdas", help="write the workbook of functions for Excel 365")
    _add_output(lambdas, "elo_lambdas.xlsx")
    lambdas.set_defaults(run=commands.lambdas)

    app = choices.add_parser("app", help="build the app: one HTML file that does it all, offline")
    _add_output(app, "elo.html")
    app.set_defaults(run=commands.app)

    jobs = {name: _add_reader(choices, name, kind, argv) for name, kind in JOBS.items()}
    jobs["rate"].add_argument("--history", action="store_true", help="one row a game instead")
    league = _add_reader(choices, "league", _LEAGUE, argv)
    league.add_argument("--capacity", type=int, metavar="N", help="room for this many games")
    about = "keep a league's players, final ratings and settings, with no games"
    league.add_argument("--new-season", action="store_true", help=about)

    _add_addin(choices.add_parser("addin", help="get the worksheet functions into Excel"))
    doctor = choices.add_parser("doctor", help="find out why the functions do not work here")
    doctor.set_defaults(run=commands.doctor)
    return parser


def _add_reader(
    choices: Any, name: str, kind: Kind, argv: Sequence[str]
) -> argparse.ArgumentParser:
    is_league, about = kind is _LEAGUE, kind.about
    parser: argparse.ArgumentParser = choices.add_parser(
        name,
        help=about,
        usage=f"elo-xl {name} {'[LOG ...]' if is_league else 'LOG [LOG ...]'} [options]",
        description=f"{about.capitalize()}. Defaults are in [brackets].",
        epilog=f"\n  elo-xl {name} ".join(["examples:", *kind.examples]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=partial(_run_reader, name))
    if is_league:
        about = "files of games; a league among them gains the games of the others"
        parser.add_argument("log", nargs="*", default=[], metavar="LOG", help=about)
        about = "add partner columns"
        parser.add_argument("--doubles", dest="has_partners", action="store_true", help=about)
    else:
        parser.add_argument(
            "log", nargs="+", metavar="LOG", help="files of games, or - for standard input"
        )
        parser.add_argument("--format", choices=["table", "csv", "json"], help="how to print")
    _add_output(parser, "elo_league.xlsx" if is_league else None)
    about = "players, for --by" if name == "fit" else "players and their starting ratings"
    parser.add_argument("--ratings", metavar="FILE", help=about)
    parser.add_argument("--rules", metavar="FILE", help="rules in two columns; flags overrule them")
    parser.add_argument("--sheet", metavar="NAME", help="the sheet that holds the games")
    parser.add_argument("--encoding", metavar="NAME", help="an unusual code page, as cp1250")
    if name in argv:  # fifty flags for every command would slow each start
        add_rules(parser, kind.uses, but=["doubles"] * is_league)
    return parser


def _run_reader(name: str, arguments: argparse.Namespace) -> None:
    from elo_xl.cli import rating  # the reader loads only for these commands

    if name in JOBS:
        rating.run(name, arguments)
    else:
        rating.league(arguments)


def _add_addin(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", required=True, metavar="ACTION")
    build = actions.add_parser("build", help="make the add-in for this computer's Python")
    _add_output(build, FILE_NAME)
    build.set_defaults(run=commands.build_addin)
    install = actions.add_parser("install", help="build it and put it where Excel loads it")
    install.add_argument("--force", action="store_true", help="replace an installed add-in")
    install.set_defaults(run=commands.install_addin)
    actions.add_parser("remove", help="undo install").set_defaults(run=commands.remove_addin)
    demo = actions.add_parser("demo", help="write a workbook that checks every function")
    _add_output(demo, "elo_addin_demo.xlsx")
    demo.set_defaults(run=commands.demo)


def _add_output(parser: argparse.ArgumentParser, default: str | None) -> None:
    where = f"[{default}]" if default else "(.xlsx, .html, .csv or .json)"
    parser.add_argument(
        "-o", "--output", type=Path, default=default, metavar="FILE", help=f"write here {where}"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
