"""Every game, in the order of the menu.

Outside a game's own folders, only this module and `play.registry` import that game. The games' ids
also appear in the compression dictionary of `store.links`, which released links depend on.
"""

from typing import Any

from factorcade.core.errors import BadInput, quoted
from factorcade.core.match import Match
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.duel.spec import SPEC as DUEL
from factorcade.games.divisor_war.spec import SPEC as DIVISOR_WAR
from factorcade.games.pfactris.spec import SPEC as PFACTRIS
from factorcade.games.spec import GameSpec
from factorcade.games.tactics.spec import SPEC as TACTICS

GAMES: dict[str, GameSpec[Any]] = {}
"""The spec of each game, by its id. A mode for two, which has rules of its own, is here too."""


def register(spec: GameSpec[Any]) -> None:
    """Add a game. Raises ValueError if another game has its id or one of its challenge slots."""
    if spec.id in GAMES:
        raise ValueError(f"there is already a game called {spec.id}")
    taken = {settings.slot for other in GAMES.values() for settings in other.challenges}
    for settings in spec.challenges:
        if settings.slot in taken:
            raise ValueError(f"another game has the challenge slot {settings.slot}")
    GAMES[spec.id] = spec


def main_games() -> dict[str, GameSpec[Any]]:
    """Return the games of the collection by id, without the modes that are played on them."""
    return {game.id: game for game in GAMES.values() if not game.played_on}


def find_game(name: object, with_modes: bool = False) -> GameSpec[Any]:
    """Return a game by its id as someone typed it, in any case and with spaces for hyphens."""
    games = GAMES if with_modes else main_games()
    game = games.get("-".join(name.lower().split())) if isinstance(name, str) else None
    if game is None:
        raise BadInput(
            "the game must be one of {games}, not {name}", games=", ".join(games), name=quoted(name)
        )
    return game


def games_with_lessons() -> list[GameSpec[Any]]:
    """Return the games in which lessons and practice can be played."""
    return [game for game in GAMES.values() if game.drills]


def start_match(setup: Setup) -> Match[Any]:
    """Start a match of the game that a setup names."""
    return GAMES[setup.game].start(setup)


register(PFACTRIS)
register(DIVISOR_WAR)
register(TACTICS)
register(DUEL)
