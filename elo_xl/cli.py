"""The `elo-xl` command: arguments in, calls out."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from elo_xl import commands
from elo_xl.addin import FILE_NAME
from elo_xl.errors import InputError


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()
    except InputError as error:
        print(f"elo-xl: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="elo-xl", description="Elo ratings for people who keep results in Excel."
    )
    choices = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    template = choices.add_parser("template", help="write the calculator workbook")
    _add_output(template, "elo_template.xlsx")
    template.set_defaults(run=commands.template)
    _add_addin(choices.add_parser("addin", help="get the worksheet functions into Excel"))
    doctor = choices.add_parser("doctor", help="find out why the functions do not work here")
    doctor.set_defaults(run=commands.doctor)
    return parser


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
    where = f"default: {default}" if default else ".xlsx, .csv or .json"
    parser.add_argument(
        "-o", "--output", type=Path, default=default, metavar="FILE", help=f"write here ({where})"
    )
    parser.add_argument("--force", action="store_true", help="replace the file if it exists")
