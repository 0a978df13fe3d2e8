"""How a review sheet looks, and how any text fits into its cells."""

import io
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from medpriv.core.errors import MedprivError

KEY = "key"
CELL = 16_000  # A cell holds 32,767 UTF-16 units, and a character can take two.
PARTS = 40  # Wrapping fills two neighbours by more than one cell's worth, so this holds MOST_CHARACTERS.
MOST_CHARACTERS = 19 * CELL
LINE, TALLEST = 15, 409  # points: a line of text, and Excel's limit for a row
_PICTURES = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n\r"}
_CONTROLS = {picture: code for code, picture in _PICTURES.items()}


class Column(NamedTuple):
    name: str
    width: int
    editable: bool = False
    most: int = CELL
    """Longer text goes on in the columns "name 2", "name 3" and so on."""

    @property
    def parts(self) -> list[str]:
        return [self.name, *(f"{self.name} {number}" for number in range(2, PARTS + 1))]

    def cut(self, text: str) -> list[str]:
        """The text as cells, with a visible sign for whatever a workbook cannot hold."""
        if len(text) > MOST_CHARACTERS:
            raise MedprivError(f"a text for the column {self.name} is over {MOST_CHARACTERS:,} characters")
        text = re.sub(r"\r\n?", "\n", text).translate(_PICTURES)
        text = re.sub("[\ud800-\udfff\ufffe\uffff]", "\ufffd", text)
        text = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "\uff3f", text)  # Excel would read it as an escape.
        size = max(self.most, -(-len(text) // 19))
        return textwrap.wrap(text, size, expand_tabs=False, replace_whitespace=False, break_on_hyphens=False)

    @staticmethod
    def join(cells: Sequence[str]) -> str:
        return " ".join(cells).strip().translate(_CONTROLS)


class Layout(NamedTuple):
    kind: str
    instructions: str
    choice: str
    """The column with the drop-down."""
    choices: tuple[str, ...]
    columns: tuple[Column, ...]


def workbook(layout: Layout, columns: Sequence[Column], lines: Sequence[Mapping[str, str]]) -> bytes:
    """Instructions, a header, and the lines. The first column takes the drop-down."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = layout.kind
    header = {column.name: column.name for column in columns}
    for number, line in enumerate([header, *lines], 2):
        for position, column in enumerate(columns, 1):
            text = line.get(column.name, "")
            cell = sheet.cell(number, position, text or None)
            cell.number_format = "@"  # What the reviewer types is text too.
            cell.alignment = Alignment(wrap_text=column.name != KEY, vertical="top")
            if text:
                cell.data_type = "s"  # openpyxl takes "=..." for a formula, and "#N/A" for an error.
                cell.quotePrefix = text.startswith(("=", "+", "-", "@"))
            if line is header:
                cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="D9E1F2")
            elif column.editable:
                cell.fill = PatternFill("solid", fgColor="FFF9DB")
        heights = [_height(line.get(each.name, ""), each.width) for each in columns if each.name != KEY]
        sheet.row_dimensions[number].height = max(heights)
    for position, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(position)].width = column.width

    span = columns[:4]
    sheet.merge_cells(start_row=1, end_row=1, start_column=1, end_column=len(span))
    sheet.cell(1, 1, layout.instructions).alignment = Alignment(wrap_text=True, vertical="top")
    sheet.row_dimensions[1].height = _height(layout.instructions, sum(column.width for column in span))
    sheet.freeze_panes = "B3"
    sheet.auto_filter.ref = f"A2:{get_column_letter(len(columns))}{sheet.max_row}"
    options = ",".join(layout.choices)
    menu = DataValidation("list", formula1=f'"{options}"', allow_blank=True, showErrorMessage=True)
    menu.add(f"A3:A{max(3, sheet.max_row)}")
    sheet.add_data_validation(menu)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _height(text: str, width: int) -> int:
    lines = sum(len(textwrap.wrap(line, width)) or 1 for line in text.split("\n"))
    return min(TALLEST, LINE * lines + 5)
