"""A pseudo-language: English with every letter accented, and 35 % longer.

Whatever still shows plain letters in it has not come through the catalogue.
"""

import io
import re
from contextlib import contextmanager
from functools import cache
from math import ceil
from string import ascii_letters

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from factorcade.i18n import use_catalogue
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
def compiled():
    """It has three plural forms, as Polish has. The third is marked, to tell it from the second."""
    catalogue = Catalog(locale="pl", charset="utf-8", fuzzy=False)
    with TEMPLATE.open("rb") as file:
        template = read_po(file)
    for message in filter(lambda message: message.id, template):
        if message.pluralizable:
            one, many = map(accented, message.id)
            catalogue.add(message.id, (one, many, many + "³"), context=message.context)
        else:
            catalogue.add(message.id, accented(message.id), context=message.context)
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


@contextmanager
def in_use():
    use_catalogue(compiled())
    try:
        yield
    finally:
        use_catalogue(None)
