"""Exporting a profile, and merging an exported one in."""

import re
from typing import Any

from factorcade.core.tasks import NextFrame
from factorcade.games.score_file import better_of
from factorcade.store.document import Format
from factorcade.store.document_store import DocumentStore, kept_changing
from factorcade.store.formats import (
    FIRST_PLAYER,
    PLAYER,
    REPLAY,
    SAVE,
    SETTINGS,
    SUMMARY,
    Export,
    Player,
    Summary,
)
from factorcade.store.history import supersedes, with_second_id
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster, player_key
from factorcade.store.score_files import score_file_formats, scores_for

_GAMES_PER_SLICE = 200


def file_name(name: str, ending: str) -> str:
    """Return a name for a file that is safe on every system, whatever `name` holds."""
    return "-".join(["factorcade", *re.findall(r"\w+", name)])[:60] + ending


async def export(roster: Roster, profile: Profile, new_id: str) -> Export:
    """Return all that is kept for a player.

    The first player has the same id on every device, so at their first export they get `new_id`
    too.
    """
    if profile.id == FIRST_PLAYER and not roster.players[FIRST_PLAYER].known_as:
        await roster.change(
            FIRST_PLAYER, lambda old: old._replace(known_as=old.known_as or (new_id,))
        )
    await profile.history.load()
    player = roster.players[profile.id]
    ids = tuple(sorted({profile.id, *player.known_as} - {FIRST_PLAYER}))
    replays = {key: await profile.history.replay(key) for key in sorted(profile.history.replays)}
    return Export(
        Player(player.name, ids),
        profile.preferences,
        {
            table: best
            for scores in profile.score_files.by_game.values()
            for table, best in scores.items()
        },
        tuple(summary for _, summary in sorted(profile.index.games.items())),
        {key: replay for key, replay in replays.items() if replay},
        tuple(save._replace(snapshot="") for save in profile.saves.latest_first),
    )


async def merge(
    roster: Roster, store: DocumentStore, theirs: Export, player_id: str = ""
) -> tuple[str, int]:
    """Merge an exported profile into the player `player_id`, or without one into a new player.

    Returns the player's id and the number of games that were new. All the changes are one write: if
    it fails, this raises Refused and nothing has changed.
    """
    player_id = player_id or theirs.player.known_as[0]
    mine = Profile(player_id, store)
    await mine.load_all()
    changes: dict[str, bytes] = {}
    expect: dict[str, bytes | None] = {}

    async def stored(key: str, form: Format[Any]) -> Any:
        value, expect[key] = await store.read_to_change(key, form)
        return value

    known = await stored(player_key(player_id), PLAYER) or roster.players.get(player_id)
    name = (
        known.name
        if known and not known.deleted
        else roster.unused_name((known or theirs.player).name)
    )
    ids = {*theirs.player.known_as, *(known.known_as if known else ())}
    player = Player(name, tuple(sorted(ids)))
    settings = await stored(mine.settings_key, SETTINGS) or theirs.settings
    changes[player_key(player_id)] = PLAYER.dump(player)
    changes[mine.settings_key] = SETTINGS.dump(settings.with_seen(*theirs.settings.seen))
    for game, score_file in score_file_formats().items():
        key = mine.score_files.key(score_file)
        own = await stored(key, score_file) or {}
        changes[key] = score_file.dump(better_of(own, scores_for(game, theirs.best_scores)))
    changes = {key: data for key, data in changes.items() if data != expect[key]}
    before = len(mine.index.games)
    for place, summary in enumerate(theirs.games, 1):
        if placed := _place(summary, mine):
            key = mine.history.key("games", placed.id)
            if placed.id not in mine.index.games:
                expect[key] = None
            mine.index.add(placed)
            changes[key] = SUMMARY.dump(placed)
            if replay := theirs.replays.get(summary.id):
                changes[mine.history.key("replays", placed.id)] = REPLAY.dump(replay)
        if place % _GAMES_PER_SLICE == 0:
            await NextFrame()
    for save in theirs.saves:
        old = await stored(mine.saves.key(save.id), SAVE)
        ended = save.id in mine.index.games and mine.index.games[save.id].result.over
        if not ended and (not old or save.progress > old.progress):
            # Snapshots are not checked against their records, so an imported one is dropped.
            changes[mine.saves.key(save.id)] = SAVE.dump(save._replace(snapshot=""))
    if changes and not await store.write(changes, expect):
        raise kept_changing()
    roster.players[player_id] = player
    return player_id, len(mine.index.games) - before


def _place(summary: Summary, profile: Profile) -> Summary | None:
    """Return a summary with the id to store it under, or None if it is there already."""
    while old := profile.index.games.get(summary.id):
        verdict = supersedes(summary, old)
        if verdict is not None:
            return summary if verdict else None
        summary = with_second_id(summary)
    return summary if len(summary.id) <= 40 else None
