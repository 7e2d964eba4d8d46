"""The parts of an .xlsx file, the links between them, and their content types."""

import io
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, BinaryIO
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

from elo_xl.xlsx.package.tree import Node, parsed, pieces

Element = Any
MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
LINK_ID = f"{{{LINKS}}}id"
WORKBOOK, _TYPES = "xl/workbook.xml", "[Content_Types].xml"
_PART_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_NO_LINKS = b'<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'


def can_be_edited(data: bytes) -> bool:
    """Not so with Strict Open XML, which has other namespaces throughout."""
    with ZipFile(io.BytesIO(data)) as archive:
        has_styles = "xl/styles.xml" in archive.namelist()
        return has_styles and bool(parsed(archive.read(WORKBOOK)).tag == f"{MAIN}workbook")


def add(parent: Element, tag: str, **attributes: str) -> Element:
    namespace = parent.tag[: parent.tag.find("}") + 1]
    parent.append(element := Node(namespace + tag, attributes))
    return element


def placed(parent: Element, tag: str, order: str) -> Element:
    """A new child, after those that the schema's `order` puts before it."""
    earlier = {MAIN + each for each in order.split()[: order.split().index(tag) + 1]}
    at = max((at + 1 for at, each in enumerate(parent) if each.tag in earlier), default=0)
    parent.insert(at, element := add(parent, tag))
    return element


def child(parent: Element, tag: str, order: str) -> Element:
    found = parent.find(MAIN + tag)
    return placed(parent, tag, order) if found is None else found


def remove(*elements: Element) -> None:
    for element in elements:
        element.parent.remove(element)


def around(root: Element, element: Element) -> tuple[str, str]:
    """The text of a part before and after an element's content, which is too large for a tree."""
    element[:], element.text = [], "\0"  # which no XML holds
    head, foot = "".join(pieces(root)).split("\0")
    return head, foot


def kind_of(link: Element) -> str:
    return posixpath.basename(str(link.get("Type")))


