"""The parts that screens are built from. The most used ones can be imported from here."""

from factorcade.ui.widgets.controls import (
    Button,
    back_button,
    draw_button,
    draw_buttons,
    focus_ring,
    header,
    pressable,
    stepper,
)
from factorcade.ui.widgets.readouts import legend, meter, reading, stars, write_reading

__all__ = [
    "Button",
    "back_button",
    "draw_button",
    "draw_buttons",
    "focus_ring",
    "header",
    "legend",
    "meter",
    "pressable",
    "reading",
    "stars",
    "stepper",
    "write_reading",
]
