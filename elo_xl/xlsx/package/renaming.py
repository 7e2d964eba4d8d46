"""Other names for sheets and defined names, wherever a formula uses them."""

import re
from collections.abc import Mapping
from xml.sax.saxutils import escape

from elo_xl.xlsx.package.parts import Package

_FORMULA = re.compile(r"(<(?:\w+:)?(?:f|formula[12]?|definedName)(?: [^>]*)?(?<!/)>)([^<]+)")
_TOKEN = re.compile(r""""[^"]*"|'((?:[^']|'')+)'!|(?<![\]\w.])([\w.]+)(!?)""")


def formulas_in(xml: bytes) -> list[str]:
    found = _FORMULA.findall(xml.decode(errors="replace"))
    return [text.replace("&apos;", "'").replace("&quot;", '"') for _, text in found]


def words_in(formula: str) -> set[str]:
    """Its names, and its sheets with a ! after each, in lower case."""
    return {
        (f"{found[1]}!".replace("''", "'") if found[1] else found[0].strip('"')).lower()
        for found in _TOKEN.finditer(formula)
    }


def rename(package: Package, sheets: Mapping[str, str], names: Mapping[str, str]) -> None:
    quoted = {
        escape(old).replace("'", "''"): "'" + escape(new).replace("'", "''") + "'!"
        for old, new in sheets.items()
        if old != new
    }
    # A format reaches a name through INDIRECT, which takes it in quotation marks.
    words = {f"{q}{old}{q}": f"{q}{new}{q}" for old, new in names.items() for q in ("", '"')}

    def token(found: re.Match[str]) -> str:
        if found[1] or found[3]:
            return quoted.get(found[1] or found[2], found[0])
        return words.get(found[0], found[0])

    def formula(found: re.Match[str]) -> str:
        return found[1] + _TOKEN.sub(token, found[2].replace("&apos;", "'").replace("&quot;", '"'))

    for part in package.parts if quoted or names else ():
        if part.endswith(".xml") and not part.startswith("xl/externalLinks"):
            xml = package.read(part).decode(errors="surrogateescape")
            package.put(part, _FORMULA.sub(formula, xml).encode(errors="surrogateescape"))
    for name, sheet in package.sheets.items():
        sheet.set("name", sheets.get(name, name))
    for each in package.names:
        each.set("name", names.get(each.get("name"), each.get("name")))