def _links_part(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


class Package:
    def __init__(self, data: bytes) -> None:
        with ZipFile(io.BytesIO(data)) as archive:
            self.parts = {n: archive.read(n) for n in archive.namelist() if not n.endswith("/")}
        self._trees: dict[str, Element] = {}

    def edit(self, part: str) -> Element:
        """Only a part that was asked for here is written anew."""
        if part not in self._trees:
            self._trees[part] = parsed(self.parts[part])
        return self._trees[part]

    def read(self, part: str) -> bytes:
        if part not in self._trees:
            return self.parts[part]
        return "".join([_DECLARATION, *pieces(self._trees[part])]).encode()

    def put(self, part: str, data: bytes) -> None:
        self._trees.pop(part, None)
        self.parts[part] = data

    def links(self, part: str) -> list[tuple[Element, str]]:
        """Each with the part that it leads to, which is empty for one that leaves the file."""
        name = _links_part(part)
        if name not in self.parts:
            return []
        spellings = {unquote(each).lower(): each for each in self.parts}
        found = []
        for link in self._trees[name] if name in self._trees else parsed(self.parts[name]):
            path = posixpath.join("/", posixpath.dirname(part), unquote(link.get("Target", "")))
            found.append((link, spellings.get(posixpath.normpath(path)[1:].lower(), "")))
        return found

    def linked(self, part: str, kind: str) -> list[str]:
        return [target for link, target in self.links(part) if target and kind_of(link) == kind]

    def link(self, part: str, kind: str, target: str) -> str:
        self.parts.setdefault(_links_part(part), _NO_LINKS)
        links = self.edit(_links_part(part))
        taken = {link.get("Id") for link in links}
        key = next(f"rId{number}" for number in count(1) if f"rId{number}" not in taken)
        path = posixpath.relpath(f"/{target}", f"/{posixpath.dirname(part)}")
        add(links, "Relationship", Id=key, Type=f"{LINKS}/{kind}", Target=path)
        return key

    def reached(self, part: str, seen: set[str] | None = None) -> Iterator[tuple[str, str]]:
        """The kind and name of each part that hangs on this one."""
        seen = set() if seen is None else seen
        for link, target in self.links(part):
            if target and target not in seen:
                seen.add(target)
                yield kind_of(link), target
                yield from self.reached(target, seen)

    def drop(self, *parts: str) -> None:
        """With the links to them, and all that hung on them alone."""
        gone = {*parts, *(target for part in parts for _, target in self.reached(part))}
        for owner in ("", WORKBOOK):
            self.edit(_links_part(owner))
            remove(*(link for link, target in self.links(owner) if target in parts))
        gone -= {target for _, target in self.reached("")}
        for part in gone | set(map(_links_part, gone)):
            self.parts.pop(part, None)
            self._trees.pop(part, None)
            remove(*self._overrides(part))

    def _overrides(self, part: str) -> list[Element]:
        types = self.edit(_TYPES)
        return [each for each in types if each.get("PartName", "").lower() == f"/{part.lower()}"]

    def _set_type(self, part: str, content_type: str) -> None:
        remove(*self._overrides(part))
        add(self.edit(_TYPES), "Override", PartName=f"/{part}", ContentType=content_type)

    def attach(self, part: str, kind: str, data: bytes = b"") -> None:
        """A new part of the workbook, with its content type and its link."""
        self.put(part, data)
        self._set_type(part, f"{_PART_TYPE}.{kind}+xml")
        self.link(WORKBOOK, kind, part)

    def take_type(self, part: str, other: "Package", model: str) -> None:
        [entry] = other._overrides(model)
        self._set_type(part, entry.get("ContentType"))

    def forget_type(self, word: str) -> None:
        remove(*[each for each in self.edit(_TYPES) if word in each.get("ContentType", "")])

    def adopt(self, other: "Package", part: str) -> str:
        """Copies a part and all that hangs on it, under names that are free here."""
        stem, taken = re.sub(r"\d*\.xml$", "", part), set(map(str.lower, self.parts))
        name = next(f"{stem}{n}.xml" for n in count(1) if f"{stem}{n}.xml".lower() not in taken)
        self.put(name, other.read(part))
        self.take_type(name, other, part)
        if links := other.links(part):
            self.put(_links_part(name), _NO_LINKS)
            for link, target in links:
                path = {"Target": f"/{self.adopt(other, target)}"} if target else {}
                add(self.edit(_links_part(name)), "Relationship", **{**link.attrib, **path})
        return name

    @property
    def sheets(self) -> dict[str, Element]:
        return {each.get("name"): each for each in self.edit(WORKBOOK).find(f"{MAIN}sheets")}

    @property
    def names(self) -> list[Element]:
        return list(self.edit(WORKBOOK).iterfind(f"{MAIN}definedNames/{MAIN}definedName"))

    def part_of(self, sheet: str) -> str:
        key = self.sheets[sheet].get(LINK_ID)
        return next(target for link, target in self.links(WORKBOOK) if link.get("Id") == key)

    def sign(self) -> None:
        """LibreOffice trusts the stored values of a file signed as Excel, as openpyxl's are."""
        remove(*self.edit(WORKBOOK).findall(f"{MAIN}fileVersion"))
        for part in self.linked("", "extended-properties"):
            for program in self.edit(part).findall("{*}Application"):
                program.text = "elo_xl"

    def write(self, stream: BinaryIO, streamed: Mapping[str, Iterable[str]] = {}) -> None:
        """A part in `streamed` is written from those pieces, and is never held whole."""
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
            for part in self.parts:
                with io.TextIOWrapper(archive.open(part, "w"), "utf-8", newline="") as text:
                    if part in streamed:
                        text.writelines(streamed[part])
                    else:
                        text.buffer.write(self.read(part))
