"""The key of each entry in the store. docs/formats.md lists them."""

PLAYERS = "players"
LAST_PLAYER_KEY = "last.json"
ADDITIONS_KEY = "additions.json"
CLASSES_KEY = "classes.json"
NAMED_CODES_KEY = "class.json"
"""Where the first release kept result codes."""
ERROR_REPORT_KEY = "error-report.txt"
SUMMARIES, REPLAYS, SAVES = GAME_FOLDERS = ("games", "replays", "saves")
"""The folders in a player's folder, in the order of the parts of a `StoredGame`."""
CACHE_VERSION = 1
"""That of the games cache. It is in the key too, so that no release overwrites a newer one's."""


def player_folder(player_id: str) -> str:
    """Return the folder with all that is kept for a player."""
    return f"{PLAYERS}/{player_id}"


def player_key(player_id: str) -> str:
    """Return the key of a player's entry in the roster."""
    return f"{player_folder(player_id)}/player.json"


def settings_key(player_id: str) -> str:
    """Return the key of a player's settings."""
    return f"{player_folder(player_id)}/settings.json"


def results_key(player_id: str) -> str:
    """Return the key of all that has been handed in for a pupil."""
    return f"{player_folder(player_id)}/results.json"


def membership_key(player_id: str) -> str:
    """Return the key of what a tablet keeps for a player who has joined a live classroom."""
    return f"{player_folder(player_id)}/membership.json"


def place_key(player_id: str) -> str:
    """Return the key of the screens that a player had open."""
    return f"{player_folder(player_id)}/place.json"


def games_cache_key(player_id: str) -> str:
    """Return the key of the cached copy of a player's summaries."""
    return f"{player_folder(player_id)}/games-{CACHE_VERSION}.cache"


def game_folder(player_id: str, kind: str) -> str:
    """Return one of a player's `GAME_FOLDERS`."""
    return f"{player_folder(player_id)}/{kind}"


def game_key(player_id: str, kind: str, game_id: str) -> str:
    """Return the key of a game's summary, replay or save."""
    return f"{game_folder(player_id, kind)}/{game_id}.json"
