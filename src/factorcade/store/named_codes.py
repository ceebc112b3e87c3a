"""Migrating the result codes of the first release, which kept each under a name."""

from collections.abc import Iterable, Mapping

from factorcade.store.formats import Player
from factorcade.store.gradebook_formats import Filed, GradebookChange, NamedCode, TypedCode
from factorcade.store.gradebook_merge import merge_filed
from factorcade.store.names import name_key


def file_named_codes(
    codes: Iterable[NamedCode], players: Mapping[str, Player]
) -> tuple[dict[str, Player], GradebookChange]:
    """Return the players that the codes call for, and the change that files each under an id.

    A code goes to the first player with its name, and to a deleted one only if there is no other.
    Any other name becomes a player. Its id follows from the name, so that two windows agree on it.
    """
    from hashlib import sha256  # Slow to import, and seldom needed.

    codes = tuple(codes)
    ids: dict[str, str] = {}
    for player_id in sorted(players, key=lambda key: players[key].deleted):
        ids.setdefault(name_key(players[player_id].name), player_id)
    new_players, typed = dict[str, Player](), dict[str, list[TypedCode]]()
    for name, code, when in codes:
        key = name_key(name)
        player_id = ids.get(key) or sha256(key.encode()).hexdigest()[:21]
        if player_id not in players:
            new_players.setdefault(player_id, Player(name))
        typed.setdefault(player_id, []).append(TypedCode(code, when))
    filed = {key: merge_filed(Filed(), Filed(codes=tuple(each))) for key, each in typed.items()}
    return new_players, GradebookChange(filed=filed, migrated=codes)
