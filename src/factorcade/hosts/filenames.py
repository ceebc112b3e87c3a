"""Names for the files that are handed to the player."""

import re

_LONGEST_STEM_BYTES = 120
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)


def safe_name(name: str) -> str:
    """Return a name for a plain, visible file on any system, whatever a player typed into it."""
    name = "".join(c if c.isprintable() and c not in '/\\:*?"<>|' else "_" for c in name)
    stem, dot, suffix = name.rpartition(".")
    if not (dot and suffix.isalnum() and len(suffix) <= 20):
        stem, dot, suffix = name, "", ""
    stem = stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").lstrip(" .-").rstrip(" .")
    return ("_" if _DEVICES.match(stem) else "") + (stem or "factorcade") + dot + suffix
