"""The switches for the aids, in the settings and in a teacher's lesson."""

from collections.abc import Callable
from functools import partial

from factorcade.core.messages import Message
from factorcade.core.setup import FACTORS, HINTS, NO_GRAVITY, PREVIEW
from factorcade.i18n import translate
from factorcade.play.falling.prime_marks import MARKS
from factorcade.ui.draw.characters import character
from factorcade.ui.widgets import form
from factorcade.ui.widgets.flow import Flow

_NAMES_AND_DETAILS = {
    FACTORS: (Message("Prime factors"), Message("A mark on each tile for each prime")),
    PREVIEW: (Message("Preview"), Message("Shows what this drop would do")),
    HINTS: (Message("Hints"), Message("A button shows a good drop, and why")),
    NO_GRAVITY: (Message("No gravity"), Message("Nothing falls until you drop it")),
}


def aid_switches(
    flow: Flow, chosen: tuple[str, ...], choose: Callable[[tuple[str, ...]], object]
) -> None:
    """Lay out a switch for each aid. `choose` gets all the aids that are on after a change."""
    for aid, (name, detail) in _NAMES_AND_DETAILS.items():
        flip = partial(choose, tuple(sorted(set(chosen) ^ {aid})))
        form.switch(flow, f"aid {aid}", translate(name), translate(detail), aid in chosen, flip)
        if aid == FACTORS and aid in chosen:
            for prime, cell in zip(MARKS, flow.take(48).split(len(MARKS)), strict=True):
                flow.page.add(character(prime, cell))
