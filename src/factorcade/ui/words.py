"""The words of the parts in `ui`."""

BACK = "Back"
READING = "{name}: {value}"
KEY_NAMES = {"-": "−", "pageup": "PgUp", "pagedown": "PgDn"}


def key_name(key: str) -> str:
    return KEY_NAMES.get(key) or key.title()
