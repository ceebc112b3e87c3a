"""The result codes that a teacher has typed in on this device."""

from functools import partial

from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import HANDED_IN, HandedInCode, HandedInCodes
from factorcade.store.merge import Codes, code_key, merge_codes
from factorcade.store.names import name_key
from factorcade.store.paths import RESULT_CODES_KEY
from factorcade.store.transaction import Transaction
from factorcade.store.write_queue import WriteQueue


class ResultCodes:
    """The codes, oldest first. A change shows at once, and is stored in the background."""

    def __init__(self, store: DocumentStore, writes: WriteQueue | None = None) -> None:
        """Without `writes`, they are only for reading."""
        self._store = store
        self._writes = writes
        self.entries: Codes = ()
        self._stored: Codes = ()

    @property
    def unsaved(self) -> Codes:
        """The codes that were added and are not in the store yet."""
        return tuple(entry for entry in self.entries if entry not in self._stored)

    async def load(self) -> None:
        """Read the codes. Those that are not saved yet stay."""
        stored = await self._store.load(RESULT_CODES_KEY, HANDED_IN)
        self._take_stored(self._stored, stored.results if stored else ())

    def add(self, entry: HandedInCode) -> None:
        """Add a code. If the pupil has handed it in before, it moves to the end."""
        self._change(merge_codes((), (entry,), self.entries))

    def remove_all_of(self, name: str) -> None:
        """Remove all the codes of one pupil."""
        self._change(tuple(e for e in self.entries if name_key(e.name) != name_key(name)))

    def _change(self, entries: Codes) -> None:
        self.entries = entries
        if self._writes:
            self._writes.add(self._save)

    def _take_stored(self, known: Codes, stored: Codes) -> None:
        self.entries, self._stored = merge_codes(known, self.entries, stored), stored

    async def _save(self) -> None:
        sent = self.entries
        merge = partial(store_codes, before=self._stored, after=sent)
        self._take_stored(sent, await self._store.transact(merge))


async def _read_codes(transaction: Transaction) -> Codes:
    stored = await transaction.read(RESULT_CODES_KEY, HANDED_IN)
    return stored.results if stored else ()


async def store_codes(transaction: Transaction, before: Codes, after: Codes) -> Codes:
    """Make the change from `before` to `after` to the stored codes, and return them all."""
    stored = await _read_codes(transaction)
    if (merged := merge_codes(before, after, stored)) != stored:
        transaction.put(RESULT_CODES_KEY, HANDED_IN, HandedInCodes(merged))
    return merged


async def merge_older_codes(transaction: Transaction, older: Codes) -> None:
    """Put codes from a backup before the stored ones, leaving out those that are there."""
    stored = await _read_codes(transaction)
    there = {code_key(entry) for entry in stored}
    if missing := [entry for entry in older if code_key(entry) not in there]:
        transaction.put(RESULT_CODES_KEY, HANDED_IN, HandedInCodes((*missing, *stored)))
