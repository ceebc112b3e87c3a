"""The encodings that a list may be saved in, and noticing that the wrong one was used."""

import codecs
import re
from contextlib import suppress

from factorcade.core.encoding import decode, tidy_text
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import ContextMessage, Message
from factorcade.teach.class_lists.table import Choice, Doubt

WESTERN = "cp1252"
ENCODINGS = {
    WESTERN: ContextMessage("encoding", "Western"),
    "cp1250": ContextMessage("encoding", "Central European"),
    "cp1254": ContextMessage("encoding", "Turkish"),
    "cp1257": ContextMessage("encoding", "Baltic"),
    "cp1251": ContextMessage("encoding", "Cyrillic"),
    "cp1253": ContextMessage("encoding", "Greek"),
    "cp1255": ContextMessage("encoding", "Hebrew"),
    "cp1256": ContextMessage("encoding", "Arabic"),
    "cp1258": ContextMessage("encoding", "Vietnamese"),
    "cp874": ContextMessage("encoding", "Thai"),
    "cp850": ContextMessage("encoding", "Western DOS"),
    "cp852": ContextMessage("encoding", "Central European DOS"),
    "mac_roman": ContextMessage("encoding", "Western Mac"),
    "gb18030": ContextMessage("encoding", "Simplified Chinese"),
    "cp950": ContextMessage("encoding", "Traditional Chinese"),
    "cp932": ContextMessage("encoding", "Japanese"),
    "cp949": ContextMessage("encoding", "Korean"),
}
"""Those that the app offers for a file that is not in Unicode. The command line takes any."""

_LONGEST_SAMPLE = 18
_CONSONANT = "[b-df-hj-np-tv-zB-DF-HJ-NP-TV-Z]"
_UNLIKE_A_WESTERN_NAME = re.compile(
    "|".join(
        [
            r"[^\0-\x7f\xa0À-ÖØ-öø-ÿŠšŽž’‘“”–—´]",  # Signs that stand for letters.
            r"[À-ÿ]{3}|(?<!\w)[À-ÿ]{2}(?!\w)",  # Another alphabet.
            r"[a-zà-ÿ][À-ÞŠŽ]|\b[A-Z][À-ÞŠŽ][a-z]|\b[ß-ÿšž]\w",  # A letter of the wrong case.
            r"\w[\xa0–—‘“”][a-z]|[a-z]’[a-rt-z]|\w[–—‘“”](?!\w)",  # DOS and Mac letters.
            rf"{_CONSONANT}[šž]{_CONSONANT}|\b[A-Z]š{_CONSONANT}|[aeiou]á\b",
            # Ř, č, ě, ń, ć, ň, ů, ő, ű, ę, ă, ď, ė, ū and ā, where no Western name has their twins.
            r"[aeou]ø[aeiou]|[Øø][áí]|Ondøe|[Èè][aeiouáí]|è(?:k|\b)|ì(?:ch|k|j|r|t)|ñ(?:sk|cz|[dl]|\b)",
            r"[aeiou]æ|æ\b|Æ[aeiou]|ò[aoá]|ù[žnz]|õ(?!e)|û(?!t)|ã(?![oe])|ê(?![nmst])|ï\b",
            rf"{_CONSONANT}ë|â(?:nis|rlis|rti)|î(?![tn])",
        ]
    )
)
_LETTER_AS_SPACE = re.compile(r"\w{1,30}\xa0[a-z]{1,30}")
"""That is how the á of DOS looks. It is searched for in the whole text, as cells have lost it."""
_ICELANDIC_OR_OTHER = re.compile("[ÞþÐðÝý]")
"""In Turkish, Baltic and Croatian lists, these stand for quite other letters."""
_ONLY_ICELANDIC = re.compile(r"dóttir\b|[Þþ]ór|[Gg]uð|[Ss]igur")
_BROKEN = re.compile(
    r"\ufffd|[ÃÅÄ][\x80-\xbf‚„…‡‰™œžŸ]|[ÐÑ][\x80-\xbf]|[^\W\d]\?+[^\W\d]|\?\?|(?<!\w)\?\w"
)


def is_unicode(data: bytes) -> bool:
    """Return whether a text file is in UTF-8 or UTF-16, which leave no doubt about its letters."""
    try:
        data.decode()
    except UnicodeDecodeError:
        return data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data[:4]
    return True


def decode_as(data: bytes, encoding: str) -> str:
    """Decode a file. With no `encoding`, it is taken for Unicode if it can be, or else Western."""
    if not encoding:
        return decode(data)
    try:
        return tidy_text(data.decode(encoding))
    except LookupError:
        raise BadInput("{name} is not a known encoding", name=quoted(encoding)) from None
    except ValueError:
        raise BadInput("it is not in the encoding {name}", name=encoding) from None


def samples_in_each_encoding(data: bytes) -> dict[str, str]:
    """Return a word or two of a file, in each encoding that can read it."""
    samples = {}
    for encoding in ENCODINGS:
        with suppress(BadInput):
            words = re.findall(r"[^\s,;\"<>]+", decode_as(data, encoding))
            # The last ones, since the first may be headings.
            sample = " ".join([word for word in words if not word.isascii()][-2:])
            samples[encoding] = sample[:_LONGEST_SAMPLE]
    return samples


def doubt_about_encoding(names: dict[int, str], text: str) -> Doubt | None:
    """Question a list that was taken for Western, if a name in it does not look so."""
    if gap := _LETTER_AS_SPACE.search(text):
        names = {**names, text.count("\n", 0, gap.start()) + 1: gap[0]}
    is_icelandic = any(map(_ONLY_ICELANDIC.search, names.values()))
    for line, name in names.items():
        has_other_letter = _ICELANDIC_OR_OTHER.search(name) and not is_icelandic
        if has_other_letter or _UNLIKE_A_WESTERN_NAME.search(name):
            message = Message(
                "line {line}: its encoding is unclear, as {name} may have the wrong letters",
                line=line,
                name=quoted(name),
            )
            return Doubt(Choice.ENCODING, message)
    return None


def has_lost_letters(name: str) -> bool:
    """Return whether some program has spoilt a name's letters before the file was saved."""
    return _BROKEN.search(name) is not None
