"""Turning the bytes of a text file into text, whichever common encoding it was saved in."""

import codecs


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.

    Line ends of any kind become newlines.
    """
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    elif len(data) >= 4 and data[1] == data[3] == 0:
        text = data.decode("utf-16-le", errors="replace")
    elif len(data) >= 4 and data[0] == data[2] == 0:
        text = data.decode("utf-16-be", errors="replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return tidy_text(text)


def tidy_text(text: str) -> str:
    """Remove byte order marks, and turn line ends of any kind into newlines."""
    # Files joined end to end have a byte order mark in the middle too.
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
