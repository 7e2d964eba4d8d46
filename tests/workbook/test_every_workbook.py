"""What holds for each kind of workbook, and that the committed ones are current."""

from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
import pytest

from elo_xl.cli import main
from tests.support.needs import ROOT

EXAMPLE = str(ROOT / "workbooks/example_games.csv")
COMMITTED = {
    "elo_template.xlsx": ["template"],
    "elo_league.xlsx": ["league"],
    "elo_league_example.xlsx": ["league", EXAMPLE],
    "elo_addin_demo.xlsx": ["addin", "demo"],
}
COMMANDS = {**COMMITTED, "rate.xlsx": ["rate", EXAMPLE], "fit.xlsx": ["fit", EXAMPLE]}
CHARTS = {"elo_template.xlsx": 4, "elo_league_example.xlsx": 1, "rate.xlsx": 1, "fit.xlsx": 1}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    for name, command in COMMANDS.items():
        assert main([*command, "-o", str(folder / name)]) == 0
    return folder


def parts(path, prefix):
    with ZipFile(path) as package:
        return {
            name: ElementTree.fromstring(package.read(name))
            for name in package.namelist()
            if name.startswith(prefix)
        }


def content(element):
    """Bytes differ with and without lxml, and last digits between maths libraries."""
    text = element.text or ""
    if element.tag.endswith("}v") and text.lstrip("-").replace(".", "", 1).isdigit():
        text = f"{float(text):.9f}"
    return element.tag, element.attrib, text


@pytest.mark.parametrize("name", COMMITTED)
def test_the_committed_workbook_is_current(fresh, name):
    old, new = (
        {
            part: list(map(content, root.iter()))
            for part, root in parts(folder / name, "xl/").items()
        }
        for folder in (ROOT / "workbooks", fresh)
    )
    stale = [part for part in old | new if old.get(part) != new.get(part)]
    assert not stale, f"run: elo-xl {' '.join(COMMANDS[name])} -o workbooks/{name} --force"


@pytest.mark.parametrize("name", CHARTS)
def test_charts_have_none_of_the_faults_that_only_excel_shows(fresh, name):
    charts = parts(fresh / name, "xl/charts/chart").values()
    assert len(charts) == CHARTS[name]

    def values(element, tag):
        return [found.get("val") for found in element.findall(f".//{{*}}{tag}")]

    for chart in charts:
        assert values(chart, "delete") == ["0", "0"] and values(chart, "varyColors") == ["0"]
        titles = chart.findall(".//{*}title")
        assert len(titles) == 3
        for box in titles + chart.findall(".//{*}legend"):
            assert values(box, "overlay") == ["0"]
        if chart.find(".//{*}barChart") is None:
            assert all(values(series, "smooth") == ["0"] for series in chart.findall(".//{*}ser"))
        numbers = chart.findall(".//{*}numRef")
        assert numbers and all(each.findall("{*}numCache/{*}pt") for each in numbers)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_sheet_prints_on_one_pages_width_and_merges_no_cells(fresh, name):
    for sheet in openpyxl.load_workbook(fresh / name):
        assert sheet.sheet_properties.pageSetUpPr.fitToPage and sheet.page_setup.fitToWidth == 1
        assert not sheet.merged_cells.ranges
