"""Curves for animation. Each takes how far something has got, from 0 to 1."""

from math import pi, sin


def between(start: float, end: float, part: float) -> float:
    """Return the value that is `part` of the way from `start` to `end`."""
    return start + (end - start) * part


def during(progress: float, start: float, end: float) -> float:
    """Return how far `progress` is through the stretch from `start` to `end`, from 0 to 1."""
    return (
        0.0 if progress <= start else 1.0 if progress >= end else (progress - start) / (end - start)
    )


def ease_out(part: float) -> float:
    """Go from 0 to 1, fast at first and then slowly."""
    return 1 - (1 - part) ** 2


def ease_in_out(part: float) -> float:
    """Go from 0 to 1, slowly at both ends."""
    return part * part * (3 - 2 * part)


def spring(part: float) -> float:
    """Go from 0 to 1, overshooting a little."""
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2 if part < 1 else 1


def bump(part: float) -> float:
    """Go from 0 up to 1 and back."""
    return sin(pi * part) if 0 < part < 1 else 0
