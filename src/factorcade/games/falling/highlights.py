"""The figures of a falling game that are worth knowing afterwards, besides its score."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from factorcade.core.cells import Divided, Landed, Vanished
from factorcade.core.match import Step
from factorcade.core.tasks import Work


class Highlights(NamedTuple):
    """A game's longest chain and its largest divisor. Both are 0 if nothing ever cancelled."""

    best_chain: int = 0
    largest_divisor: int = 0


def chain_after(links: int, step: Step[Any]) -> int:
    """Return the length of a chain after one more step.

    Each step that divides or removes cells is a link. A landing or an action starts a new chain.
    """
    kinds = set(map(type, step.events))
    links = 0 if step.action or Landed in kinds else links
    return links + (Divided in kinds or Vanished in kinds)


def find_highlights(steps: Iterable[Step[Any]]) -> Work[Highlights]:
    """Go through all the steps of a game."""
    links = best_chain = largest_divisor = 0
    for step in steps:
        links = chain_after(links, step)
        best_chain = max(best_chain, links)
        for event in step.events:
            if isinstance(event, Divided):
                largest_divisor = max(largest_divisor, event.divisor)
        yield
    return Highlights(best_chain, largest_divisor)
