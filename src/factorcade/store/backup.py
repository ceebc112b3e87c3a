"""A backup of all players in one file, and restoring it.

It is a zip archive with an index and each player's exported profile, so the limits on a profile
hold for each player and not for a whole class.
"""

import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from factorcade.core.errors import BadInput, errors_prefixed
from factorcade.core.requests import LARGEST_FILE, ListNames
from factorcade.core.tasks import NextFrame, Refused
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import (
    BACKUP,
    EXPORT,
    FIRST_PLAYER,
    PLAYER,
    BackedUpPupil,
    Backup,
    Export,
    Player,
)
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import CLASSES, Classes, GradebookChange
from factorcade.store.gradebook_merge import classes_after, merge_gradebook
from factorcade.store.named_codes import file_named_codes
from factorcade.store.names import file_name, name_key, unused_name
from factorcade.store.paths import CLASSES_KEY, SAVES, SUMMARIES, game_folder, player_key
from factorcade.store.profile import Profile
from factorcade.store.roster import Roster
from factorcade.store.transaction import Transaction
from factorcade.store.transfer import Imported, export, merge_profile

_INDEX = "backup.json"
_LARGEST_UNPACKED = 8 * LARGEST_FILE


class Contents(NamedTuple):
    """What a backup holds."""

    profiles: Mapping[str, Export]
    """By the name of each one's file."""
    listing: Backup
    """The index, which also holds the gradebook."""


class Restored(NamedTuple):
    """What a restore did."""

    players: list[Imported]
    current: str
    """The id here of the player who was playing when the backup was made, if it is known."""


def is_backup(data: bytes) -> bool:
    """Return whether a file is a zip archive, and so can be nothing of ours but a backup."""
    return data.startswith(b"PK\x03\x04")


async def make_backup(
    roster: Roster,
    store: DocumentStore,
    gradebook: Gradebook,
    profile_of: Callable[[str], Profile],
    current: str,
    new_id: str,
) -> bytes:
    """Return a backup of all players, with what is not saved yet. `current` is who is playing.

    Raises Refused if anything cannot be read, and BadInput if it would be too large to restore.
    """
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo  # Slow to import, and seldom needed.

    await roster.load()
    with store.reading_all_or_nothing():
        await gradebook.load_classes()
        await gradebook.load_results(list(roster.players))
    pupils: dict[str, BackedUpPupil] = {}
    names: dict[str, str] = {}
    with ZipFile(packed := BytesIO(), "w") as archive:
        for number, (player_id, player) in enumerate(list(roster.players.items()), 1):
            content = await export(roster, store, profile_of(player_id), new_id)
            content = content._replace(player=content.player._replace(deleted=player.deleted))
            names[player_id] = file_name(f"{number} {player.name}", ".json")
            data = EXPORT.dump(content, newest=True)  # Version 1 would leave the best chains out.
            archive.writestr(ZipInfo(names[player_id]), data, ZIP_DEFLATED)
            filed = gradebook.filed_for(player_id)
            pupil = BackedUpPupil(player.class_id, player.surname, player.senders, filed)
            if pupil != BackedUpPupil():
                pupils[names[player_id]] = pupil
        classes = gradebook.contents._replace(last_import=None)
        index = Backup(tuple(names.values()), names.get(current, ""), (), classes, pupils)
        archive.writestr(ZipInfo(_INDEX), BACKUP.dump(index), ZIP_DEFLATED)
    await read_backup(packed.getvalue())  # Better to hear of a limit now than at the restore.
    return packed.getvalue()


async def read_backup(data: bytes) -> Contents:
    """Read a backup, a player in each frame. Raises BadInput if any part of it is unfit."""
    files = _unpack(data)
    if _INDEX not in files:
        raise BadInput("it is not a backup of Factorcade")
    with errors_prefixed(_INDEX):
        index = BACKUP.load(files[_INDEX])
    profiles = {}
    for name in index.profiles:
        if name_key(name) not in files:
            raise BadInput("{field} is missing", field=name)
        with errors_prefixed(name):
            profiles[name] = EXPORT.load(files[name_key(name)])
        await NextFrame()
    return Contents(profiles, index)


