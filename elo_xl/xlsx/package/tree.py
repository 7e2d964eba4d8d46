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
    """An element that knows its parent. A child that is put somewhere leaves its old place."""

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
        twin.text = self.text
        twin.tail = self.tail
        twin.declared = self.declared
        twin.extend(deepcopy(child) for child in self)
        return twin


def parsed(xml: bytes) -> Any:
    """Read XML as a tree of Nodes, and give its root."""
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(element_factory=Node))
    open_nodes: list[Any] = [None]
    declared: dict[str, str] = {}  # for the element that comes next
    item: Any
    for event, item in ElementTree.iterparse(io.BytesIO(xml), ("start-ns", "start", "end"), parser):
        if event == "start-ns":
            prefix, uri = item
            declared[prefix] = uri
        elif event == "start":
            item.parent = open_nodes[-1]
            open_nodes.append(item)
            if declared:
                item.declared = declared
                declared = {}
        else:
            open_nodes.pop()
    return item  # the root ends last


def pieces(node: Any, scope: Mapping[str, str] = _RESERVED) -> Iterator[str]:
    """Give a node's XML, piece by piece. `scope` has the namespaces that are declared above it."""
    namespaces = _Namespaces(scope, node.declared)
    tag = namespaces.spelt(node.tag, needs_prefix=False)
    attributes = {namespaces.spelt(name, needs_prefix=True): text for name, text in node.items()}
    start = tag
    for name, text in (namespaces.declarations() | attributes).items():
        start += f' {name}="{text.translate(_IN_VALUE)}"'
    if not node.text and len(node) == 0:
        yield f"<{start}/>"
        return
    yield f"<{start}>"
    if node.text:
        yield node.text.translate(_IN_TEXT)
    for child in node:
        yield from pieces(child, namespaces.known)
        if child.tail:
            yield child.tail.translate(_IN_TEXT)
    yield f"</{tag}>"


class _Namespaces:
    """The namespaces of one element, by prefix. The default one has an empty prefix."""

    def __init__(self, scope: Mapping[str, str], declared: Mapping[str, str]) -> None:
        """`scope` has those that the element inherits, and `declared` those that it declares."""
        self._new = {prefix: uri for prefix, uri in declared.items() if scope.get(prefix) != uri}
        self.known = {**scope, **self._new}

    def spelt(self, name: str, needs_prefix: bool) -> str:
        """Turn ElementTree's {uri}name into prefix:name, as it is written in XML.

        An attribute `needs_prefix`, since the default namespace holds only for tags.
        """
        if not name.startswith("{"):
            return name
        uri, _, bare_name = name[1:].rpartition("}")
        prefixes = [prefix for prefix, known_uri in self.known.items() if known_uri == uri]
        if needs_prefix and "" in prefixes:
            prefixes.remove("")
        prefix = min(prefixes) if prefixes else self._declare(uri)
        return f"{prefix}:{bare_name}" if prefix else bare_name

    def _declare(self, uri: str) -> str:
        """Make up a prefix for a namespace that came with a node from another tree."""
        prefixes = (f"ns{number}" for number in count())
        free = next(prefix for prefix in prefixes if prefix not in self.known)
        self._new[free] = uri
        self.known[free] = uri
        return free

    def declarations(self) -> dict[str, str]:
        """Give the xmlns attributes that the element needs."""
        return {f"xmlns:{prefix}" if prefix else "xmlns": uri for prefix, uri in self._new.items()}
