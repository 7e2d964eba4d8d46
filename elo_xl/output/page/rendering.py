"""Templates, styles and script, joined into one file."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from elo_xl.core.moments import day_of
from elo_xl.core.problems import Problem, counted
from elo_xl.output.page import wording
from elo_xl.output.subjects import Subject
from elo_xl.output.text import percent, readable

HOME = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]* from "(\.[^"]+)";\n', re.MULTILINE)


class Page(NamedTuple):
    template: str
    context: Mapping[str, object]
    notices: Sequence[Problem] = ()  # for whoever writes it


def script(entry: Path) -> Markup:
    """A module after all that it imports, as one. Their top-level names must differ."""
    texts: dict[Path, str] = {}

    def add(module: Path) -> None:
        text = module.read_text("utf-8")
        for other in ((module.parent / name).resolve() for name in _IMPORT.findall(text)):
            if other not in texts:
                add(other)
        texts[module] = re.sub("(?m)^export ", "", _IMPORT.sub("", text))

    add(entry.resolve())
    return Markup("\n".join(texts.values()))


def environment(folder: Path) -> Environment:
    """For the templates, styles and script under that folder."""
    templates = Environment(
        loader=FileSystemLoader(folder / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.globals["style"] = lambda name: Markup((folder / "styles" / name).read_text("utf-8"))
    templates.globals["script"] = lambda name: script(folder / "script" / name)
    return templates


def write_page(page: Page, result: Subject, stream: BinaryIO) -> list[str]:
    """Write the page, and give its notices in the voice of the result's own problems."""
    stream.write(_rendered(page, result).encode())
    texts = [notice.in_voice(result.voice).text for notice in page.notices]
    return [f"{text.rstrip('.')}." for text in texts]


def _rendered(page: Page, result: Subject) -> str:
    templates, games = environment(HOME), result.reading.games
    templates.filters |= {"day": wording.day_text, "percent": percent, "counted": counted}
    return templates.get_template(f"{page.template}.html").render(
        page.context,
        title=result.title,
        has_own_title=bool(result.own_title),
        last_day=day_of(max(games.moment, default=0)),
        total=games.total,
        readable=readable,
        figure=wording.Figures(result.rules.rounding),
    )
