"""Tells apart the fingers on the screen: those at work, those that rest, and pinches."""

from collections.abc import Collection
from math import dist

from factorcade.ui.draw.geometry import Rect
from factorcade.ui.input.events import Pointer
from factorcade.ui.input.gestures import SLOP, TAP_REACH

_RIM = 8
"""Nothing is drawn this near the screen's edge, so a touch there is no tap."""
_EDGE = 24
"""A finger this near the edge is taken for a thumb that holds the device, once another lands."""
_SETTLED_MS = 500
"""A finger that has been still for this long when another lands is resting, not pinching."""
_LONGEST_TAP_MS = 1000


class Contact:
    """One finger on the screen, or the mouse with its button down."""

    def __init__(
        self, start: Pointer, now_ms: float, window: Rect, control: str, scrolls: bool, zone: int
    ) -> None:
        """`control` is the id of the control that it landed on, and `scrolls` says if it can."""
        self.start, self.control, self.scrolls = start, control, scrolls
        self.zone = zone
        """The screen's `touch_zone` in which it landed. Other zones have other players' fingers."""
        self.on_rim = start.touch and not window.inset(_RIM).contains(start.x, start.y)
        self.on_edge = start.touch and not window.inset(_EDGE).contains(start.x, start.y)
        self.moved = False
        """Whether it has gone too far for a tap."""
        self.idle = False
        """Set for good once it turns out to be resting or pinching. It then does nothing."""
        self.ignored = False
        """It presses nothing, as when the guard has refused it, but it may still drag."""
        self.scrolled_to: float | None = None
        """The height to which it has dragged the page, once it has begun to."""
        self._still_at, self._still_since_ms = (start.x, start.y), now_ms

    @property
    def is_for_screen(self) -> bool:
        """Whether it is the screen's own business, being on no control and nothing that scrolls."""
        return not (self.control or self.scrolls)

    def follow(self, pointer: Pointer, now_ms: float) -> bool:
        """Take in its new position, and return whether it has just gone too far for a tap."""
        if dist(self._still_at, (pointer.x, pointer.y)) > SLOP:
            self._still_at, self._still_since_ms = (pointer.x, pointer.y), now_ms
        reach = max(abs(pointer.x - self.start.x), abs(pointer.y - self.start.y))
        sets_off = reach > TAP_REACH and not self.moved
        self.moved |= sets_off
        return sets_off

    def has_settled(self, now_ms: float) -> bool:
        """Return whether it seems to be resting, given that another finger is at work."""
        still = now_ms - self._still_since_ms >= _SETTLED_MS
        return self.start.touch and (still or (self.on_edge and not self.moved))

    def only_rested(self, now_ms: float) -> bool:
        """Return whether it has done nothing but rest, given that it is now lifted."""
        too_long = self.start.touch and now_ms - self._still_since_ms >= _LONGEST_TAP_MS
        return not self.moved and (too_long or self.on_rim)


def sort_out_landing(new: Contact, others: Collection[Contact], now_ms: float) -> None:
    """Mark the contacts that a new one shows to be idle. At most one stays for the screen."""
    for other in others:
        if other.idle:
            continue
        if not (new.is_for_screen and other.is_for_screen):
            other.idle = other.has_settled(now_ms) and not other.moved and not new.on_edge
        elif new.on_edge and not other.on_edge:
            new.idle = True
        elif other.has_settled(now_ms):
            other.idle = True
        elif other.moved:
            new.idle = True  # A palm comes down beside a drag.
        else:
            new.idle = other.idle = True  # Two fingers come down together, to pinch.


def sort_out_setting_off(mover: Contact, others: Collection[Contact]) -> None:
    """Mark the contacts that one which begins to move shows to be idle."""
    if mover.on_edge and (mover.idle or any(other.moved and not other.idle for other in others)):
        mover.idle = True  # A thumb that holds the device may slide.
        return
    for other in others:
        # Either the other rests during this one's drag, or the two of them pinch.
        if not other.idle:
            mover.idle |= other.moved
            mover.ignored = other.idle = True
