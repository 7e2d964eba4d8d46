"""Excel and OpenDocument workbooks as rows."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from elo_xl.cells.table import Table, table_of
from elo_xl.core.cures import Mend, SetRule, Suggestion
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.files import survey

MOST_UNPACKED_BYTES = 1_000_000_000


@contextmanager
def damage_explained() -> Iterator[None]:
    """Turn any failure in the block into an InputError that says the workbook is unreadable."""
    try:
        yield
    except (InputError, KeyboardInterrupt):
        raise
    except BaseException:  # the libraries fail in many ways, and a Rust panic is no Exception
        raise InputError(
            "the workbook is damaged, locked with a password, or of a kind that cannot be read "
            "(such as .xlsb)",
            cures=[Mend("open it and save it as .xlsx")],
        ) from None


class Workbook:
    """An .xlsx, .ods or .xls file. `names` lists its worksheets, and `visible` the unhidden."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._package: ZipFile | None = None
        self._surveys: dict[str, survey.Survey] = {}  # by sheet, of those surveyed so far
        self.is_xlsx = False
        with damage_explained():
            if data.startswith(b"PK"):
                self._open_package()
            else:
                self._open_xls()
        if not self.visible:
            cure = Mend("unhide the one with the games")
            raise InputError("the workbook has no visible sheet", cures=[cure])

    def _open_package(self) -> None:
        """Open an .xlsx or .ods file and list its sheets. Refuse one too large for the memory."""
        self._package = ZipFile(io.BytesIO(self.data))
        unpacked_bytes = sum(part.file_size for part in self._package.infolist())
        if unpacked_bytes > MOST_UNPACKED_BYTES:
            raise InputError(
                f"the workbook unpacks to over the limit of {MOST_UNPACKED_BYTES / 1e9:g} GB",
                cures=[Mend("save the games as CSV")],
            )
        if "content.xml" in self._package.namelist():  # calamine loads all these sheets at once
            self._surveys = survey.survey_open_document(self._package)
            for name, found in self._surveys.items():
                found.refuse_if_huge(quoted(name))
        else:
            self._package.getinfo("xl/workbook.xml")  # fails for any other kind of zip file
            self.is_xlsx = True
        self._book: Any = CalamineWorkbook.from_filelike(io.BytesIO(self.data))
        tabs = self._book.sheets_metadata
        sheets = [tab for tab in tabs if tab.typ == SheetTypeEnum.WorkSheet]
        self.names = [sheet.name for sheet in sheets]
        self.visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]

    def _open_xls(self) -> None:
        """Open an .xls file."""
        import xlrd  # calamine cannot show the error cells of an .xls file

        self._book = xlrd.open_workbook(
            file_contents=self.data, ragged_rows=True, logfile=io.StringIO()
        )
        self.names = self._book.sheet_names()
        self.visible = [sheet.name for sheet in self._book.sheets() if not sheet.visibility]

    def named(self, wanted: str) -> str:
        """Give a sheet's name as the workbook spells it, and refuse one that it lacks."""
        for name in self.names:
            if names.key(name) == names.key(wanted):
                return name
        choices = ", ".join(map(quoted, self.visible))
        cure = Suggestion(SetRule("sheet", to=f"one of {choices}"))
        raise InputError(f"there is no sheet {quoted(wanted)}", cures=[cure])

    def table(self, name: str) -> Table:
        """Give a sheet's cells as text."""
        rows = self.cells(name)
        return table_of(rows, len(rows))

    def cells(self, name: str) -> list[list[Any]]:
        """Give a sheet's typed values from A1 on, with an error as its text."""
        with damage_explained():
            if self._package is None:
                xls_rows = self._book.sheet_by_name(name).get_rows()
                return [list(map(self._xls_value, row)) for row in xls_rows]
            if name not in self._surveys:
                self._surveys[name] = survey.survey_excel(self._package, name)
            found = self._surveys[name]
            found.refuse_if_huge(quoted(name))
            sheet = self._book.get_sheet_by_name(name, load_merged_cells=False)
            rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
        for (row, column), text in found.broken.items():
            # calamine takes such a cell for a blank, so its rows may end before it.
            while len(rows) <= row:
                rows.append([])
            missing_cells = column + 1 - len(rows[row])
            rows[row] += [""] * missing_cells
            rows[row][column] = text
        return rows

    def _xls_value(self, cell: Any) -> object:
        """Give the typed value of a cell of an .xls file."""
        import xlrd

        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[cell.value]
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, self._book.datemode)
            return moment.time() if cell.value < 1 else moment
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
