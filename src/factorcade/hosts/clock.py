"""This computer's clock, for the window and for commands."""

import time

from factorcade.core.clock import WallClock


def now_ms() -> int:
    """Return the milliseconds since 1970, in UTC."""
    return time.time_ns() // 10**6


def utc_offset_minutes() -> int:
    """Return how far this computer's clock is ahead of UTC."""
    return time.localtime().tm_gmtoff // 60


def read_clock() -> WallClock:
    """Return the present moment, for a command that has no frames."""
    return WallClock(utc_offset_minutes(), now_ms())
