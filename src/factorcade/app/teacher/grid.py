"""A grid of pupils by lessons or by skills. Columns that do not fit are on further pages."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from factorcade.i18n import tr
from factorcade.teach.cells import TONE_COLOURS, Cell
from factorcade.teach.progress import Pupil
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import INK
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow, height_of

_NAME_WIDTHS = 130, 180
_WIDEST_COLUMN = 150
_HEADING_SIZE = 13
_ROWS_PER_HEADING = 12
"""The headings are repeated, so that they are never far off the screen."""


class Column(NamedTuple):
    """One lesson or skill."""

    heading: str
    least_width: float
    cell_of: Callable[[Pupil], Cell]
    draw_summary: Callable[[Page, Rect], None] | None = None
    """Draws what stands for the whole class, over the first pupil."""


class Grid:
    """Draws a grid, and remembers which of its pages is shown."""

    def __init__(self, name: str, open_pupil: Callable[[str], object]) -> None:
        """The ids of its controls begin with `name`."""
        self._name = name
        self._open_pupil = open_pupil
        self._pupils: Sequence[Pupil] = ()
        self._columns: Sequence[Column] = ()
        self._cells: dict[range, list[list[Cell]]] = {}
        self.page_number = 0

    def show(self, pupils: Sequence[Pupil], columns: Sequence[Column]) -> None:
        """Give it other contents."""
        self._pupils, self._columns, self._cells = pupils, columns, {}

    def fill(self, flow: Flow) -> None:
        """Lay out the page of columns that is shown, with a row for each pupil."""
        name_width = min(max(_NAME_WIDTHS[0], flow.w / 4), _NAME_WIDTHS[1])
        room = flow.w - name_width - 8
        shown = self._fill_pager(flow, self._pages(room))
        columns = self._columns[shown.start : shown.stop]
        stretch = room / sum(column.least_width for column in columns)
        widths = [min(_WIDEST_COLUMN, column.least_width * stretch) for column in columns]
        if shown not in self._cells:
            self._cells[shown] = [[c.cell_of(pupil) for c in columns] for pupil in self._pupils]

        def places_in(row: Rect) -> list[Rect]:
            places, rest = [], row.cut_left(name_width + 4)[1]
            for width in widths:
                place, rest = rest.cut_left(width)
                places.append(place)
            return places

        size = _HEADING_SIZE * flow.page.surface.text_scale
        heights = [height_of(c.heading, size, w - 2) for c, w in zip(columns, widths, strict=True)]
        for place, (pupil, cells) in enumerate(zip(self._pupils, self._cells[shown], strict=True)):
            if place % _ROWS_PER_HEADING == 0:
                _draw_headings(flow.page, places_in(flow.take(max(heights) + 8, 2)), columns)
            if place == 0 and columns[0].draw_summary:
                row = flow.take(76, 4)
                flow.page.write(
                    tr("The whole class"), row.cut_left(name_width)[0].inset(10, 0), 15, align=LEFT
                )
                for rect, column in zip(places_in(row), columns, strict=True):
                    if column.draw_summary:
                        column.draw_summary(flow.page, rect)
            row = flow.take(TARGET, 2)
            row = row._replace(w=name_width + sum(widths) + 8)
            label = " ".join([f"{pupil.name}.", *(cell.description for cell in cells)])
            button = Button(f"{self._name} {pupil.id}", label, partial(self._open_pupil, pupil.id))
            face, ink = widgets.pressable(flow.page, row, button, flow.page.theme.panel)
            if flow.page.shows(row):
                flow.page.write(pupil.name, face.cut_left(name_width)[0].inset(8, 1), 15, ink, LEFT)
                for rect, cell in zip(places_in(face), cells, strict=True):
                    _draw_cell(flow.page, rect.inset(1.5, 4), cell)
        flow.take(4)

    def _pages(self, room: float) -> list[range]:
        starts, used = [0], 0.0
        for place, column in enumerate(self._columns):
            if used and used + column.least_width > room:
                starts.append(place)
                used = 0
            used += column.least_width
        return list(map(range, starts, [*starts[1:], len(self._columns)]))

    def _fill_pager(self, flow: Flow, pages: Sequence[range]) -> range:
        def describe(number: int) -> str:
            first, last, total = pages[number].start + 1, pages[number].stop, len(self._columns)
            return tr("{first} to {last} of {total}", first=first, last=last, total=total)

        number = min(self.page_number, len(pages) - 1)
        if len(pages) > 1:
            choose = partial(setattr, self, "page_number")
            numbers = range(len(pages))
            form.stepper(
                flow, f"{self._name}-columns", tr("Columns"), numbers, number, choose, describe
            )
        return pages[number]


def width_for(heading: str, least: float) -> float:
    """Return a width of at least `least` for a column, in which no word of its heading breaks."""
    longest = max(typeset.width_of(word, _HEADING_SIZE) for word in heading.split() or [""])
    return min(_WIDEST_COLUMN, max(least, longest + 8))


def _draw_headings(page: Page, places: Sequence[Rect], columns: Sequence[Column]) -> None:
    if page.shows(places[0]):
        for rect, column in zip(places, columns, strict=True):
            is_short = len(column.heading) < 5
            page.write(column.heading, rect.inset(1, 0), _HEADING_SIZE + 3 * is_short)


def _draw_cell(page: Page, rect: Rect, cell: Cell) -> None:
    if colour := TONE_COLOURS.get(cell.tone):
        page.box(rect, colour, 7)
    if cell.stars:
        for place, spot in enumerate(rect.centred(57, 18).split(3)):
            page.icon("star" if place < cell.stars else "hollow star", spot, 18, INK)
    else:
        page.write(cell.text, rect.inset(1), 14, INK if colour else page.theme.muted)
