"""Putting names in the order that people expect, by first name or by surname."""

import re
import unicodedata

from factorcade.i18n import tr_context
from factorcade.store.formats import Player
from factorcade.store.names import name_key

BY_FIRST_NAME, BY_SURNAME = ORDERS = ("first", "surname")
# Letters that Unicode does not take apart into a plain letter and a mark.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}  # noqa: RUF001
)
_AFTER_A_SURNAME = re.compile(r"(?:jr|sr|ii|iii|iv)\.?|\(.*\)|[0-9]+", re.IGNORECASE)

SortKey = list[tuple[int, tuple[int, ...]]]


def plain_letters(text: str) -> str:
    """Return a text in small letters, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Mn")


def name_words(name: str) -> list[str]:
    """Return what is equal for "Ada Okoro" and "OKORO, Ada"."""
    return sorted(name_key(name).replace(",", " ").replace("’", "'").split())


def sort_key(text: str) -> SortKey:
    """Return a key that follows the language's alphabet, and puts 2 before 10.

    It ignores case, punctuation, and the accents of letters that are not in that alphabet.
    """
    alphabet = tr_context("the alphabet, in its order", "abcdefghijklmnopqrstuvwxyz")
    composed = unicodedata.normalize("NFC", re.sub("['’\u02bc]", "", text).casefold())
    letters = "".join(each if each in alphabet else plain_letters(each) for each in composed)

    def place(letter: str) -> int:
        return alphabet.index(letter) if letter in alphabet else len(alphabet) + ord(letter)

    return [
        (0, (int(word),)) if word[0] in "0123456789" else (1, tuple(map(place, word)))
        for word in re.findall(r"[0-9]+|[^\W0-9_]+", letters)
    ]


def split_name(name: str, surname: str = "") -> tuple[str, str]:
    """Return the first names and the surname in a name.

    If `surname` is not in it, the surname is what stands before a comma, or else what is written
    in capitals, or else the last word. In a language with two surnames it is the last two.
    """
    words = name.split()
    if not (surname and re.search(rf"(?<!\S){re.escape(surname)}(?![^\s,])", name)):
        in_capitals = [word for word in words if word.isupper() and len(word.strip(".")) > 1]
        in_capitals = [word for word in in_capitals if not _AFTER_A_SURNAME.fullmatch(word)]
        proper = [word for word in words if not _AFTER_A_SURNAME.fullmatch(word)]
        if "," in name and not _AFTER_A_SURNAME.fullmatch(name.partition(",")[2].strip()):
            surname = name.partition(",")[0]
        elif 0 < len(in_capitals) < len(proper) and " ".join(in_capitals) in name:
            surname = " ".join(in_capitals)
        elif len(proper) > 1:
            surname = " ".join(proper[_start_of_surname(proper) :]).rstrip(",")
        else:
            return name, ""
    rest = re.sub(rf"(?<!\S){re.escape(surname)}(?![^\s,]),?", " ", name, count=1)
    return " ".join(rest.split()), surname


def _start_of_surname(words: list[str]) -> int:
    """Return the place of the surname's first word. At least one word stays before it."""
    if tr_context("how many surnames most people have", "1") != "2":
        return len(words) - 1
    # A particle such as "de la" belongs to the name after it.
    starts = [n for n in range(1, len(words)) if n == 1 or not words[n - 1].islower()]
    return starts[-2:][0]


def pupil_order(player: Player, order: str) -> tuple[SortKey, SortKey, str]:
    """Return a key that sorts pupils in one of the `ORDERS`."""
    first, surname = split_name(player.name, player.surname)
    if order == BY_SURNAME and surname:
        # As in a register, de Wit stands under W.
        first, surname = re.sub(r"^(?:[a-z']+ )+(?=[^a-z])", "", surname), first
    return sort_key(first), sort_key(surname), player.name
