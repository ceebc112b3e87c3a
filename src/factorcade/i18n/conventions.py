"""How a language writes numbers, dates and lists."""

from collections.abc import Sequence
from typing import NamedTuple


class Conventions(NamedTuple):
    """The patterns of one language. The defaults are English, and `locales.json` has all others."""

    name: str = "English"
    """What the language calls itself."""
    group: str = ","
    """Stands between groups of digits."""
    decimal: str = "."
    percent: str = "{0}%"
    date: str = "{day} {month} {year}"
    months: Sequence[str] = (
        *("Jan", "Feb", "Mar", "Apr", "May", "Jun"),
        *("Jul", "Aug", "Sep", "Oct", "Nov", "Dec"),
    )
    weekdays: Sequence[str] = (
        *("Monday", "Tuesday", "Wednesday", "Thursday"),
        *("Friday", "Saturday", "Sunday"),
    )
    weekday_letters: Sequence[str] = "MTWTFSS"
    between_items: str = ", "
    last_item: str = "{0} and {1}"
    """Joins the last item of a list to all the others."""
