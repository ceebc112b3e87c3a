"""A pseudo-language: English with every letter accented, and 35 % longer.

Whatever still shows plain letters in it has not come through the catalogue.
"""

import json
import re
from contextlib import contextmanager
from functools import cache
from math import ceil
from string import ascii_letters
from unittest.mock import patch

import polib
from babel.messages.plurals import get_plural

from factorcade.i18n import Catalogue, use_catalogue
from factorcade.i18n.catalogue import message_key
from factorcade.i18n.conventions import Conventions
from tools.catalogue import TEMPLATE

GROWTH = 0.35
_ACCENTED = "àḃçđéƒĝĥíĵķĺṁñóþǫŕšţúʋŵẋýž"
_LETTERS = str.maketrans(ascii_letters, _ACCENTED + _ACCENTED.upper())
_FIELD = re.compile(r"(\{[^{}]*\})")


def accented(text):
    """Its fields stay as they are. A text with no letters of its own does not grow."""
    parts = _FIELD.split(text)
    own = "".join(parts[::2])
    parts[::2] = [part.translate(_LETTERS) for part in parts[::2]]
    more = ceil(len(own) * GROWTH) if re.search("[A-Za-z]", own) else 0
    return "".join(parts) + ("ø" + " øøøø" * more)[:more].rstrip().ljust(more, "ø")


@cache
def catalogue():
    """It has three plural forms, as Polish has. The third is marked, to tell it from the second."""
    texts, plurals = {}, {}
    for entry in polib.pofile(TEMPLATE):
        if entry.msgid_plural:
            many = accented(entry.msgid_plural)
            plurals[entry.msgid] = [accented(entry.msgid), many, many + "³"]
        else:
            texts[message_key(entry.msgid, entry.msgctxt)] = accented(entry.msgid)
    english = Conventions()
    conventions = english._replace(
        name=accented(english.name),
        months=list(map(accented, english.months)),
        weekdays=list(map(accented, english.weekdays)),
        last_item=accented(english.last_item),
    )
    parts = {"code": "pl", "texts": texts, "plurals": plurals, "conventions": conventions._asdict()}
    return Catalogue(json.dumps(parts | {"plural_rule": get_plural("pl").plural_expr}).encode())


@contextmanager
def in_use():
    """It takes the place of English, so that the app does not switch back from it."""
    with patch("factorcade.i18n.catalogue._ENGLISH_CATALOGUE", catalogue()):
        use_catalogue(None)
        yield
    use_catalogue(None)
