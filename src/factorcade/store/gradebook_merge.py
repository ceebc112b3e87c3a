"""The gradebook's one merge. Links, codes, backups and other windows all go through it.

Of two hand-ins from the same source, the one that comes after more play counts. So the order in
which they are filed does not matter, and neither does how often.
"""

from collections.abc import Container

from factorcade.store.gradebook_formats import (
    CLASSES,
    FILED,
    NAMED_CODES,
    Classes,
    CoachCounts,
    Filed,
    GradebookChange,
    ItemResult,
    NamedCodes,
)
from factorcade.store.paths import CLASSES_KEY, NAMED_CODES_KEY, results_key
from factorcade.store.transaction import Transaction


def result_order(result: ItemResult) -> tuple[int, int, ItemResult]:
    """Return a key that is greater for the later of two results from one source."""
    return result.tries, result.played, result


def counts_order(counts: CoachCounts) -> tuple[int, int, str]:
    """Return a key that is greater for the later of two counts. Its last part settles a tie."""
    rest = counts.name, counts.puzzles, sorted(counts.primes.items()), sorted(counts.skills.items())
    return counts.games, counts.played, repr(rest)


def _result_key(result: ItemResult) -> tuple[str, str, str]:
    return result.assignment, result.item, result.source


def merge_filed(first: Filed, second: Filed) -> Filed:
    """Return all that either of two holds."""
    results = {
        _result_key(result): result
        for result in sorted((*first.results, *second.results), key=result_order)
    }
    counts = sorted(
        (*first.counts.items(), *second.counts.items()), key=lambda pair: counts_order(pair[1])
    )
    latest_first = sorted((*first.codes, *second.codes), key=lambda code: -code.typed)
    codes = {(code.code, code.assignment): code for code in latest_first}
    return Filed(
        tuple(results[key] for key in sorted(results)),
        dict(sorted(dict(counts).items())),
        tuple(sorted(codes.values(), key=lambda code: (code.typed, code))),
    )


def filed_after(change: GradebookChange, pupil_id: str, before: Filed) -> Filed:
    """Return what is filed for a pupil after a change."""
    if removed := change.removed.get(pupil_id):
        gone = set(map(_result_key, removed.results))
        before = Filed(
            tuple(result for result in before.results if _result_key(result) not in gone),
            {
                source: each
                for source, each in before.counts.items()
                if source not in removed.counts
            },
            tuple(code for code in before.codes if code not in removed.codes),
        )
    return merge_filed(before, change.filed[pupil_id]) if pupil_id in change.filed else before


def classes_after(changed: Classes, before: Classes) -> Classes:
    """Return the classes and assignments after some of them have been added or changed."""
    return Classes(
        {**before.classes, **changed.classes},
        {**before.assignments, **changed.assignments},
        changed.last_import or before.last_import,
    )


async def merge_gradebook(
    transaction: Transaction, change: GradebookChange, players: Container[str]
) -> None:
    """Make a change to the stored gradebook. Nothing is kept for one who is not among `players`."""
    if change.classes != Classes():
        await transaction.update(
            CLASSES_KEY, CLASSES, lambda stored: classes_after(change.classes, stored or Classes())
        )
    pupil_ids = [key for key in {**change.removed, **change.filed} if key in players]
    await transaction.fetch(map(results_key, pupil_ids))
    for pupil_id in pupil_ids:
        stored = await transaction.read(results_key(pupil_id), FILED)
        filed = filed_after(change, pupil_id, stored or Filed())
        transaction.put(results_key(pupil_id), FILED, None if filed == Filed() else filed)
    if change.migrated and (old := await transaction.read(NAMED_CODES_KEY, NAMED_CODES)):
        left = tuple(code for code in old.results if code not in change.migrated)
        transaction.put(NAMED_CODES_KEY, NAMED_CODES, NamedCodes(left) if left else None)
