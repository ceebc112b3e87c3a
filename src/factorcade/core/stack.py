"""An immutable stack, for a state that has to remember a long list of moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class _Group(NamedTuple, Generic[T]):
    """Some items that follow each other: those of two smaller groups or of none, and one on top."""

    size: int
    below: tuple["_Group[T]", ...]
    top: T


@dataclass(frozen=True, slots=True)
class Stack(Generic[T]):
    """A stack whose `push` and `pop` return a new one, which shares its items with the old.

    A tuple would be copied whole at each change. A linked list would be as deep as it is long, and
    so too deep to compare, pickle or copy. This is a skew binary list: a million items make at
    most twenty groups, none of them more than twenty deep.
    """

    _groups: tuple[_Group[T], ...] = ()

    @staticmethod
    def of(items: Iterable[T]) -> "Stack[T]":
        """Return a stack of some items, with the last one on top."""
        stack: Stack[T] = Stack()
        for item in items:
            stack = stack.push(item)
        return stack

    @property
    def top(self) -> T:
        """The item that was pushed last. Raises IndexError if there is none."""
        return self._groups[-1].top

    def push(self, item: T) -> "Stack[T]":
        """Return this stack with one more item on top."""
        last_two = self._groups[-2:]
        if len(last_two) == 2 and last_two[0].size == last_two[1].size:
            return Stack((*self._groups[:-2], _Group(2 * last_two[0].size + 1, last_two, item)))
        return Stack((*self._groups, _Group(1, (), item)))

    def pop(self) -> "Stack[T]":
        """Return this stack without its top item."""
        return Stack(self._groups[:-1] + self._groups[-1].below)

    def __len__(self) -> int:
        return sum(group.size for group in self._groups)

    def __iter__(self) -> Iterator[T]:
        """Give the items in the order in which they were pushed."""
        top_first, waiting = [], list(self._groups)
        while waiting:
            group = waiting.pop()
            top_first.append(group.top)
            waiting += group.below
        return reversed(top_first)
