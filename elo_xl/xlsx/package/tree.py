"""XML that keeps its namespaces as they were declared, and whose elements know their parents.

ElementTree alone renames prefixes and drops unused ones, which Excel lists in mc:Ignorable.
"""

import io
from collections.abc import Iterable, Mapping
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
        if child.parent is not None:
            child.parent.remove(child)
        super().append(child)
        child.parent = self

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
    """Read XML as a tree of Nodes, and give its root. The parser appends each to its parent."""
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(element_factory=Node))
    declared: dict[str, str] = {}  # for the element that comes next
    item: Any
    events: Any = ElementTree.iterparse(io.BytesIO(xml), ("start-ns", "start"), parser)
    for event, item in events:
        if event == "start-ns":
            prefix, uri = item
            declared[prefix] = uri
        elif declared:
            item.declared = declared
            declared = {}
    return events.root


def xml_of(root: Any) -> str:
    """Give the XML of a tree of Nodes."""
    pieces: list[str] = []
    _write(root, _Namespaces(_RESERVED), pieces)
    return "".join(pieces)


def _write(node: Any, inherited: "_Namespaces", pieces: list[str]) -> None:
    """Add a node's XML to `pieces`. `inherited` has the namespaces that are declared above it."""
    namespaces = inherited
    declarations = ""
    if node.declared or not inherited.can_spell(node):
        namespaces = inherited.within(node)
        declarations = namespaces.declarations(beyond=inherited)
    tag = namespaces.tags[node.tag]
    start = tag + declarations
    for name, text in node.items():
        start += f' {namespaces.attributes[name]}="{text.translate(_IN_VALUE)}"'
    if not node.text and len(node) == 0:
        pieces.append(f"<{start}/>")
        return
    pieces.append(f"<{start}>")
    if node.text:
        pieces.append(node.text.translate(_IN_TEXT))
    for child in node:
        _write(child, namespaces, pieces)
        if child.tail:
            pieces.append(child.tail.translate(_IN_TEXT))
    pieces.append(f"</{tag}>")


class _Namespaces:
    """The namespaces that hold in a part of a tree. The default one has an empty prefix."""

    def __init__(self, by_prefix: Mapping[str, str]) -> None:
        self._by_prefix = dict(by_prefix)
        # For each {uri}name of ElementTree that was met so far, the prefix:name to write.
        self.tags: dict[str, str] = {}
        self.attributes: dict[str, str] = {}

    def can_spell(self, node: Any) -> bool:
        """Say whether a node's tag and attributes all have a prefix here, and note how they go."""
        if node.tag not in self.tags:
            tag = self._spelt(node.tag, needs_prefix=False)
            if not tag:
                return False
            self.tags[node.tag] = tag
        for name in node.keys():  # noqa: SIM118, since a node is no dict
            if name not in self.attributes:
                attribute = self._spelt(name, needs_prefix=True)
                if not attribute:
                    return False
                self.attributes[name] = attribute
        return True

    def within(self, node: Any) -> "_Namespaces":
        """Give the namespaces that hold within a node: these, and those that it declares or needs.

        A namespace that came with the node from another tree gets a prefix that is made up.
        """
        inner = _Namespaces({**self._by_prefix, **node.declared})
        inner.tags[node.tag] = inner._spelt_or_declared(node.tag, needs_prefix=False)
        for name in node.attrib:
            inner.attributes[name] = inner._spelt_or_declared(name, needs_prefix=True)
        return inner

    def _spelt(self, name: str, needs_prefix: bool) -> str:
        """Turn {uri}name into prefix:name, or give "" if that namespace is not declared.

        An attribute `needs_prefix`, since the default namespace holds only for tags.
        """
        if not name.startswith("{"):
            return name
        uri, _, bare_name = name[1:].rpartition("}")
        prefixes = [prefix for prefix, known_uri in self._by_prefix.items() if known_uri == uri]
        if needs_prefix and "" in prefixes:
            prefixes.remove("")
        if not prefixes:
            return ""
        prefix = min(prefixes)
        return f"{prefix}:{bare_name}" if prefix else bare_name

    def _spelt_or_declared(self, name: str, needs_prefix: bool) -> str:
        """Turn {uri}name into prefix:name, and make up a prefix if that namespace has none."""
        if not self._spelt(name, needs_prefix):
            prefixes = (f"ns{number}" for number in count())
            free = next(prefix for prefix in prefixes if prefix not in self._by_prefix)
            self._by_prefix[free] = name[1:].rpartition("}")[0]
        return self._spelt(name, needs_prefix)

    def declarations(self, beyond: "_Namespaces") -> str:
        """Give the xmlns attributes for the namespaces that hold here, and not in `beyond`."""
        text = ""
        for prefix, uri in self._by_prefix.items():
            if beyond._by_prefix.get(prefix) != uri:
                name = f"xmlns:{prefix}" if prefix else "xmlns"
                text += f' {name}="{uri.translate(_IN_VALUE)}"'
        return text
