"""Reading and writing documents so that nothing is lost.

Every entry has a second copy. A damaged entry is put aside, never overwritten, and its copy takes
its place. Every change is a `Transaction`, so windows cannot undo each other.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.messages import Message
from factorcade.core.requests import ListEach, ListNames, Read, Write
from factorcade.core.tasks import Refused, Task
from factorcade.i18n import tr, translate
from factorcade.store.document import Format
from factorcade.store.transaction import COPIES, Entry, Transaction

T = TypeVar("T")

_ATTEMPTS = 20
_RESTORED = Message(
    "{name} was damaged: {reason}. It is kept as {aside}, and the last good copy is back."
)
_NOT_RESTORED = Message(
    "{name} was damaged: {reason}. It is kept as {aside}. There was no good copy."
)
_LEFT_DAMAGED = Message("{name} is damaged: {reason}. It is left as it is.")


def _name(key: str) -> str:
    return key.rpartition("/")[2]


def ids_among(names: Iterable[str]) -> list[str]:
    """Return the ids of the documents among the names in a folder."""
    return [name[:-5] for name in names if name.endswith(".json")]


class DocumentStore:
    """Reads and writes entries by key. A problem goes to `warn`, and play goes on."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._warned: set[str] = set()
        self._last_refusal: Refused | None = None

    def warn_once(self, text: str) -> None:
        """Warn the player, unless they have had the same warning before."""
        if text not in self._warned:
            self._warned.add(text)
            self._warn(text)

    async def names(self, folder: str) -> list[str]:
        """Return the names in a folder, or none if it cannot be read."""
        try:
            return await ListNames(folder)
        except Refused as refusal:
            self._warn_unreadable(folder, refusal)
            return []

    async def ids(self, folder: str) -> list[str]:
        """Return the ids of the documents in a folder."""
        return ids_among(await self.names(folder))

    async def ids_in_each(self, folders: Sequence[str]) -> list[list[str]]:
        """Like `ids`, for several folders in one request."""
        try:
            return list(map(ids_among, await ListEach(tuple(folders))))
        except Refused:
            return [await self.ids(folder) for folder in folders]

    async def load(self, key: str, form: Format[T]) -> T | None:
        """Return an entry, from its copy if it is damaged, or None if there is none."""
        return (await self.load_all([key], form))[0]

    async def load_all(self, keys: Sequence[str], form: Format[T]) -> list[T | None]:
        """Like `load`, for several entries in one request."""
        return [entry.value for entry in await self.load_entries(keys, form)]

    async def load_entries(self, keys: Sequence[str], form: Format[T]) -> list[Entry[T]]:
        """Like `load_all`, with the bytes that the store holds for each value."""
        try:
            found = await Read(tuple(keys)) if keys else []
        except Refused as refusal:
            if len(keys) > 1:
                return [(await self.load_entries([key], form))[0] for key in keys]
            self._warn_unreadable(keys[0], refusal)
            return [Entry(None, None)]
        pairs = zip(keys, found, strict=True)
        return [await self._open(key, data, form) for key, data in pairs]

    @contextmanager
    def reading_all_or_nothing(self) -> Iterator[None]:
        """Raise Refused at the end of the `with` if anything inside it could not be read."""
        self._last_refusal = None
        yield
        if self._last_refusal:
            raise self._last_refusal

    async def transact(self, work: Callable[[Transaction], Task[T]]) -> T:
        """Run `work` and write its changes, all or none. Raises Refused if that is impossible.

        If another window has changed anything that `work` read, it is run again.
        """
        for _ in range(_ATTEMPTS):
            transaction = Transaction(self._open)
            outcome = await work(transaction)
            if await transaction.commit():
                return outcome
        raise Refused(tr("another window keeps changing the same file"))

    async def keys_under(self, folder: str, depth: int = 2) -> set[str]:
        """Return the key of every entry in a folder, even of those that have only a copy left."""
        names = {*await ListNames(folder), *await ListNames(COPIES + folder)}
        keys = {f"{folder}/{name}" for name in names if "." in name}
        for name in sorted(names) if depth > 1 else ():
            if "." not in name:
                keys |= await self.keys_under(f"{folder}/{name}", depth - 1)
        return keys

    def _warn_unreadable(self, key: str, refusal: Refused) -> None:
        self._last_refusal = refusal
        self.warn_once(tr("{name} cannot be read: {reason}.", name=_name(key), reason=refusal))

    async def _open(self, key: str, data: bytes | None, form: Format[T]) -> Entry[T]:
        """Return the best value to be had from the bytes that were read."""
        try:
            return Entry(None if data is None else form.load(data), data)
        except NewerVersion as error:
            self.warn_once(tr("{name} is left untouched: {reason}.", name=_name(key), reason=error))
            return Entry(None, data, is_newer=True)
        except BadInput as error:
            return await self._recover(key, data or b"", form, error)

    async def _recover(
        self, key: str, damaged: bytes, form: Format[T], reason: BadInput
    ) -> Entry[T]:
        try:
            (copy,) = await Read((COPIES + key,))
            value = form.load(copy or b"")
        except (BadInput, Refused):
            copy = value = None
        aside = f"{key}.damaged-{zlib.crc32(damaged):08x}"
        try:
            await Write({aside: damaged, key: copy}, expect={key: damaged})
            message, entry = _RESTORED if copy else _NOT_RESTORED, Entry(value, copy)
        except Refused as refusal:
            message, entry = _LEFT_DAMAGED, Entry(value, damaged, cannot_replace=str(refusal))
        self.warn_once(
            translate(message.with_fields(name=_name(key), reason=reason, aside=_name(aside)))
        )
        return entry
