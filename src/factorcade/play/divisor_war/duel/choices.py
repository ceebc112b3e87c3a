"""What a player last chose for a duel, and how far they have got against the computer."""

from typing import NamedTuple

from factorcade.core.setup import Setup
from factorcade.games.divisor_war.duel.computer import COMPUTER_RANGE
from factorcade.games.divisor_war.rules.duel.state import COMPUTERS, GAME_ID, PERSON, RANGES, SPEEDS
from factorcade.games.divisor_war.rules.duel.tables import DuelTable
from factorcade.play.last_choices import remember_choices, remembered_choices
from factorcade.store.formats import Summary
from factorcade.store.place import recalled
from factorcade.store.players import Players
from factorcade.store.profile import Profile

GUEST = ""
_ALLOWED = {"max": RANGES, "speed": SPEEDS, "rival_max": RANGES, "rival_speed": SPEEDS}


class WinsAndLosses(NamedTuple):
    """The duels that a player has won and lost against one rival."""

    won: int = 0
    lost: int = 0


def chosen(profile: Profile, option: str) -> int:
    """Return a player's last choice of a range or a speed, for either side."""
    allowed = _ALLOWED[option]
    return recalled(remembered_choices(profile, GAME_ID), option, allowed, allowed[0])


def partners_of(players: Players) -> list[str]:
    """Return the ids of those whom the current player can play against, a guest first."""
    return [GUEST, *(key for key in players.roster.present if key != players.profile.id)]


def chosen_partner(players: Players) -> str:
    """Return whom the current player last played against."""
    choices = remembered_choices(players.profile, GAME_ID)
    return recalled(choices, "partner", partners_of(players), GUEST)


def sits_face_to_face(profile: Profile, otherwise: bool = False) -> bool:
    """Return whether the second player's half is upside down."""
    return bool(remembered_choices(profile, GAME_ID).get("facing", otherwise))


def choose(profile: Profile, option: str, value: int | str) -> None:
    """Keep a choice for the next duel."""
    remember_choices(profile, GAME_ID, **{option: value})


def duel_setup(players: Players, rival: int, seed: int) -> Setup:
    """Return a duel with the current player's choices, against a prime or against a `PERSON`."""
    options: dict[str, int | str] = {name: chosen(players.profile, name) for name in _ALLOWED}
    if rival == PERSON:
        partner = chosen_partner(players)
        options["partner"] = partner and players.lasting_id(partner)
    else:
        options |= {"rival_max": COMPUTER_RANGE, "rival_speed": SPEEDS[0]}
    return Setup(GAME_ID, seed, {**options, "rival": rival})


def scores_of(profile: Profile) -> dict[tuple[int, str], WinsAndLosses]:
    """Return a player's score against each rival, by the `rival` and `partner` of a setup."""
    scores: dict[tuple[int, str], WinsAndLosses] = {}
    for game in profile.index.games.values():
        if game.game == GAME_ID and "drawn" not in game.result.tally and (rival := _rival_in(game)):
            won, lost = scores.get(rival, WinsAndLosses())
            scores[rival] = WinsAndLosses(won + game.result.won, lost + (not game.result.won))
    return scores


def next_computer(scores: dict[tuple[int, str], WinsAndLosses]) -> int | None:
    """Return the first opponent who has not been beaten, or None if all have."""
    return next((n for n in COMPUTERS if not scores.get((n, GUEST), WinsAndLosses()).won), None)


def _rival_in(game: Summary) -> tuple[int, str] | None:
    try:
        table = DuelTable.from_key(game.result.table)
    except ValueError:  # It is from another version, or from an edited file.
        return None
    return table.rival, table.partner
