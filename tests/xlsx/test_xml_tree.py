"""Our XML tree, against lxml."""

from copy import deepcopy
from zipfile import ZipFile

from lxml import etree

from elo_xl.xlsx.package.tree import parsed, xml_of
from tests.support.needs import DATA

AS_EXCEL_HAS_IT = (
    b'<a xmlns="urn:m" xmlns:mc="urn:c" xmlns:x14ac="urn:unused" mc:Ignorable="x14ac">'
    b'<t xml:space="preserve" v="&quot;&#10;&#9;&lt;"> &amp;&#13;\xc3\xa9 </t>tail'
    b'<e xmlns:x="urn:x"><x:f x:g="1"/><h xmlns=""/></e></a>'
)


def canonical(xml):
    return etree.tostring(etree.fromstring(xml), method="c14n")


def test_a_part_keeps_its_prefixes_and_its_text():
    with ZipFile(DATA / "league_format_2.xlsx") as book:
        small = [book.read(each) for each in book.infolist() if each.file_size < 50_000]
    for xml in (AS_EXCEL_HAS_IT, *small):
        assert canonical(xml_of(parsed(xml))) == canonical(xml)


def test_a_node_from_elsewhere_brings_its_namespace_and_leaves_its_place():
    source, target = parsed(AS_EXCEL_HAS_IT), parsed(b'<b xmlns="urn:m"/>')
    target.append(deepcopy(source[1][0]))
    target.insert(0, source[0])
    written = etree.fromstring(xml_of(target))
    assert [(each.tag, *each.attrib)[:2] for each in written][1] == ("{urn:x}f", "{urn:x}g")
    assert len(source) == 1 and target[0].parent is target
