"""This computer's clock, for the window and for commands."""

import time


def now_ms() -> int:
    return time.time_ns() // 10**6


def utc_offset_minutes() -> int:
    return time.localtime().tm_gmtoff // 60
