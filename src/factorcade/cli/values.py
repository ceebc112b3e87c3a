"""Kinds of value that arguments take."""

import argparse
from collections.abc import Callable

from factorcade.core.errors import quoted


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 40 and least <= int(text) <= most
        ):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most}"
            )
        return int(text)

    return read
