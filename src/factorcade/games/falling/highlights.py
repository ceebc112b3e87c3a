"""The figures of a falling game that are worth knowing afterwards, besides its score."""

from collections.abc import Iterable
from typing import Any

from factorcade.core.cells import Divided, Landed, Vanished
from factorcade.core.match import Step
from factorcade.core.tasks import Work


def chain_after(links: int, step: Step[Any]) -> int:
    """Return the length of a chain after one more step.

    Each step that divides or removes cells is a link. A landing or an action starts a new chain.
    """
    kinds = set(map(type, step.events))
    links = 0 if step.action or Landed in kinds else links
    return links + (Divided in kinds or Vanished in kinds)


class Highlights:
    """A game's longest chain and its largest divisor. Both are 0 if nothing ever cancelled."""

    def __init__(self) -> None:
        self.best_chain = self.largest_divisor = self._links = 0

    def watch(self, step: Step[Any]) -> None:
        """Take in the game's next step."""
        self._links = chain_after(self._links, step)
        self.best_chain = max(self.best_chain, self._links)
        for event in step.events:
            if isinstance(event, Divided):
                self.largest_divisor = max(self.largest_divisor, event.divisor)

    def catch_up(self, past: Iterable[Step[Any]]) -> Work[None]:
        """Take in the steps from before a game was saved. It may go on meanwhile."""
        earlier = Highlights()
        for step in past:
            earlier.watch(step)
            yield
        self.best_chain = max(self.best_chain, earlier.best_chain)
        self.largest_divisor = max(self.largest_divisor, earlier.largest_divisor)