def _unpack(data: bytes) -> dict[str, bytes]:
    """Return an archive's files by `name_key`, without the folder that zipping it again adds."""
    from zipfile import BadZipFile, ZipFile

    if len(data) > LARGEST_FILE:
        raise BadInput("it is larger than {most} MB", most=LARGEST_FILE // 2**20)
    if not is_backup(data):
        raise BadInput("it is not a backup of Factorcade")
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if is_too_large := sum(member.file_size for member in members) > _LARGEST_UNPACKED:
                members = []
            files = {}
            for member in members:
                with archive.open(member) as file:
                    name = member.filename.replace("\\", "/").rpartition("/")[2]
                    files[name_key(name)] = file.read(LARGEST_FILE + 1)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        raise BadInput("it is damaged or cut short") from None
    if is_too_large:
        raise BadInput("it unpacks to more than {most} MB", most=_LARGEST_UNPACKED // 2**20)
    return files


async def restore(roster: Roster, store: DocumentStore, backup: Contents) -> Restored:
    """Merge a backup with what is here. If this raises Refused, nothing has changed."""

    async def merge(transaction: Transaction) -> Restored:
        await roster.load_to_add(transaction)
        imported = dict[str, Imported]()
        owners = {name: roster.known_as(p.player.known_as) for name, p in backup.profiles.items()}
        for name, theirs in backup.profiles.items():
            class_id, surname, senders, _ = backup.listing.pupils.get(name, BackedUpPupil())
            player = theirs.player._replace(class_id=class_id, surname=surname, senders=senders)
            same = "" if owners[name] else await _stand_in_for(player, roster)
            if same and same not in owners.values():
                owners[name] = same
                await transaction.read(player_key(same), PLAYER)
                renamed = roster.players[same]._replace(name=player.name)
                transaction.put(player_key(same), PLAYER, renamed)
            # A class tells namesakes apart, and so did the device that the backup comes from.
            strangers = [p.name for key, p in roster.present.items() if key not in owners.values()]
            imported[name] = await merge_profile(
                transaction,
                roster,
                theirs._replace(player=player),
                owners[name],
                () if class_id else strangers,
            )
        await _merge_gradebook(transaction, roster, backup, imported)
        current = imported.get(backup.listing.current)
        return Restored(list(imported.values()), current.player_id if current else "")

    restored = await store.transact(merge)
    with suppress(Refused):  # It has been restored, even if the list cannot be read just now.
        await roster.load()
    return restored


async def _merge_gradebook(
    transaction: Transaction, roster: Roster, backup: Contents, imported: Mapping[str, Imported]
) -> None:
    """Add the backup's results, and those of its classes and assignments that are not here."""
    ids = {name: each.player_id for name, each in imported.items()}
    as_named_then = {ids[name]: profile.player for name, profile in backup.profiles.items()}
    players = as_named_then | {k: p for k, p in roster.players.items() if k not in as_named_then}
    new_players, old_codes = file_named_codes(backup.listing.results, players)
    await roster.put_new(transaction, new_players)
    here = await transaction.read(CLASSES_KEY, CLASSES) or Classes()
    filed = {ids[name]: pupil.filed for name, pupil in backup.listing.pupils.items() if name in ids}
    for change in (old_codes, GradebookChange(classes_after(here, backup.listing.classes), filed)):
        await merge_gradebook(transaction, change, players | new_players)


async def _stand_in_for(player: Player, roster: Roster) -> str:
    """Return the id of a player here who has no games, and is only waiting to be this one."""
    if player.deleted:
        return ""
    same = roster.named(player.name) or ("" if player.class_id else _nobody_yet(roster))
    fits = same and roster.players[same].class_id in ("", player.class_id)
    return same if fits and await _has_no_games(same) else ""


def _nobody_yet(roster: Roster) -> str:
    """Return the first player's id if they are the only one and have no name of their own."""
    first = roster.players.get(FIRST_PLAYER)
    is_alone = first and len(roster.players) == 1
    return FIRST_PLAYER if is_alone and first == Player(unused_name(())) else ""


async def _has_no_games(player_id: str) -> bool:
    """Return whether a player here has no games that could be mixed up with a backup's."""
    return not [
        kind for kind in (SUMMARIES, SAVES) if await ListNames(game_folder(player_id, kind))
    ]
