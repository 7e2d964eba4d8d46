"""Renewing our validations and red marks on a typed sheet, among the organiser's own."""

from collections.abc import Callable
from copy import deepcopy

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.workbook.league.repair.pairing import Pairing
from elo_xl.xlsx.package.cells import ORDER, areas, without, written
from elo_xl.xlsx.package.parts import MAIN, Element, child, placed, remove
from elo_xl.xlsx.package.renaming import words_in
from elo_xl.xlsx.package.shared import Shared


class Guards:
    def __init__(
        self, pair: Pairing, own: Element, fresh: Element, moved: Callable[[str], list[CellRange]]
    ) -> None:
        """`moved` tells where ranges of the fresh sheet are on the organiser's."""
        self._own, self._fresh, self._moved = own, fresh, moved
        self._our_words = pair.our_names | pair.workings

    def renew_validations(self) -> None:
        """A cell can have only one. Ours give way to the organiser's."""
        fresh = [*map(deepcopy, self._fresh.iterfind(f"{MAIN}dataValidations/*"))]
        for each in fresh:
            each.set("sqref", written(self._moved(each.get("sqref"))))
        # Excel keeps a dropdown that names another sheet in an extension, in another namespace.
        for old in self._own.findall(".//{*}dataValidation"):
            before = _ranges(old)
            _clip(old, [new for new in fresh if self._is_earlier_form(old, new)])
            if "!" in _source(old) and _ranges(old) != before:
                _clip(old, [old])  # ours, spread to an inserted column, and its list has moved
        theirs = self._own.findall(".//{*}dataValidation")
        for each in fresh:
            _clip(each, theirs)
        child(self._own, "dataValidations", ORDER).extend(fresh)
        for group in self._own.findall(".//{*}dataValidations"):
            remove(*[each for each in group if not _ranges(each)])
            group.set("count", str(len(group)))
            while not len(group):
                group, empty = group.parent, group
                remove(empty)

    def _is_earlier_form(self, old: Element, new: Element) -> bool:
        kind = old.get("type", "none")
        if kind != new.get("type", "none"):
            return False
        if kind == "none":
            return not old.get("promptTitle")
        if kind == "list":
            source = _source(old)
            return source == _source(new) or "#ref!" in source or self._reads_workings(source)
        return bool(old.get("error") == new.get("error"))

    def _reads_workings(self, formula: str) -> bool:
        return not words_in(formula).isdisjoint(self._our_words)

    def renew_marks(self, shared: Shared) -> None:
        rules = f"{MAIN}conditionalFormatting/{MAIN}cfRule"
        ours = {rule.findtext(f"{MAIN}formula") for rule in self._fresh.iterfind(rules)}
        for rule in self._own.findall(rules):
            formula, group = rule.findtext(f"{MAIN}formula", ""), rule.parent
            is_mark = "IF(ROW()>1," in formula and self._reads_workings(formula)
            if is_mark or formula in ours:
                remove(rule if group.findall(f"{MAIN}cfRule") != [rule] else group)
        last = max(
            (int(each.get("priority", 0)) for each in self._own.iterfind(".//{*}cfRule")), default=0
        )
        for model in self._fresh.iterfind(f"{MAIN}conditionalFormatting"):
            group = placed(self._own, "conditionalFormatting", ORDER)
            group.set("sqref", written(self._moved(model.get("sqref"))))
            group.extend(deepcopy(model))
            for rule in group:
                rule.set("priority", str(last + int(rule.get("priority"))))
                rule.set("dxfId", shared.highlight(rule.get("dxfId")))


def _source(validation: Element) -> str:
    formulas = validation.iterfind("{*}formula1")
    return "".join(text for each in formulas for text in each.itertext()).strip().lower()


def _ranges(validation: Element) -> list[CellRange]:
    return areas(validation.get("sqref") or validation.findtext("{*}sqref") or "")


def _clip(validation: Element, others: list[Element]) -> None:
    left = without(_ranges(validation), [area for each in others for area in _ranges(each)])
    if "sqref" in validation.attrib:
        validation.set("sqref", written(left))
    else:
        validation.find("{*}sqref").text = written(left)
