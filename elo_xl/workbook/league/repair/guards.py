"""Renewing our validations and red marks on a typed sheet, among the organiser's own."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.workbook.league.repair.book_pair import BookPair
from elo_xl.xlsx.package.cells import ORDER, areas, text_of_areas, without_holes
from elo_xl.xlsx.package.parts import MAIN, Element, add_in_order, find_or_add, remove
from elo_xl.xlsx.package.renaming import words_in
from elo_xl.xlsx.package.shared import Shared

# Excel keeps a dropdown that names another sheet in an extension, in another namespace.
_ALL_VALIDATIONS = ".//{*}dataValidation"
_FORMAT_RULES = f"{MAIN}conditionalFormatting/{MAIN}cfRule"


@dataclass(frozen=True)
class Placing:
    """Where the fresh sheet's rows and columns are on the organiser's. Others have not moved."""

    rows: Mapping[int, int] = field(default_factory=dict)  # from 1
    columns: Mapping[int, int] = field(default_factory=dict)  # from 0

    def moved(self, ranges: str) -> str:
        """Give where ranges of the fresh sheet, such as "A2:B9 D2", are on the organiser's."""
        return text_of_areas(piece for area in areas(ranges) for piece in self._pieces(area))

    def _pieces(self, area: CellRange) -> list[CellRange]:
        """Give the ranges on the organiser's sheet that stand for a range of the fresh one.

        It stays whole if it has the same columns there, and is otherwise given column by column.
        """
        top = self.rows.get(area.min_row, area.min_row)
        bottom = self.rows.get(area.max_row, area.max_row)
        before = list(range(area.min_col - 1, area.max_col))
        after = sorted(self.columns.get(column, column) for column in before)
        if after == before:
            return [CellRange(None, area.min_col, top, area.max_col, bottom)]
        return [CellRange(None, column + 1, top, column + 1, bottom) for column in after]


class Guards:
    """The validations and conditional formats of one typed sheet, in the old and the fresh file."""

    def __init__(self, pair: BookPair, old: Element, fresh: Element, placing: Placing) -> None:
        """`old` and `fresh` are the sheet's XML in each file. Only the old one is changed."""
        self._old = old
        self._fresh = fresh
        self._placing = placing
        self._our_words = pair.our_names | pair.workings_prefixes

    def renew_validations(self) -> None:
        """Replace our data validations on the organiser's sheet by those of the fresh one.

        A cell can have only one, so ours are left off the cells where the organiser has their own.
        """
        fresh_validations = self._fresh.iterfind(f"{MAIN}dataValidations/*")
        ours = [deepcopy(validation) for validation in fresh_validations]
        for validation in ours:
            validation.set("sqref", self._placing.moved(validation.get("sqref")))
        old_validations = self._old.findall(_ALL_VALIDATIONS)
        for old in old_validations:
            self._clear_if_ours(old, ours)
        for validation in ours:
            _take_off_cells_of(validation, old_validations)
        find_or_add(self._old, "dataValidations", ORDER).extend(ours)
        for group in self._old.findall(".//{*}dataValidations"):
            _remove_validations_without_cells(group)

    def _clear_if_ours(self, old: Element, ours: list[Element]) -> None:
        """If we wrote an old validation, take it off the cells where its new form is to go.

        `ours` has the new validations.
        """
        ranges_before = _ranges(old)
        new_forms = [new for new in ours if self._is_earlier_form(old, new)]
        _take_off_cells_of(old, new_forms)
        was_ours = _ranges(old) != ranges_before
        if was_ours and "!" in _first_formula(old):
            # What is left of it has spread to an inserted column, and its list has moved.
            _take_off_cells_of(old, [old])

    def _is_earlier_form(self, old: Element, new: Element) -> bool:
        """Say whether an old validation is one that we wrote for the same purpose as a new one."""
        kind = old.get("type", "none")
        if kind != new.get("type", "none"):
            return False
        if kind == "none":  # only a tip, and ours have no title
            return not old.get("promptTitle")
        if kind == "list":
            source = _first_formula(old)
            return (
                source == _first_formula(new) or "#ref!" in source or self._reads_workings(source)
            )
        return bool(old.get("error") == new.get("error"))

    def _reads_workings(self, formula: str) -> bool:
        """Say whether a formula refers to our hidden sheet Workings, or uses a name of ours."""
        return not words_in(formula).isdisjoint(self._our_words)

    def renew_conditional_formats(self, shared: Shared) -> None:
        """Replace our conditional formats, and rank them after the organiser's."""
        self._remove_our_conditional_formats()
        priorities = [int(rule.get("priority", 0)) for rule in self._old.iterfind(".//{*}cfRule")]
        last_priority = max(priorities, default=0)
        for fresh_group in self._fresh.iterfind(f"{MAIN}conditionalFormatting"):
            group = add_in_order(self._old, "conditionalFormatting", ORDER)
            group.set("sqref", self._placing.moved(fresh_group.get("sqref")))
            group.extend(deepcopy(fresh_group))
            for rule in group:
                rule.set("priority", str(last_priority + int(rule.get("priority"))))
                rule.set("dxfId", shared.highlight(rule.get("dxfId")))

    def _remove_our_conditional_formats(self) -> None:
        """Remove the conditional formats that we once put on the organiser's sheet.

        They are those that the fresh sheet has too, and any that mark a faulty row in red.
        """
        fresh_rules = self._fresh.iterfind(_FORMAT_RULES)
        our_formulas = {rule.findtext(f"{MAIN}formula") for rule in fresh_rules}
        for rule in self._old.findall(_FORMAT_RULES):
            formula = rule.findtext(f"{MAIN}formula", "")
            is_red_mark = "IF(ROW()>1," in formula and self._reads_workings(formula)
            if is_red_mark or formula in our_formulas:
                group = rule.parent
                is_alone = group.findall(f"{MAIN}cfRule") == [rule]
                remove(group if is_alone else rule)


def _first_formula(validation: Element) -> str:
    """Give a validation's first formula in lower case. For a dropdown, that is its list."""
    texts = []
    for formula in validation.iterfind("{*}formula1"):
        texts.append("".join(formula.itertext()))
    return "".join(texts).strip().lower()


def _ranges(validation: Element) -> list[CellRange]:
    """Give a validation's cells. In an extension they are a child, and not an attribute."""
    return areas(validation.get("sqref") or validation.findtext("{*}sqref") or "")


def _take_off_cells_of(validation: Element, others: list[Element]) -> None:
    """Leave a validation only those of its cells that none of the others has."""
    holes = [area for other in others for area in _ranges(other)]
    left = text_of_areas(without_holes(_ranges(validation), holes))
    if "sqref" in validation.attrib:
        validation.set("sqref", left)
    else:
        validation.find("{*}sqref").text = left


def _remove_validations_without_cells(group: Element) -> None:
    """Remove a group's validations that apply to no cell, and any element left empty by that."""
    remove(*[validation for validation in group if not _ranges(validation)])
    group.set("count", str(len(group)))
    element = group
    while len(element) == 0:
        parent = element.parent
        remove(element)
        element = parent
