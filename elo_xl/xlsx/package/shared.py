"""Styles and strings, which cells know by number, taken from one workbook into another."""

import io
import re
from collections.abc import Hashable, Iterator
from copy import deepcopy
from functools import cache

from elo_xl.xlsx.package.parts import (
    MAIN,
    MAIN_NAMESPACE,
    WORKBOOK,
    Element,
    Package,
    add,
    find_or_add,
)

GENERAL, TEXT = "0", "49"  # the numbers of two built-in number formats
FONT_ORDER = (
    "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme"
)
_FIRST_CUSTOM_FORMAT = 164
_ORDER = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs"
_STRETCH_BYTES = 100_000
_BEFORE_STRING = '" t="s"><v>'
# The start of a cell that we wrote, and what follows it: the numbers of its style and any string.
_CELL = re.compile(rf'(<c r="\w+" s=")(\d+(?:{_BEFORE_STRING}\d+)?)'.encode())
# The start of a column or a conditional format, and the number of its style.
_COLUMN_OR_RULE = re.compile(rb'(<(?:col [^>]*?style|cfRule [^>]*?dxfId)=")(\d+)')


def _equality_key(element: Element) -> Hashable:
    """Give a key that is equal for elements with the same tags, texts and attributes."""
    return tuple((node.tag, node.text or "", *sorted(node.items())) for node in element.iter())


class _NumberedList:
    """A list in the XML, as of fonts or strings, whose items go by their position in it.

    It gains only what it lacks, so that a second repair adds nothing.
    """

    def __init__(self, items: Element, counter: str = "count") -> None:
        """`counter` is the attribute in which the list states its length."""
        self.items = items
        self._counter = counter
        self._length = len(items)
        self._numbers: dict[Hashable, int] = {}
        for number, item in enumerate(items):
            self._numbers.setdefault(_equality_key(item), number)

    def number(self, item: Element) -> str:
        """Give the number of an equal item. A copy is added if there is none."""
        key = _equality_key(item)
        if key not in self._numbers:
            self._numbers[key] = self._length
            self._length += 1
            self.items.append(deepcopy(item))
            self.items.set(self._counter, str(self._length))
        return str(self._numbers[key])


