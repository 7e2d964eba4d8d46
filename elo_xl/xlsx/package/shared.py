"""Styles and strings, which cells know by number, taken from one workbook into another."""

import re
from collections.abc import Hashable
from copy import deepcopy
from functools import cache

from elo_xl.xlsx.package.parts import MAIN, WORKBOOK, Element, Package, add, child

GENERAL, TEXT = "0", "49"
FONT_ORDER = (
    "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme"
)
_FIRST_OWN_FORMAT = 164
_ORDER = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs"
_CELL = re.compile(rb'(<c r="\w+" s=")(\d+)(?:" t="s"><v>(\d+))?')
_COLUMN_OR_RULE = re.compile(rb'(<(?:col [^>]*?style|cfRule [^>]*?dxfId)=")(\d+)')


def _content(element: Element) -> Hashable:
    return tuple((each.tag, each.text or "", *sorted(each.items())) for each in element.iter())


class _Numbered:
    """A list that gains only what it lacks, so that a second repair adds nothing."""

    def __init__(self, items: Element, counter: str = "count") -> None:
        self.items, self._counter = items, counter
        self._numbers = {_content(item): at for at, item in reversed(list(enumerate(items)))}
        self._length = len(items)

    def number(self, item: Element) -> str:
        if (key := _content(item)) not in self._numbers:
            self._numbers[key] = self._length
            self._length += 1
            self.items.append(deepcopy(item))
            self.items.set(self._counter, str(self._length))
        return str(self._numbers[key])


class Shared:
    def __init__(self, target: Package, source: Package) -> None:
        self._styles, self._theirs = (
            each.edit(each.linked(WORKBOOK, "styles")[0]) for each in (target, source)
        )
        order = {MAIN + tag: at for at, tag in enumerate(FONT_ORDER.split())}
        for font in [*self._styles.iter(f"{MAIN}font")]:  # openpyxl saves them in another order
            font[:] = sorted(font, key=lambda each: order.get(each.tag, 0))
        [strings] = source.linked(WORKBOOK, "sharedStrings")
        if not target.linked(WORKBOOK, "sharedStrings"):
            target.attach(strings, "sharedStrings", f'<sst xmlns="{MAIN[1:-1]}"/>'.encode())
        own = target.edit(target.linked(WORKBOOK, "sharedStrings")[0])
        own.attrib.pop("count", None)  # optional, and no longer true
        self._strings, self._their_strings = _Numbered(own, "uniqueCount"), [*source.edit(strings)]
        self._list = cache(lambda tag: _Numbered(child(self._styles, tag, _ORDER)))
        self.style, self.string = cache(self._style), cache(self._string)
        self.showing, self.format_of = cache(self._showing), cache(self._format_of)

    def _their(self, tag: str, number: str) -> Element:
        return deepcopy(self._theirs.find(MAIN + tag)[int(number)])

    def _string(self, number: str) -> str:
        return self._strings.number(self._their_strings[int(number)])

    def _style(self, number: str) -> str:
        style = self._their("cellXfs", number)
        for part in ("font", "fill", "border"):
            theirs = self._their(f"{part}s", style.get(f"{part}Id"))
            style.set(f"{part}Id", self._list(f"{part}s").number(theirs))
        for each in self._theirs.iterfind(f"{MAIN}numFmts/*[@numFmtId='{style.get('numFmtId')}']"):
            style.set("numFmtId", self._format(each.get("formatCode")))
        for part in ("NumberFormat", "Font", "Fill", "Border"):  # or the user's Normal might show
            style.set(f"apply{part}", "1")
        return self._list("cellXfs").number(style)

    def _format(self, code: str) -> str:
        formats = child(self._styles, "numFmts", _ORDER)
        known = {each.get("formatCode"): each.get("numFmtId") for each in formats}
        if code not in known:
            taken = [int(each.get("numFmtId")) for each in self._styles.iter(f"{MAIN}numFmt")]
            known[code] = str(max([_FIRST_OWN_FORMAT - 1, *taken]) + 1)
            add(formats, "numFmt", numFmtId=known[code], formatCode=code)
            formats.set("count", str(len(formats)))
        return str(known[code])

    def highlight(self, number: str) -> str:
        look = self._their("dxfs", number)
        for each in look.iter(f"{MAIN}numFmt"):
            each.set("numFmtId", self._format(each.get("formatCode")))
        return self._list("dxfs").number(look)

    def _format_of(self, style: str) -> str:
        """Of a style in the target. LibreOffice gives General a number of its own."""
        number = self._list("cellXfs").items[int(style)].get("numFmtId", GENERAL)
        for each in self._styles.iterfind(f"{MAIN}numFmts/*[@numFmtId='{number}']"):
            return {"General": GENERAL, "@": TEXT}.get(each.get("formatCode"), str(number))
        return str(number)

    def _showing(self, style: str, number_format: str) -> str:
        """A style of the target, with only its number format changed."""
        if self.format_of(style) == number_format:
            return style
        changed = deepcopy(self._list("cellXfs").items[int(style)])
        changed.attrib.update({"numFmtId": number_format, "applyNumberFormat": "1"})
        return self._list("cellXfs").number(changed)

    def renumbered(self, sheet: bytes) -> bytes:
        """A sheet that we wrote, as text, since it may have a million cells."""

        def cell(found: re.Match[bytes]) -> bytes:
            text = f'" t="s"><v>{self.string(found[3].decode())}' if found[3] else ""
            return found[1] + (self.style(found[2].decode()) + text).encode()

        def other(found: re.Match[bytes]) -> bytes:
            number = self.style if found[1].startswith(b"<col") else self.highlight
            return found[1] + number(found[2].decode()).encode()

        return _COLUMN_OR_RULE.sub(other, _CELL.sub(cell, sheet))
