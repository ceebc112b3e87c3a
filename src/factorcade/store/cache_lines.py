"""The lines of a player's games cache. Each holds many summaries, in a form that is quick to read.

A summary was checked when its own file was read. So a line that is as it was written needs no more
checks, and any other line is not used at all.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any, NamedTuple

from factorcade.core.rules import Result
from factorcade.core.setup import Assignment
from factorcade.store.formats import SUMMARY, Summary
from factorcade.store.paths import CACHE_VERSION

_HEAD = b'{"format":"factorcade-games-cache","version":%d,"game_version":%d,"games":"' % (
    CACHE_VERSION,
    SUMMARY.newest_version,
)
_END = b'"}'


class CachedGame(NamedTuple):
    """A summary, with the CRC-32 of the file that it was read from."""

    checksum: int
    summary: Summary


def dump_line(games: Iterable[CachedGame]) -> bytes:
    """Return the line for some games, without a line break."""
    rows = json.dumps(list(map(_row_of, games)), separators=(",", ":")).encode()
    return _HEAD + b64encode(zlib.compress(rows, 1)) + _END


def load_line(line: bytes) -> list[CachedGame]:
    """Return the games in a line, or none if it is damaged or of another version."""
    if not (line.startswith(_HEAD) and line.endswith(_END)):
        return []
    try:
        rows = zlib.decompress(b64decode(line[len(_HEAD) : -len(_END)]))  # It has a checksum.
        return list(map(_game_in, json.loads(rows)))
    except (ValueError, TypeError, zlib.error):
        return []


def _row_of(cached: CachedGame) -> tuple[object, ...]:
    game_id, game, when, ticks, result, chances, *rest = cached.summary
    score, table, over, won, ranked, tally = result
    outcome = f"{score:x}", table, over, won, ranked, dict(tally)
    counts = [(prime, *pair) for prime, pair in chances.items()]
    return cached.checksum, game_id, game, when, ticks, outcome, counts, *rest


def _game_in(row: list[Any]) -> CachedGame:
    checksum, game_id, game, when, ticks, outcome, counts, assignment, order, best_chain = row
    score, table, over, won, ranked, tally = outcome
    result = Result(int(score, 16), table, over, won, ranked, tally)
    chances = {prime: (taken, missed) for prime, taken, missed in counts}
    if assignment:
        kind, entry_id, title, text, star_limits = assignment
        assignment = Assignment(kind, entry_id, title, text, tuple(star_limits))
    summary = Summary(game_id, game, when, ticks, result, chances, assignment, order, best_chain)
    return CachedGame(checksum, summary)
