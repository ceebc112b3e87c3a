"""Some reads and the changes that follow from them, which are written together or not at all."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from factorcade.core.requests import Read, Write
from factorcade.core.tasks import Refused, Task
from factorcade.store.document import Format

T = TypeVar("T")

COPIES = "copies/"
"""Before a key, this gives the key of the entry's second copy."""


class Entry(NamedTuple, Generic[T]):
    """An entry as it was read."""

    value: T | None
    data: bytes | None
    """What the store holds."""
    is_newer: bool = False
    """A newer Factorcade wrote it. It is never changed, and the player has been told so."""
    cannot_replace: str = ""
    """If it is damaged and could not be put aside: the reason."""


class Transaction:
    """Collects changes. They are written only if all that was read is still as it was."""

    def __init__(
        self, open_entry: Callable[[str, bytes | None, Format[Any]], Task[Entry[Any]]]
    ) -> None:
        """Use `DocumentStore.transact` to get one."""
        self._open_entry = open_entry
        self._expected: dict[str, bytes | None] = {}
        self._entries: dict[str, Entry[Any]] = {}
        self._changes: dict[str, bytes | None] = {}

    async def fetch(self, keys: Iterable[str]) -> None:
        """Get the bytes of several entries in one request, so that `read` need not wait."""
        if wanted := tuple(dict.fromkeys(key for key in keys if key not in self._expected)):
            self._expected |= zip(wanted, await Read(wanted), strict=True)

    async def read(self, key: str, form: Format[T]) -> T | None:
        """Return an entry, with any change that this transaction has made to it."""
        if key not in self._entries:
            await self.fetch([key])
            self._entries[key] = await self._open_entry(key, self._expected[key], form)
            self._expected[key] = self._entries[key].data
        value: T | None = self._entries[key].value
        return value

    def is_newer(self, key: str) -> bool:
        """Return whether an entry that has been read comes from a newer Factorcade."""
        return self._entries[key].is_newer

    def put(self, key: str, form: Format[T], value: T | None) -> None:
        """Replace an entry that has been read, or delete it with None."""
        entry = self._entries[key]
        if value == entry.value or entry.is_newer:
            return
        if entry.cannot_replace:
            raise Refused(entry.cannot_replace)
        self._entries[key] = entry._replace(value=value)
        self._changes[key] = None if value is None else form.dump(value)

    async def update(self, key: str, form: Format[T], change: Callable[[T | None], T]) -> T:
        """Read an entry and replace it, and return its new value."""
        value = change(await self.read(key, form))
        self.put(key, form, value)
        return value

    def overwrite(self, key: str, data: bytes | None) -> None:
        """Replace or delete an entry, whatever it holds."""
        self._changes[key] = data

    async def commit(self) -> bool:
        """Write the changes and their copies. Return False if another window got there first."""
        copies = {COPIES + key: data for key, data in self._changes.items()}
        return not self._changes or await Write({**self._changes, **copies}, self._expected)
