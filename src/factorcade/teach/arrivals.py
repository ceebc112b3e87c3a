"""The results that reach a teacher, in a text or a file: hand-ins, short codes and profiles."""

from typing import NamedTuple

from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput
from factorcade.core.requests import File
from factorcade.i18n import error_sentence, tr, tr_plural
from factorcade.learn.assignments import assignment_title
from factorcade.learn.hand_in import HandIn, source_of
from factorcade.learn.hand_in_links import LONGEST_TEXT, find_hand_ins, has_hand_in
from factorcade.learn.result_codes import LessonResult, describe_lesson_result, read_code
from factorcade.store.formats import EXPORT, Export
from factorcade.store.gradebook import Gradebook
from factorcade.teach.filing import Author

Arrival = HandIn | LessonResult | Export
_LONGEST_CODE = 20
"""A longer text is not taken for a mistyped short code."""


class Found(NamedTuple):
    """What could be read, and a sentence on each thing that could not."""

    arrivals: list[Arrival]
    problems: list[str]


def read_text(text: str) -> Found:
    """Return the hand-in links in any text, or the short code that it is."""
    found = Found([], [])
    try:
        if not has_hand_in(text[: LONGEST_TEXT + 1]):
            if not 0 < len(text.strip()) <= _LONGEST_CODE:
                raise BadInput("there is no hand-in link or result code in this text")
            return Found([read_code(text)], [])
        for line, content, name in find_hand_ins(text):
            if isinstance(content, BadInput):
                where = (
                    tr("Line {line}, perhaps from {name}", line=line, name=name)
                    if name
                    else tr("Line {line}", line=line)
                )
                found.problems.append(tr("{name}: {reason}.", name=where, reason=content))
            else:
                found.arrivals.append(content)
    except BadInput as error:
        found.problems.append(error_sentence(error))
    return found


def read_file(file: File) -> Found:
    """Return the profile that a file is, or the hand-in links in it."""
    if has_hand_in(decode(file.data[: 2 * LONGEST_TEXT])):
        arrivals, problems = read_text(decode(file.data))
        return Found(
            arrivals, [tr("{name}: {value}", name=file.name, value=each) for each in problems]
        )
    try:
        if not file.name.lower().endswith(".json") and not file.data.lstrip().startswith(b"{"):
            raise BadInput("it is no profile, and has no hand-in link in it")
        return Found([EXPORT.load(file.data)], [])
    except BadInput as error:
        return Found([], [tr("{name}: {reason}.", name=file.name, reason=error)])


def author_of(arrival: Arrival) -> Author | None:
    """Return who something says that it is from. A short code does not say."""
    if isinstance(arrival, Export):
        return Author(arrival.player.name, list(map(source_of, arrival.player.known_as)))
    return Author(arrival.name, [arrival.source]) if isinstance(arrival, HandIn) else None


def describe_arrival(arrival: Arrival, gradebook: Gradebook) -> str:
    """Tell in one sentence what has come."""
    if isinstance(arrival, LessonResult):
        return describe_lesson_result(arrival)
    if isinstance(arrival, Export):
        count = len(arrival.games)
        return tr_plural("A profile with {count:,} game.", "A profile with {count:,} games.", count)
    passed = sum(result.passed for result in arrival.results)
    if assignment := gradebook.contents.assignments.get(arrival.assignment):
        total = len(assignment.items)
        return tr(
            "{title}: {passed} of {total} passed.",
            title=assignment_title(assignment),
            passed=passed,
            total=total,
        )
    return tr("{passed} of {total} passed.", passed=passed, total=len(arrival.results))
