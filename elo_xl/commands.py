"""What each command does. Heavy libraries load inside them, so that the others start quickly."""

import sys
from argparse import Namespace

from elo_xl.output import new_file


def say(notice: str) -> None:
    print(notice, file=sys.stderr)


def template(arguments: Namespace) -> None:
    from elo_xl.workbook.save import save
    from elo_xl.workbook.template import build

    with new_file(arguments.output, [".xlsx"], arguments.force) as stream:
        save(build(), stream)
    say(f"Wrote {arguments.output}. Open it and type in the yellow cells.")
