"""A class list as it has been understood, for the teacher to correct and confirm."""

import base64
from contextlib import suppress
from functools import partial

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.requests import File
from factorcade.core.tasks import Refused, Tasks
from factorcade.i18n import error_sentence, tr, tr_plural, translate
from factorcade.store.formats import Player
from factorcade.store.place import Memory
from factorcade.teach.class_lists.encodings import ENCODINGS, WESTERN, samples_in_each_encoding
from factorcade.teach.class_lists.files import ListFile, open_list
from factorcade.teach.class_lists.reading import Choices, Reading, read_list
from factorcade.teach.class_lists.rows import Entry
from factorcade.teach.class_lists.table import Choice
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow

_LARGEST_REMEMBERED = 2**18
"""A larger file has to be chosen again after a reload."""
_MOST_COLUMNS, _LONGEST_SAMPLE, _LONGEST_ROW = 40, 22, 44


class ListPreview(Question[list[Player]], form.ScrollingScreen):
    """Lets the encoding, the sheet, the columns and the rows be chosen. Answers with the pupils."""

    width = 1100

    def __init__(self, navigator: Navigator, tasks: Tasks, file: File, class_name: str) -> None:
        """A list that was typed or pasted comes as a file with no name."""
        super().__init__(navigator, Message("Check the names"), "back")
        self._tasks = tasks
        self._file = file
        self._class_name = class_name
        self._choices = Choices()
        self._flipped: set[int] = set()
        """The numbers of the rows that the teacher has ticked or unticked."""
        self._opened: ListFile | None = None
        self._reading: Reading | None = None
        self._samples: dict[str, str] = {}
        self._problem = ""
        tasks.start(self._open())

    def memory(self) -> Memory:
        """Return the choices, and a file's contents."""
        name, data = self._file
        kept = {"name": name, "data": base64.b64encode(data).decode()}
        return {
            **(kept if name and len(data) <= _LARGEST_REMEMBERED else {}),
            "encoding": self._choices.encoding,
            "sheet": "" if self._choices.sheet is None else str(self._choices.sheet),
            "columns": " ".join(map(str, self._choices.columns)),
            "flipped": " ".join(map(str, sorted(self._flipped))),
        }

    def recall(self, memory: Memory) -> None:
        """Read the list again in the same way."""

        def numbers(name: str) -> list[int]:
            return list(map(int, str(memory.get(name, "")).split()))

        with suppress(ValueError):
            if "data" in memory:
                self._file = File(str(memory.get("name")), base64.b64decode(str(memory["data"])))
            sheet = next(iter(numbers("sheet")), None)
            self._choices = Choices(str(memory.get("encoding", "")), sheet, numbers("columns"))
            self._flipped = set(numbers("flipped"))
            self._tasks.start(self._open())

    # Reading

    async def _open(self) -> None:
        self._opened = self._reading = None
        self._problem = ""
        try:
            self._opened = await open_list(self._file.data, self._choices.encoding)
        except (BadInput, Refused) as error:
            self._fail(error)
            return
        if self._opened.legacy_text:
            self._samples = samples_in_each_encoding(self._file.data)
        if (self._choices.sheet or 0) >= len(self._opened.tables):
            self._choices = Choices()
        self._read()

    def _read(self) -> None:
        assert self._opened
        try:
            self._reading, self._problem = read_list(self._opened, self._choices), ""
        except BadInput as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        name, self._reading = self._file.name, None
        self._problem = (
            tr("{name}: {reason}.", name=name, reason=error) if name else error_sentence(error)
        )

    async def _choose_encoding(self, encoding: str) -> None:
        self._choices = self._choices._replace(encoding=encoding)
        await self._open()

    def _choose_sheet(self, sheet: int) -> None:
        self._choices, self._flipped = Choices(self._choices.encoding, sheet), set()
        self._read()

    def _flip_column(self, chosen: list[int], place: int) -> None:
        """The last column cannot be taken away, as no names would be left."""
        columns = (
            [each for each in chosen if each != place] if place in chosen else [*chosen, place]
        )
        if columns:
            self._choices, self._flipped = self._choices._replace(columns=columns), set()
            self._read()

    def _flip_row(self, number: int) -> None:
        self._flipped ^= {number}

    def _is_ticked(self, entry: Entry) -> bool:
        return bool(entry.name) and entry.is_pupil != (entry.row.number in self._flipped)

    # Showing

    def main_button(self) -> Button | None:
        """Return the button that adds those who are ticked."""
        if self._reading is None:
            return None
        pupils = [entry.player for entry in self._reading.entries if self._is_ticked(entry)]
        count, name = len(pupils), self._class_name
        label = (
            tr_plural(
                "Add {count:,} pupil to {name}", "Add {count:,} pupils to {name}", count, name=name
            )
            if name
            else tr_plural(
                "Add {count:,} pupil, in no class", "Add {count:,} pupils, in no class", count
            )
        )
        return Button("done", label, partial(self.answer, pupils), primary=True, enabled=count > 0)

    def fill(self, flow: Flow) -> None:
        """Lay out the doubts, the choices and the rows."""
        reading, opened = self._reading, self._opened
        form.problem(flow, self._problem)
        if not (opened or self._problem):
            flow.paragraph(tr("Reading the list…"))
        for choice, message in reading.doubts if reading else ():
            if choice is not Choice.ROWS:
                form.problem(flow, error_sentence(BadInput(message)))
        if self._samples:
            self._fill_encodings(flow)
        if opened and len(opened.tables) > 1:
            flow.heading(tr("Sheet"))
            names = {place: table.name for place, table in enumerate(opened.tables)}
            form.choice(flow, "sheet", names, self._choices.sheet or 0, self._choose_sheet)
        if reading:
            self._fill_columns(flow, reading)
            self._fill_rows(flow, reading)

    def _fill_encodings(self, flow: Flow) -> None:
        flow.heading(tr("Which letters look right?"))
        chosen = self._choices.encoding or WESTERN
        boxes = [
            (
                Button(
                    f"encoding {key}",
                    sample,
                    partial(self._choose_encoding, key),
                    selected=key == chosen,
                ),
                translate(ENCODINGS[key]),
            )
            for key, sample in self._samples.items()
        ]
        form.tick_boxes(flow, boxes, 170)

    def _fill_columns(self, flow: Flow, reading: Reading) -> None:
        if len(reading.columns) < 2:
            return
        flow.heading(tr("Columns with the names"))
        chosen, boxes = reading.name_columns, list[tuple[Button, str]]()
        for place, heading, values in reading.columns:
            if len(boxes) < _MOST_COLUMNS or place in chosen:
                name = _shortened(heading, _LONGEST_SAMPLE) or tr(
                    "Column {number}", number=place + 1
                )
                flip = partial(self._flip_column, chosen, place)
                button = Button(f"column {place}", name, flip, selected=place in chosen)
                boxes.append((button, _shortened(values[0], _LONGEST_SAMPLE)))
        form.tick_boxes(flow, boxes, 170)

    def _fill_rows(self, flow: Flow, reading: Reading) -> None:
        groups = {
            tr("Please look at these"): [entry for entry in reading.entries if not entry.is_sure],
            tr("Pupils"): [entry for entry in reading.entries if entry.is_sure and entry.is_pupil],
            tr("Left out"): [
                entry for entry in reading.entries if entry.is_sure and not entry.is_pupil
            ],
        }
        for heading, entries in groups.items():
            if entries:
                flow.heading(heading)
                form.tick_boxes(flow, [self._tick_box(entry) for entry in entries])

    def _tick_box(self, entry: Entry) -> tuple[Button, str]:
        number, name = entry.row.number, entry.name or _shortened(entry.row.text, _LONGEST_ROW)
        button = Button(
            f"row {number}",
            name,
            partial(self._flip_row, number),
            enabled=bool(entry.name),
            selected=self._is_ticked(entry),
        )
        if entry.reason is None:
            return button, ""
        return button, tr("Line {line}: {reason}", line=number, reason=translate(entry.reason))


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 2].rstrip()} …"
