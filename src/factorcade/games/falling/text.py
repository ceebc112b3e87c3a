"""Cancellations and boards in words, for the games with falling numbers."""

from collections.abc import Iterable, Sequence

from factorcade.core.cells import Divided
from factorcade.core.messages import NO_BREAK_SPACE
from factorcade.i18n import current_catalogue, format_clauses, format_series, tr


def sums(event: Divided) -> str:
    """Write a cancellation as in "12 ÷ 4 = 3, 8 ÷ 4 = 2". A line can break only at the comma.

    Two equal numbers share one sum. Where "3, 8" could be read as a decimal, a semicolon is used.
    """
    join = format_clauses if current_catalogue().conventions.decimal == "," else format_series
    results = dict(zip(event.numbers, event.results, strict=True))
    return join(
        tr(
            "{number} ÷ {divisor} = {result}", number=number, divisor=event.divisor, result=result
        ).replace(" ", NO_BREAK_SPACE)
        for number, result in results.items()
    )


def describe_division(event: Divided) -> str:
    """Tell what two numbers cancel by, and whether they vanish."""
    first, second = event.numbers
    told = tr(
        "{first} and {second} cancel by {divisor}: {sums}.",
        first=first,
        second=second,
        divisor=event.divisor,
        sums=sums(event).replace(NO_BREAK_SPACE, " "),
    )
    match event.results.count(1):
        case 1:
            return f"{told} {tr('The 1 vanishes.')}"
        case 2:
            return f"{told} {tr('Both 1s vanish.')}"
    return told


def describe_columns(columns: Iterable[Sequence[object]]) -> str:
    """Read a board out column by column. Each column lists its cells from the floor up."""
    lines = [
        tr("Column {column}, from the floor: {cells}.", column=number, cells=format_series(cells))
        for number, cells in enumerate(columns, 1)
        if cells
    ]
    return " ".join(lines) or tr("The board is empty.")
