"""The top of the gradebook: who needs the teacher, and which pupils need which skill again."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from factorcade.i18n import format_clauses, format_series, tr
from factorcade.teach.progress import Pupil
from factorcade.teach.skills import Skill
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.page import GAP
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.flow import Flow, height_of

_PADDING, _TITLE_SIZE, _TEXT_SIZE = 12, 17, 15


def list_names(names: Sequence[str]) -> str:
    """Write names one after another, so that those with commas in them stay apart."""
    return format_clauses(names) if any("," in name for name in names) else format_series(names)


def fill_lists(flow: Flow, lists: Mapping[str, Sequence[str]]) -> None:
    """Lay out a card for each list of pupils, under its heading."""
    cards = [
        (Button("", title), list_names(names) or tr("Nobody.")) for title, names in lists.items()
    ]
    _fill_cards(flow, cards)


def fill_needs(
    flow: Flow, needs: Mapping[Skill, Sequence[Pupil]], assign: Callable[[Skill], object]
) -> None:
    """Lay out a card for each skill that somebody needs again. It leads to an assignment."""
    cards = [
        (
            Button(
                f"again {skill.name}",
                tr("{skill} again: {count}", skill=skill.name, count=len(pupils)),
                partial(assign, skill),
            ),
            list_names([pupil.name for pupil in pupils]),
        )
        for skill, pupils in needs.items()
    ]
    _fill_cards(flow, cards)


def _fill_cards(flow: Flow, cards: Sequence[tuple[Button, str]]) -> None:
    """A card whose button has no id cannot be pressed."""
    page, scale = flow.page, flow.page.surface.text_scale
    columns = flow.columns_of(300, 3)
    width = (flow.w + GAP) / columns - GAP - 2 * _PADDING - 1
    for start in range(0, len(cards), columns):
        row = cards[start : start + columns]
        title_height = max(
            height_of(card.label, _TITLE_SIZE * scale, width - 28) for card, _ in row
        )
        heights = [height_of(text, _TEXT_SIZE * scale, width) for _, text in row]
        strip = flow.take(title_height + max(heights) + 2 * _PADDING + 4)
        for rect, (button, text), height in zip(
            strip.split(columns, gap=GAP), row, heights, strict=False
        ):
            said = f"{button.label}. {text}"
            if button.id:
                rect = widgets.pressable(
                    page, rect, button._replace(label=said), page.theme.panel
                ).rect
            else:
                page.box(rect, page.theme.panel)
                page.describe(said, rect)
            title, rest = rect.inset(_PADDING, _PADDING - 2).cut_top(title_height, 4)
            corner, title = title.cut_right(24, 4)
            page.write(button.label, title, _TITLE_SIZE, page.theme.gold, LEFT)
            if button.id:
                page.icon("plus", corner, 20, page.theme.text)
            body = rest.cut_top(height + typeset.LINE_HEIGHT)[0]
            page.write(text, body, _TEXT_SIZE, align=LEFT)
