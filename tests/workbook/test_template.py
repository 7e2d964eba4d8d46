import openpyxl
import pytest

from elo_xl import updated_rating
from tests.support import figures
from tests.support.cases import INVALID, Error
from tests.support.engines import assert_stored_values_are_right, formula_cells

SOLVE_ROWS = {"rating": 8, "opponent_rating": 9, "k": 10, "score": 11}


def to_3_digits(values):
    return pytest.approx(values, abs=0.0005)


@pytest.fixture
def book(engine, template):
    engine.open(template)
    return engine


@pytest.fixture
def example(book):
    book.set_column("Calculator", "B", 2, [1650, 1780, 32, 1])
    return book


def test_stored_values_equal_recalculated_ones(engine, template):
    assert_stored_values_are_right(engine, template)


def test_engines_calculate_and_do_not_trust_stored_values(engine, tmp_path):
    from elo_xl.xlsx.save import save
    from elo_xl.xlsx.sheet import Book, Formula

    wrong = Book("")
    wrong.add("Sums", [9]).put("B2", Formula("1+1", 3))
    with open(tmp_path / "wrong.xlsx", "wb") as stream:
        save(wrong, stream)
    with pytest.raises(AssertionError, match="Sums!B2"):
        assert_stored_values_are_right(engine, tmp_path / "wrong.xlsx")


def test_the_worked_example_follows_its_own_inputs(book):
    assert book.column("Calculator", "C18:C23") == [0.2403, 0.2403, 1624.3, 24.3, 1608.3, 8.3]
    assert book.column("Calculator", "D18:D23") == [0.5, 0.5, 1616, 16, 1600, 0]
    book.set_column("Calculator", "D", 15, [1650, 1780])
    assert book.column("Calculator", "D18:D23") == [0.3212, 0.3212, 1671.7, 21.7, 1655.7, 5.7]
    book.set("Calculator", "D17", -1)
    assert set(book.column("Calculator", "D18:D23")) == {INVALID}


def test_results(example):
    assert example.column("Results", "B4:B7") == to_3_digits([1671.722, 21.722, 0.321, 1758.278])
    assert example.get("Results", "B6") == pytest.approx(0.32118, abs=5e-6)
    assert example.column("Results", "D12:D14") == to_3_digits([21.722, 5.722, -10.278])
    assert example.get("Results", "A3") == (
        "A win against 1780 takes the player from 1650 to 1671.7; the expected score was 32.1%."
    )
    example.set("Calculator", "B2", 1815)
    assert example.get("Results", "B4") == to_3_digits(1829.394)


def test_goal_seek_works_on_the_unrounded_result(libreoffice, template):
    libreoffice.open(template)
    rating = libreoffice.goal_seek("Calculator", "B10", "B2", 1700)
    assert updated_rating(rating, 1800, 32, 1) == pytest.approx(1700, abs=1e-4)


def test_what_if(example):
    assert example.column("What if", "C6:C12") == to_3_digits(figures.BY_RATING)
    assert example.column("What if", "C23:C27") == to_3_digits(figures.WEAKER)
    assert example.column("What if", "D23:D27") == to_3_digits(figures.STRONGER)
    behind_by_400 = [-400, 320 / 11, 16 - 32 / 11, -32 / 11]
    assert example.read("What if", "A42:D42")[0] == pytest.approx(behind_by_400)


def test_scenarios(book):
    assert book.column("Scenarios", "H5:H7") == to_3_digits([1624.312, 1671.722, 1829.394])
    book.fill("Scenarios", "B16:E17", [[2000, 2000, 20, 0], [2000, 2000, 20, 3]])
    assert book.read("Scenarios", "F15:I17") == [[""] * 4, [0.5, -10, 1990, 2010], [INVALID] * 4]


def test_rating_period(book):
    assert book.column("Rating period", "B5:B9") == [1.5, 1, 10, 2010, "OK"]
    book.set("Rating period", "C17", 0)
    assert book.get("Rating period", "B8") == 2000
    book.fill("Rating period", "B65:C65", [[2400, 1]])
    assert book.get("Rating period", "B8") == pytest.approx(2000 + 200 / 11)


@pytest.mark.parametrize("game", [(1900, None), (None, 1), (1900, 2), ("x", 1), (Error("#N/A"), 1)])
def test_a_bad_game_of_a_period_is_named(book, game):
    book.set("Rating period", "B30", game[0])
    book.set("Rating period", "C30", game[1])
    *totals, check = book.column("Rating period", "B5:B9")
    assert totals == [INVALID] * 4 and check.startswith("Row 30: ")


@pytest.mark.parametrize(
    ("inputs", "target", "verdict"),
    [
        ((1650, 1780, 32, 1), 1660, "Only a win"),
        ((1650, 1780, 32, 0.5), 1652, "A win or a draw"),
        ((2100, 1300, 690, 0), 1500, "A win or a draw"),
        ((1500, 1500, 1000, 1), 1700, "Only a win"),
    ],
)
def test_each_solved_input_reaches_the_target(book, inputs, target, verdict):
    book.set_column("Calculator", "B", 2, inputs)
    book.set("Solve", "B3", target)
    for position, needed in enumerate(book.column("Solve", "C8:C11")):
        changed = [*inputs[:position], needed, *inputs[position + 1 :]]
        assert updated_rating(*changed) == pytest.approx(target, abs=1e-8)
    assert book.get("Solve", "A12").startswith(verdict)
    assert book.get("Solve", "B16") == pytest.approx(190.8485, abs=5e-5)


def test_no_answer_and_many_answers_are_said_in_words(book):
    for unknown, target, inputs, words in figures.UNSOLVABLE:
        book.set_column("Calculator", "B", 2, inputs)
        book.set("Solve", "B3", target)
        [[needed, remark]] = book.read("Solve", f"C{SOLVE_ROWS[unknown]}:D{SOLVE_ROWS[unknown]}")
        assert words in remark.lower()
        assert needed == ("None" if words.startswith("no ") else "Many")


@pytest.mark.parametrize(
    ("address", "bad"),
    [("B2", None), ("B3", "1800"), ("B4", -1), ("B4", Error("#N/A")), ("B5", 2), ("B5", "W")],
)
def test_a_bad_input_is_named_and_leaves_no_error_or_stale_figure(book, template, address, bad):
    book.set("Calculator", address, bad)
    assert f"({address})" in book.get("Calculator", "B9")
    shown = {name: set() for name in ("Results", "What if", "Solve")}
    for sheet, cell in formula_cells(template):
        if sheet.title in shown and (sheet.title, cell.coordinate) not in [
            ("Solve", "B4"),
            ("Solve", "B16"),
        ]:
            shown[sheet.title].add(book.get(sheet.title, cell.coordinate))
    assert all(values == {"", INVALID} for values in shown.values()), shown
    assert set(book.read("Scenarios", "B5:I5")[0]) == {INVALID}


def test_inputs_are_validated(template):
    sheet = openpyxl.load_workbook(template)["Calculator"]
    rules = {str(rule.sqref): rule for rule in sheet.data_validations.dataValidation}
    assert rules["B2:B3"].type == "decimal" and rules["B2:B3"].showErrorMessage
    assert rules["B4"].formula1 == '"10,20,32,40"' and not rules["B4"].showErrorMessage
    name, cells = sheet.parent.defined_names[rules["B5"].formula1].value.split("!")
    assert [row[0].value for row in sheet.parent[name][cells]] == [1, 0.5, 0]
