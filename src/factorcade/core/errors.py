"""Errors whose message is meant for the player."""


class BadInput(ValueError):
    """Something typed, saved or imported cannot be used. The message is one line with the cause."""


def sentence(error: Exception) -> str:
    """An error's message as a screen shows it."""
    text = str(error).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


def quoted(value: object) -> str:
    """A piece of the user's input, short and on one line, for a message."""
    try:
        text = repr(value)
    except ValueError:  # An integer too long for Python to print.
        return "a very long number"
    return text if len(text) <= 40 else text[:37] + "..."
