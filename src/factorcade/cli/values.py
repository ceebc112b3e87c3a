"""Kinds of value that arguments take."""

import argparse
from collections.abc import Callable

from factorcade.core.errors import quoted
from factorcade.i18n import tr


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Return a `type` for argparse that takes a whole number within some limits."""

    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdigit() and len(text) < 40 and least <= int(text) <= most
        ):
            raise argparse.ArgumentTypeError(
                tr(
                    "{text} is not a whole number from {least} to {most}",
                    text=quoted(text),
                    least=least,
                    most=most,
                )
            )
        return int(text)

    return read
