"""Reading and writing documents so that nothing is lost.

Every entry has a second copy. A damaged entry is put aside, never overwritten, and its copy takes
its place. A change is made only to the bytes that were read, so windows cannot undo each other.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.messages import Message
from factorcade.core.requests import ListNames, Read, Write
from factorcade.core.tasks import Refused
from factorcade.i18n import tr, translate
from factorcade.store.document import Format

T = TypeVar("T")

_COPIES = "copies/"
_ATTEMPTS = 20
_RESTORED = Message(
    "{name} was damaged: {reason}. It is kept as {aside}, and the last good copy is back."
)
_NOT_RESTORED = Message(
    "{name} was damaged: {reason}. It is kept as {aside}. There was no good copy."
)
_LEFT_DAMAGED = Message("{name} is damaged: {reason}. It is left as it is.")


class LeftAlone(Refused):
    """An entry must not be changed, and the player has been told why.

    Either a newer version wrote it, or it is damaged and could not be moved aside.
    """


def kept_changing() -> Refused:
    """Return the error for a write that lost the race against another window."""
    return Refused(tr("another window keeps changing the same file"))


def _name(key: str) -> str:
    return key.rpartition("/")[2]


class DocumentStore:
    """Reads and writes entries by key. A problem goes to `warn`, and play goes on."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._warned: set[str] = set()

    def warn_once(self, text: str) -> None:
        """Warn the player, unless they have had the same warning before."""
        if text not in self._warned:
            self._warned.add(text)
            self._warn(text)

    def warn_cannot_save(self, refusal: Refused) -> None:
        """Tell the player that a write failed, and why."""
        self.warn_once(
            tr("Nothing can be saved just now: {reason}. You can still play.", reason=refusal)
        )

    async def names(self, folder: str) -> list[str]:
        """Return the names in a folder, or none if it cannot be read."""
        try:
            return await ListNames(folder)
        except Refused as refusal:
            self.warn_once(
                tr("{name} cannot be read: {reason}.", name=_name(folder), reason=refusal)
            )
            return []

    async def ids(self, folder: str) -> list[str]:
        """Return the ids of the documents in a folder."""
        return [name[:-5] for name in await self.names(folder) if name.endswith(".json")]

    async def load(self, key: str, form: Format[T]) -> T | None:
        """Return an entry, from its copy if it is damaged, or None if there is none."""
        return (await self.load_all([key], form))[0]

    async def load_all(self, keys: Sequence[str], form: Format[T]) -> list[T | None]:
        """Like `load`, for several entries in one request."""
        try:
            found = await Read(tuple(keys))
        except Refused as refusal:
            if len(keys) > 1:
                return [await self.load(key, form) for key in keys]
            self.warn_once(
                tr("{name} cannot be read: {reason}.", name=_name(keys[0]), reason=refusal)
            )
            return [None]
        return [(await self._open(k, data, form))[0] for k, data in zip(keys, found, strict=True)]

    async def update(self, key: str, form: Format[T], change: Callable[[T | None], T]) -> T | None:
        """Change an entry, again if another window changed it meanwhile.

        Returns what is now stored, or None if it could not be stored.
        """
        try:
            for _ in range(_ATTEMPTS):
                old, data = await self.read_to_change(key, form)
                new = change(old)
                if new == old or await self.write({key: form.dump(new)}, expect={key: data}):
                    return new
            raise kept_changing()
        except LeftAlone:
            return None
        except Refused as refusal:
            self.warn_cannot_save(refusal)
            return None

    async def read_to_change(self, key: str, form: Format[T]) -> tuple[T | None, bytes | None]:
        """Return an entry's value, and its bytes for `write` to expect.

        Raises Refused if the entry must be left alone.
        """
        for _ in range(_ATTEMPTS):
            (data,) = await Read((key,))
            value, sound = await self._open(key, data, form)
            if sound:
                return value, data
            if await Read((key,)) == [data]:
                raise LeftAlone(tr("{name} must be left as it is", name=_name(key)))
        raise kept_changing()

    async def erase(self, folder: str) -> None:
        """Delete everything in a folder, and every copy, even of a file that is gone."""
        await self._erase(folder, 2)
        await self._erase(_COPIES + folder, 2)

    async def _erase(self, folder: str, depth: int) -> None:
        keys = [f"{folder}/{name}" for name in await self.names(folder)]
        for key in keys:
            if "." not in _name(key) and depth > 1:
                await self._erase(key, depth - 1)
        await self.put({key: None for key in keys if "." in _name(key)})

    async def put(self, changes: Mapping[str, bytes | None]) -> bool:
        """Write without a check, and return whether it worked.

        This is for entries that only this window writes, and for deleting.
        """
        try:
            return await self.write(changes)
        except Refused as refusal:
            self.warn_cannot_save(refusal)
            return False

    async def write(
        self, changes: Mapping[str, bytes | None], expect: Mapping[str, bytes | None] | None = None
    ) -> bool:
        """Write entries and their copies, unless one differs from what `expect` says.

        Returns whether they were written. Raises Refused if the host cannot write.
        """
        copies = {_COPIES + key: data for key, data in changes.items()}
        return await Write({**changes, **copies}, expect or {})

    async def _open(self, key: str, data: bytes | None, form: Format[T]) -> tuple[T | None, bool]:
        """Return the best value to be had, and whether `data` is fit to be replaced."""
        try:
            return None if data is None else form.load(data), True
        except NewerVersion as error:
            self.warn_once(tr("{name} is left untouched: {reason}.", name=_name(key), reason=error))
            return None, False
        except BadInput as error:
            return await self._recover(key, data or b"", form, error), False

    async def _recover(
        self, key: str, damaged: bytes, form: Format[T], reason: BadInput
    ) -> T | None:
        try:
            (copy,) = await Read((_COPIES + key,))
            value = form.load(copy or b"")
        except (BadInput, Refused):
            copy = value = None
        aside = f"{key}.damaged-{zlib.crc32(damaged):08x}"
        try:
            await Write({aside: damaged, key: copy}, expect={key: damaged})
            message = _RESTORED if copy else _NOT_RESTORED
        except Refused:
            message = _LEFT_DAMAGED
        self.warn_once(
            translate(message.with_fields(name=_name(key), reason=reason, aside=_name(aside)))
        )
        return value
