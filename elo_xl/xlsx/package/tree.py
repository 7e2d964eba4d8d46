"""XML that keeps its namespaces as they were declared, and whose elements know their parents.

ElementTree alone renames prefixes and drops unused ones, which Excel lists in mc:Ignorable.
"""

import io
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from itertools import count
from types import MappingProxyType
from typing import Any
from xml.etree import ElementTree

_RESERVED = {"xml": "http://www.w3.org/XML/1998/namespace"}
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_IN_VALUE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})


class Node(ElementTree.Element):
    """A child that is put somewhere leaves the place where it was."""

    parent: "Node | None" = None
    declared: Mapping[str, str] = MappingProxyType({})  # namespaces, by prefix

    def insert(self, index: int, child: Any) -> None:
        if child.parent is not None:
            child.parent.remove(child)
        super().insert(index, child)
        child.parent = self

    def append(self, child: Any) -> None:
        self.insert(len(self), child)

    def extend(self, children: Iterable[Any]) -> None:
        for child in list(children):
            self.append(child)

    def remove(self, child: Any) -> None:
        super().remove(child)
        child.parent = None

    def __deepcopy__(self, _: object) -> "Node":
        twin = Node(self.tag, self.attrib)
        twin.text, twin.tail, twin.declared = self.text, self.tail, self.declared
        twin.extend(map(deepcopy, self))
        return twin


def parsed(xml: bytes) -> Any:
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(element_factory=Node))
    open_nodes: list[Any] = [None]
    declared: dict[str, str] = {}
    item: Any
    for event, item in ElementTree.iterparse(io.BytesIO(xml), ("start-ns", "start", "end"), parser):
        if event == "start-ns":
            declared[item[0]] = item[1]
        elif event == "start":
            item.parent = open_nodes[-1]
            open_nodes.append(item)
            if declared:
                item.declared, declared = declared, {}
        else:
            open_nodes.pop()
    return item


def pieces(node: Any, scope: Mapping[str, str] = _RESERVED) -> Iterator[str]:
    """Its text. A namespace that came with a node from elsewhere is declared where it is used."""
    declared = {prefix: uri for prefix, uri in node.declared.items() if scope.get(prefix) != uri}
    known = {**scope, **declared}

    def spelt(name: str, needs_prefix: bool) -> str:
        uri, _, local = name[1:].rpartition("}") if name[0] == "{" else ("", "", name)
        fits = [p for p, its in known.items() if its == uri and (p or not needs_prefix)]
        if uri and not fits:
            fits = [next(f"ns{number}" for number in count() if f"ns{number}" not in known)]
            declared[fits[0]] = known[fits[0]] = uri
        return f"{min(fits)}:{local}".lstrip(":") if uri else local

    tag, values = spelt(node.tag, False), {spelt(n, True): v for n, v in node.attrib.items()}
    values = {f"xmlns:{prefix}".rstrip(":"): uri for prefix, uri in declared.items()} | values
    start = tag + "".join(f' {name}="{text.translate(_IN_VALUE)}"' for name, text in values.items())
    if not (node.text or len(node)):
        yield f"<{start}/>"
        return
    yield f"<{start}>{(node.text or '').translate(_IN_TEXT)}"
    for child in node:
        yield from pieces(child, known)
        yield (child.tail or "").translate(_IN_TEXT)
    yield f"</{tag}>"