class Shared:
    """Copies styles and strings from a source into a target, and gives their numbers there.

    Numbers are text here, as they are in the XML.
    """

    def __init__(self, target: Package, source: Package) -> None:
        """Prepare to copy from the `source` workbook into `target`, which is changed in place."""
        self._styles = _part_of_workbook(target, "styles")
        self._source_styles = _part_of_workbook(source, "styles")
        _put_fonts_in_order(self._styles)

        [strings_part] = source.linked(WORKBOOK, "sharedStrings")
        self._source_strings = list(source.edit(strings_part))
        if not target.linked(WORKBOOK, "sharedStrings"):
            empty = f'<sst xmlns="{MAIN_NAMESPACE}"/>'
            target.attach(strings_part, "sharedStrings", empty.encode())
        strings = _part_of_workbook(target, "sharedStrings")
        strings.attrib.pop("count", None)  # optional, and no longer true
        self._strings = _NumberedList(strings, "uniqueCount")

        self._lists: dict[str, _NumberedList] = {}
        # These are asked for cell after cell.
        self.style = cache(self._style)
        self.string = cache(self._string)
        self._cell_numbers = cache(self._renumbered_cell)
        self.showing = cache(self._showing)
        self.format_of = cache(self._format_of)

    def _list(self, tag: str) -> _NumberedList:
        """Give one of the lists in the target's styles, such as its fonts."""
        if tag not in self._lists:
            self._lists[tag] = _NumberedList(find_or_add(self._styles, tag, _ORDER))
        return self._lists[tag]

    def _copy_from_source(self, tag: str, number: str) -> Element:
        """Give a copy of the item with this number in a list of the source, such as "fonts"."""
        items = self._source_styles.find(MAIN + tag)
        return deepcopy(items[int(number)])

    def _string(self, number: str) -> str:
        """Copy a string from the source workbook if it is new, and give its new number."""
        return self._strings.number(self._source_strings[int(number)])

    def _style(self, number: str) -> str:
        """Copy a cell style from the source workbook if it is new, and give its new number.

        Its font, fill, border and number format are copied along with it.
        """
        style = self._copy_from_source("cellXfs", number)
        for part in ("font", "fill", "border"):
            item = self._copy_from_source(f"{part}s", style.get(f"{part}Id"))
            style.set(f"{part}Id", self._list(f"{part}s").number(item))
        code = _format_code(self._source_styles, style.get("numFmtId"))
        if code is not None:
            style.set("numFmtId", self._format_number(code))
        for part in ("NumberFormat", "Font", "Fill", "Border"):  # or the user's Normal might show
            style.set(f"apply{part}", "1")
        return self._list("cellXfs").number(style)

    def _format_number(self, code: str) -> str:
        """Give the target's number for a number format such as 0.0, which is added if it is new."""
        formats = find_or_add(self._styles, "numFmts", _ORDER)
        known = {entry.get("formatCode"): entry.get("numFmtId") for entry in formats}
        if code in known:
            return str(known[code])
        taken = [int(entry.get("numFmtId")) for entry in self._styles.iter(f"{MAIN}numFmt")]
        highest = max([_FIRST_CUSTOM_FORMAT - 1, *taken])
        number = str(highest + 1)
        add(formats, "numFmt", numFmtId=number, formatCode=code)
        formats.set("count", str(len(formats)))
        return number

    def highlight(self, number: str) -> str:
        """Give the target's number for the look of a conditional format of the source."""
        look = self._copy_from_source("dxfs", number)
        for entry in look.iter(f"{MAIN}numFmt"):
            entry.set("numFmtId", self._format_number(entry.get("formatCode")))
        return self._list("dxfs").number(look)

    def _format_of(self, style: str) -> str:
        """Give the number of the number format that a style of the target has."""
        number = str(self._list("cellXfs").items[int(style)].get("numFmtId", GENERAL))
        # LibreOffice gives General a number of its own.
        code = _format_code(self._styles, number)
        if code == "General":
            return GENERAL
        return TEXT if code == "@" else number

    def _showing(self, style: str, number_format: str) -> str:
        """Give the number of a style like one of the target's, but with this number format."""
        if self.format_of(style) == number_format:
            return style
        styles = self._list("cellXfs")
        changed = deepcopy(styles.items[int(style)])
        changed.attrib.update({"numFmtId": number_format, "applyNumberFormat": "1"})
        return styles.number(changed)

    def renumbered(self, sheet: bytes) -> bytes:
        """Give a source sheet's XML with the numbers that its styles and texts have in the target.

        Those that the target workbook lacks are copied into it. The sheet must be one that we
        wrote. It is changed as text, since it may have a million cells.
        """

        def column_or_rule(found: re.Match[bytes]) -> bytes:
            start, style = found.groups()
            renumber = self.style if start.startswith(b"<col") else self.highlight
            return start + renumber(style.decode()).encode()

        xml = io.BytesIO()
        for stretch in _stretches(sheet):
            # The pieces are in threes: other XML, the start of a cell, and its numbers.
            pieces = _CELL.split(stretch)
            pieces[2::3] = map(self._cell_numbers, pieces[2::3])
            # Columns come before all cells, and conditional formats after them.
            for end in sorted({0, len(pieces) - 1}):
                pieces[end] = _COLUMN_OR_RULE.sub(column_or_rule, pieces[end])
            xml.write(b"".join(pieces))
        return xml.getvalue()

    def _renumbered_cell(self, numbers: bytes) -> bytes:
        """Give the target's form of a cell's XML from its style's number to that of any string."""
        style, between, string = numbers.decode().partition(_BEFORE_STRING)
        new_style = self.style(style)
        new_string = self.string(string) if string else ""
        return f"{new_style}{between}{new_string}".encode()


def _stretches(sheet: bytes) -> Iterator[bytes]:
    """Cut a sheet's XML between rows, so that working on it takes little more memory."""
    start = 0
    while (end := sheet.find(b"<row ", start + _STRETCH_BYTES)) != -1:
        yield sheet[start:end]
        start = end
    yield sheet[start:]


def _part_of_workbook(package: Package, kind: str) -> Element:
    """Give the XML of the workbook's styles or shared strings, to change in place."""
    return package.edit(package.linked(WORKBOOK, kind)[0])


def _put_fonts_in_order(styles: Element) -> None:
    """Sort the children of each font as the schema wants. openpyxl saves them in another order."""
    position_of = {MAIN + tag: position for position, tag in enumerate(FONT_ORDER.split())}
    for font in list(styles.iter(f"{MAIN}font")):
        font[:] = sorted(font, key=lambda node: position_of.get(node.tag, 0))


def _format_code(styles: Element, number: str) -> str | None:
    """Give the code of a number format, or None if it is a built-in one, which is not listed."""
    entry = styles.find(f"{MAIN}numFmts/*[@numFmtId='{number}']")
    return None if entry is None else str(entry.get("formatCode"))
