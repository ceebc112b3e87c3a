"""Every game, in the order of the menu. A new game is one folder and one line here."""

from typing import Any

from factorcade.core.errors import BadInput, quoted
from factorcade.games.common.game import Game
from factorcade.games.divisor_war.entry import GAME as DIVISOR_WAR
from factorcade.games.pfactris.entry import GAME as PFACTRIS
from factorcade.games.tactics.entry import GAME as TACTICS

_ALL: tuple[Game[Any], ...] = (PFACTRIS, DIVISOR_WAR, TACTICS)
GAMES = {game.id: game for game in _ALL}


def find_game(name: object) -> Game[Any]:
    game = GAMES.get("-".join(name.lower().split())) if isinstance(name, str) else None
    if game is None:
        raise BadInput(
            "the game must be one of {games}, not {name}", games=", ".join(GAMES), name=quoted(name)
        )
    return game
