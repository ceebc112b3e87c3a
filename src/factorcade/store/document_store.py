"""Reading and writing documents so that nothing is lost.

Every entry has a second copy. A damaged entry is put aside, never overwritten, and its copy takes
its place. A change is made only to the bytes that were read, so windows cannot undo each other.
"""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.tasks import ListNames, Read, Refused, Write
from factorcade.store import words
from factorcade.store.document import Format

T = TypeVar("T")

_COPIES = "copies/"
_ATTEMPTS = 20


class LeftAlone(Refused):
    """The entry is newer than this version, or damaged past moving. The player has been told."""


def _name(key: str) -> str:
    return key.rpartition("/")[2]


class DocumentStore:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._told: set[str] = set()

    def tell(self, text: str) -> None:
        """Each thing is said once."""
        if text not in self._told:
            self._told.add(text)
            self._warn(text)

    async def names(self, folder: str) -> list[str]:
        try:
            return await ListNames(folder)
        except Refused as refusal:
            self.tell(words.CANNOT_READ.format(name=_name(folder), reason=refusal))
            return []

    async def ids(self, folder: str) -> list[str]:
        """Of the documents in a folder."""
        return [name[:-5] for name in await self.names(folder) if name.endswith(".json")]

    async def load(self, key: str, form: Format[T]) -> T | None:
        return (await self.load_all([key], form))[0]

    async def load_all(self, keys: Sequence[str], form: Format[T]) -> list[T | None]:
        try:
            found = await Read(tuple(keys))
        except Refused as refusal:
            if len(keys) > 1:
                return [await self.load(key, form) for key in keys]
            self.tell(words.CANNOT_READ.format(name=_name(keys[0]), reason=refusal))
            return [None]
        return [(await self._open(k, data, form))[0] for k, data in zip(keys, found, strict=True)]

    async def update(self, key: str, form: Format[T], change: Callable[[T | None], T]) -> T | None:
        """Gives what is now stored, or None if it could not be stored."""
        try:
            for _ in range(_ATTEMPTS):
                old, data = await self.read_to_change(key, form)
                new = change(old)
                if new == old or await self.write({key: form.dump(new)}, expect={key: data}):
                    return new
            raise Refused(words.BUSY)
        except LeftAlone:
            return None
        except Refused as refusal:
            self.tell(words.CANNOT_SAVE.format(reason=refusal))
            return None

    async def read_to_change(self, key: str, form: Format[T]) -> tuple[T | None, bytes | None]:
        """The value, and the bytes to `expect`. Raises Refused if it must be left alone."""
        for _ in range(_ATTEMPTS):
            (data,) = await Read((key,))
            value, sound = await self._open(key, data, form)
            if sound:
                return value, data
            if await Read((key,)) == [data]:
                raise LeftAlone(words.LEFT_ALONE.format(name=_name(key)))
        raise Refused(words.BUSY)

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
        """For entries that only this window writes, and for deleting."""
        try:
            return await self.write(changes)
        except Refused as refusal:
            self.tell(words.CANNOT_SAVE.format(reason=refusal))
            return False

    async def write(
        self, changes: Mapping[str, bytes | None], expect: Mapping[str, bytes | None] | None = None
    ) -> bool:
        copies = {_COPIES + key: data for key, data in changes.items()}
        return await Write({**changes, **copies}, expect or {})

    async def _open(self, key: str, data: bytes | None, form: Format[T]) -> tuple[T | None, bool]:
        """The best value to be had, and whether `data` is sound, so that it may be replaced."""
        try:
            return None if data is None else form.load(data), True
        except NewerVersion as error:
            self.tell(words.NEWER.format(name=_name(key), reason=error))
            return None, False
        except BadInput as error:
            return await self._recover(key, data or b"", form, str(error)), False

    async def _recover(self, key: str, damaged: bytes, form: Format[T], reason: str) -> T | None:
        try:
            (copy,) = await Read((_COPIES + key,))
            value = form.load(copy or b"")
        except (BadInput, Refused):
            copy = value = None
        aside = f"{key}.damaged-{zlib.crc32(damaged):08x}"
        try:
            await Write({aside: damaged, key: copy}, expect={key: damaged})
            template = words.RESTORED if copy else words.NOT_RESTORED
        except Refused:
            template = words.LEFT_DAMAGED
        self.tell(template.format(name=_name(key), reason=reason, aside=_name(aside)))
        return value
