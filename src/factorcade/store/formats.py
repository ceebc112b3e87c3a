"""What the documents hold. docs/formats.md describes each, and tests/samples keeps one of each."""

from typing import NamedTuple

from factorcade.core.rules import Result
from factorcade.store.document import Document
from factorcade.ui.preferences import Preferences


class Summary(NamedTuple):
    id: str
    game: str
    when: int
    """Milliseconds since 1970, UTC."""
    ticks: int
    result: Result


SUMMARY = Document("game", Summary)
SETTINGS = Document("settings", Preferences)
