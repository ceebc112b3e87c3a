"""The buttons beside the board of Pfactris: Start, Reset and the settings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from factorcade.core.setup import Setup
from factorcade.games.pfactris.rules.state import State
from factorcade.games.pfactris.text import division_name, mode_name
from factorcade.i18n import tr
from factorcade.play.controller import Controller
from factorcade.play.layout import PanelSizes, PlayLayout
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.widgets import Button


class PanelActions(NamedTuple):
    """How the panel reaches the view."""

    press: Callable[[str], None]
    """Gives a command. If it cannot be used now, the view says why."""
    is_enabled: Callable[[str], bool]
    """Tells whether a command can be used now."""


def panel_sizes(setup: Setup) -> PanelSizes:
    """Return the room that the panel needs. A lesson has no row of settings."""
    return PanelSizes(170, portrait_height=TARGET if setup.is_taught else 2 * TARGET + GAP)


def draw_panel(
    page: Page, layout: PlayLayout, controller: Controller[State], actions: PanelActions
) -> Rect | None:
    """Draw the buttons, and return the room left under them for a legend, if there is any."""
    button = partial(command_button, actions)
    state = controller.match.state
    buttons = [start_button(controller, actions), button("reset", tr("Reset"), caption=None)]
    if state.setup.is_taught:
        first, rest = layout.panel.cut_top(TARGET + 6 if layout.wide else TARGET, 14)
        widgets.draw_buttons(page, first.split(2, gap=GAP), buttons)
        return rest if layout.wide else None
    if layout.wide:
        rows, rest = layout.panel.cut_top(5 * ((56 if page.spacious else TARGET) + GAP) - GAP, 14)
        first, speed, maximum, type_cell, last = rows.split(1, 5, GAP)
        cells = [*first.split(2, gap=GAP), last]
    else:
        first, last = layout.panel.split(1, 2, GAP)
        type_cell, first = first.cut_right(first.w * 0.38, GAP)
        cells, (speed, maximum) = first.split(3, gap=GAP), last.split(2, gap=GAP)
    division, mode = division_name(state.division), mode_name(state.mode)
    buttons.append(button("mode", tr("Change game, now {mode}", mode=mode), caption=mode))
    widgets.draw_buttons(page, cells, buttons)
    change_type = button("type", tr("Change type, now {division}", division=division))
    face, ink = widgets.pressable(page, type_cell, change_type)
    name, value = face.centred(type_cell.w - GAP, TARGET - 6).split(1, 2)
    page.write(tr("Change type"), name, 16, ink)
    page.write(division, value, 14, ink)
    slower = button("speed-", tr("Decrease speed"), "minus")
    faster = button("speed+", tr("Increase speed"), "plus")
    widgets.stepper(page, speed, tr("Speed"), str(state.speed), slower, faster)
    draw_max(page, maximum, state, actions)
    return rest if layout.wide else None


def command_button(
    actions: PanelActions, command: str, label: str, icon: str = "", caption: str | None = ""
) -> Button:
    """Return the button for a command. While that cannot be used, a press tells why."""
    press = partial(actions.press, command)
    enabled = actions.is_enabled(command)
    return Button(command, label, press, icon, caption, enabled=enabled, explain=press)


def draw_max(page: Page, rect: Rect, state: State, actions: PanelActions) -> None:
    """Draw the max between the two buttons that change it."""
    lower = command_button(actions, "max-", tr("Lower the max by 10"), caption="−10")
    higher = command_button(actions, "max+", tr("Raise the max by 10"), caption="+10")
    widgets.stepper(page, rect, tr("Max"), str(state.max_number), lower, higher)


def start_button(controller: Controller[State], actions: PanelActions) -> Button:
    """Return the button that starts, pauses or resumes."""
    press, match = partial(actions.press, "pause"), controller.match
    if not (controller.paused or match.result.over):
        return Button("pause", tr("Pause"), press)
    label = tr("Resume") if controller.paused and not match.untouched else tr("Start")
    return Button("pause", label, press, primary=True)
