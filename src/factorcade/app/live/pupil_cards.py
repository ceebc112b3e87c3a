"""The pupils in the teacher's live view: a card for each, and lists of who needs a look."""

from collections.abc import Callable
from functools import partial

from factorcade.app.live import words
from factorcade.core.messages import Message
from factorcade.i18n import format_series, tr, tr_plural, translate
from factorcade.learn.assignments import describe_result
from factorcade.store.gradebook_formats import ItemResult
from factorcade.teach.cells import TONE_COLOURS, Tone
from factorcade.teach.live.messages import Presence, PupilRow, TeacherView
from factorcade.teach.report import is_stuck
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import INK
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import Flow

_CARD_HEIGHT = 102
_MARK = 20
_NO_CONNECTION = Message(
    "No connection: {names}. Results wait on their tablets, and can also be handed in with a link."
)


def _stuck_on(row: PupilRow) -> list[ItemResult]:
    return [result for result in row.results if is_stuck(result)]


def _assigned(row: PupilRow) -> list[ItemResult | None]:
    results = {result.item: result for result in row.results}
    return [results.get(item_id) for item_id in row.assigned]


def _is_done(row: PupilRow) -> bool:
    return bool(row.assigned) and all(each and each.passed for each in _assigned(row))


def describe_class(view: TeacherView) -> str:
    """Name those whom the teacher may want to walk over to."""
    groups = {
        Message("Failed twice: {names}."): [row for row in view.pupils if _stuck_on(row)],
        Message("Idle: {names}."): [row for row in view.pupils if row.presence is Presence.IDLE],
        Message("Finished: {names}."): [row for row in view.pupils if _is_done(row)],
        _NO_CONNECTION: [row for row in view.pupils if row.presence is Presence.LOST],
    }
    sentences = [
        translate(message.with_fields(names=format_series(row.name for row in rows)))
        for message, rows in groups.items()
        if rows
    ]
    return " ".join(sentences) or tr("Nobody is stuck or idle.")


def describe_results(view: TeacherView, row: PupilRow) -> list[str]:
    """Return a sentence for each lesson that a pupil has begun, those not passed first."""
    return [
        tr("{name}: {value}", name=words.title_in(view, result.item), value=describe_result(result))
        for result in sorted(row.results, key=lambda result: result.passed)
    ]


def fill_cards(flow: Flow, view: TeacherView, open_pupil: Callable[[PupilRow], object]) -> None:
    """Lay out the cards. They keep their order, so that a glance finds the same child again."""
    height = _CARD_HEIGHT * flow.page.surface.text_scale
    cells = flow.cells(len(view.pupils), flow.columns_of(165, 7), height)
    for cell, row in zip(cells, view.pupils, strict=True):
        _draw_card(flow.page, cell, view, row, partial(open_pupil, row))


def _tone_of(row: PupilRow) -> Tone:
    if _stuck_on(row):
        return Tone.ALARM
    if _is_done(row):
        return Tone.GOOD
    return Tone.UNDER_WAY if row.presence in (Presence.IDLE, Presence.LOST) else Tone.EMPTY


def _draw_card(
    page: Page, rect: Rect, view: TeacherView, row: PupilRow, action: Callable[[], object]
) -> None:
    doing, going = words.describe_pupil(view, row)
    stuck = _stuck_on(row)
    if stuck and row.presence not in (Presence.IDLE, Presence.LOST):
        latest = max(stuck, key=lambda result: result.played)
        going = tr_plural("Failed {count} time.", "Failed {count} times.", latest.tries)
        if latest.item != row.activity.item:
            going = tr("Stuck on {lesson}.", lesson=words.title_in(view, latest.item))
    tone = _tone_of(row)
    is_absent = row.presence is Presence.ABSENT
    fill = TONE_COLOURS.get(tone, page.theme.background if is_absent else page.theme.panel)
    label = " ".join(
        filter(None, [f"{row.name}.", f"{doing}.", going, *describe_results(view, row)])
    )
    button = Button(f"pupil {row.id}", label, action)
    face, ink = widgets.pressable(page, rect, button, fill, INK if tone in TONE_COLOURS else "")
    if not page.shows(rect):
        return
    if is_absent:
        page.box(face, page.theme.edge, 14, stroke=1)
    marks, text = face.inset(8, 4).cut_bottom(_MARK, 1)
    name, text = text.cut_top(text.h * 0.45)
    page.write(row.name, name, 17, ink, LEFT)
    for line, strip in zip((doing, going), text.split(1, 2), strict=True):
        page.write(line, strip, 13, ink, LEFT)
    results = _assigned(row)
    width = min(_MARK + 14, marks.w / max(1, len(results)))
    for place, result in enumerate(results):
        _draw_mark(page, marks._replace(x=marks.x + place * width, w=width - 2), result, ink)


def _draw_mark(page: Page, rect: Rect, result: ItemResult | None, ink: str) -> None:
    """Draw how one lesson of the assignment stands: its stars, a cross, or an empty box."""
    if result and result.tries:
        page.box(rect, TONE_COLOURS[Tone.GOOD if result.passed else Tone.ALARM], 5)
        if result.stars and rect.w >= 26:
            number, star = rect.inset(3, 0).split(2)
            page.write(str(result.stars), number, 13, INK)
            page.icon("star", star, 13, INK)
        else:
            page.icon("tick" if result.passed else "wrong", rect, min(15, rect.w), INK)
    page.box(rect, INK if result and result.tries else ink, 5, stroke=1)
