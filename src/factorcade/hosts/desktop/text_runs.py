"""Cuts a line of text into runs of one script and direction, in the order in which they show.

SDL draws a string in one font and one direction. The order follows the Unicode Bidirectional
Algorithm for a left-to-right line, as a browser's does, but without its explicit control codes.
"""

import unicodedata
from itertools import groupby
from typing import NamedTuple

JOINERS = "\u200c\u200d"
"""Invisible characters that change how the letters beside them join."""
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT, _NUMBER = "L", "R", "N"
_DIRECTIONS = {"L": _LEFT_TO_RIGHT, "R": _RIGHT_TO_LEFT, "AL": _RIGHT_TO_LEFT, "AN": _NUMBER}
_OPENING_BRACKETS = {")": "(", "]": "[", "}": "{"}


class Run(NamedTuple):
    """Letters that are drawn together, in the order in which they were typed."""

    text: str
    script: str
    """The first word of their Unicode names, such as ARABIC. Empty for ASCII."""
    right_to_left: bool


def runs_of(line: str) -> list[Run]:
    """Return the runs of a line, from left to right."""
    letters = _with_their_marks(line)
    directions = _directions(letters)
    runs: list[Run] = []
    pairs = zip(letters, directions, strict=True)
    # Numbers inside right-to-left text take their place in it, but keep their own order.
    for forwards, stretch in groupby(pairs, lambda pair: pair[1] == _LEFT_TO_RIGHT):
        parts = [
            Run("".join(letter for letter, _ in part), script, direction == _RIGHT_TO_LEFT)
            for (script, direction), part in groupby(stretch, lambda p: (_script(p[0]), p[1]))
        ]
        runs += parts if forwards else _reversed_but_for_numbers(parts)
    return runs


def _reversed_but_for_numbers(runs: list[Run]) -> list[Run]:
    shown: list[Run] = []
    for backwards, group in groupby(runs, lambda run: run.right_to_left):
        together = list(group)
        shown[:0] = together[::-1] if backwards else together
    return shown


def _with_their_marks(line: str) -> list[str]:
    """Split a line into letters, each with the accents, vowel signs and joiners that follow it."""
    letters: list[str] = []
    for character in line:
        if letters and (character in JOINERS or unicodedata.category(character)[0] == "M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _script(letter: str) -> str:
    return "" if letter.isascii() else unicodedata.name(letter[0], "UNNAMED").split()[0]


def _directions(letters: list[str]) -> list[str]:
    """Return each letter's direction. `_NUMBER` is for a number in right-to-left text."""
    found: list[str] = []
    last_letter, open_brackets = _LEFT_TO_RIGHT, {}
    for place, kind in enumerate(_classes(letters)):
        character, direction = letters[place][0], _DIRECTIONS.get(kind, "")
        if kind == "EN":
            direction = _NUMBER if last_letter == _RIGHT_TO_LEFT else _LEFT_TO_RIGHT
        elif direction in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT):
            last_letter = direction
        elif character in _OPENING_BRACKETS.values():
            open_brackets[character] = place, last_letter
        elif _OPENING_BRACKETS.get(character) in open_brackets:
            # Both brackets go right to left if what is before them and in them does.
            start, before = open_brackets.pop(_OPENING_BRACKETS[character])
            backwards = before == _RIGHT_TO_LEFT and _LEFT_TO_RIGHT not in found[start:]
            direction = found[start] = _RIGHT_TO_LEFT if backwards else _LEFT_TO_RIGHT
        found.append(direction)
    return _with_gaps_filled(found)


def _classes(letters: list[str]) -> list[str]:
    """Return Unicode's class of each letter. The signs of a number such as 1.5% count as digits."""
    classes = [unicodedata.bidirectional(letter[0]) for letter in letters]
    for place in range(1, len(classes)):
        before, kind, after = classes[place - 1], classes[place], classes[place + 1 : place + 2]
        separates = kind in ("CS", "ES") and before in ("EN", "AN") and after == [before]
        if separates or (before, kind) == ("EN", "ET"):
            classes[place] = before
    return classes


def _with_gaps_filled(directions: list[str]) -> list[str]:
    """Spaces and signs go right to left only with right-to-left text on both sides."""
    filled: list[str] = []
    for direction, group in groupby(directions):
        count, start = len(list(group)), len(filled)
        if not direction:
            sides = [*filled[-1:], *directions[start + count : start + count + 1]]
            inside = len(sides) == 2 and _LEFT_TO_RIGHT not in sides
            direction = _RIGHT_TO_LEFT if inside else _LEFT_TO_RIGHT
        filled += [direction] * count
    return filled
