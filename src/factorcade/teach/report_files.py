"""A report on exported profiles, which leaves the gradebook on this device out of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from factorcade.core.clock import WallClock
from factorcade.store.formats import Export, Player, StoredGame
from factorcade.store.gradebook_formats import Filed
from factorcade.store.lines_of_play import NOTHING, family_of, merge_game
from factorcade.store.names import shown_name
from factorcade.teach.progress import Pupil
from factorcade.teach.report import ClassReport


@dataclass
class _Gathered:
    """One player's games, from one or more files."""

    player: Player
    ids: set[str] = field(default_factory=set)
    games: dict[str, StoredGame] = field(default_factory=dict)

    def add(self, export: Export) -> None:
        """Add a file's games. Each counts once, however many files have it."""
        self.ids.update(export.player.known_as)
        for summary in export.games:
            family = family_of(summary.id, lambda key: self.games.get(key, NOTHING))
            merged = merge_game(family, StoredGame(summary, export.replays.get(summary.id)))
            self.games |= {key: member for key, member in merged.items() if member.summary}

    def as_pupil(self, clock: WallClock) -> Pupil:
        """Return the player's row."""
        games = [game.summary for game in self.games.values() if game.summary]
        return Pupil(
            self.player.known_as[0],
            shown_name(self.player.name),
            self.player,
            games,
            Filed(),
            {},
            clock,
        )


def report_on_files(exports: Iterable[Export], order: str, clock: WallClock) -> ClassReport:
    """Return a report with a row for each player, who is known by their ids and not their name."""
    gathered: list[_Gathered] = []
    for export in exports:
        same = [each for each in gathered if not each.ids.isdisjoint(export.player.known_as)]
        if not same:
            gathered.append(_Gathered(export.player))
        (same or gathered[-1:])[0].add(export)
    return ClassReport("", [each.as_pupil(clock) for each in gathered], order)
