"""The words of the parts in `ui`."""

from functools import lru_cache

BACK = "Back"
LESS, MORE = "{name}: less", "{name}: more"
READING = "{name}: {value}"
KEY_NAMES = {"-": "−", "pageup": "PgUp", "pagedown": "PgDn"}


@lru_cache(maxsize=256)
def key_name(key: str) -> str:
    if key.startswith("pad"):
        return f"Pad {key[3:].title()}"
    return KEY_NAMES.get(key) or key.title()
