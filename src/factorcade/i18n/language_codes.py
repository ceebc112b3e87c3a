"""Choosing one of the available languages from those that somebody has asked for."""

import re
from collections.abc import Collection, Iterable

from factorcade.i18n.catalogue import ENGLISH

LANGUAGE_CODE = re.compile("[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?")
"""A language, and perhaps a script and a region, as in `de`, `pt-PT` or `sr-Latn`."""


def tidy_code(text: str) -> str:
    """Write a code as the web does, so that a system's `de_at.UTF-8@euro` becomes `de-AT`."""
    language, *others = re.split("[-_]", re.split("[.@]", text.strip())[0])
    return "-".join([language.lower(), *(p.title() if len(p) == 4 else p.upper() for p in others)])


def wider_codes(code: str) -> list[str]:
    """Return a code and those that it falls back to: `pt-PT`, and then `pt`."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]


def match_language(wanted: str, available: Collection[str]) -> str:
    """Return the available language that serves a code, or an empty string if none does."""
    return next((code for code in wider_codes(tidy_code(wanted)) if code in available), "")


def best_language(wanted: Iterable[str], available: Collection[str]) -> str:
    """Return the first language that is wanted and available, or else English."""
    return next(filter(None, (match_language(code, available) for code in wanted)), ENGLISH)
