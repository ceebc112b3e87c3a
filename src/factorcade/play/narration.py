"""Sounding, announcing and captioning what happens, in play and in a replay."""

from factorcade.core.cells import Divided, Fell
from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.games.falling.text import sums
from factorcade.i18n import format_clauses
from factorcade.play.presentation import Presentation
from factorcade.ui.audio.sound import Note, divisor_notes
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.notices import Notices

_STEPS_ALL_TOLD = 20
_LATER_TOLD_ONE_IN = 15
"""Late in a chain, steps come too fast to read or hear, so only some of them are told."""
_MOST_SUMS_IN_A_CAPTION = 2


def narrate(
    notices: Notices,
    speaker: Speaker,
    presentation: Presentation[S],
    step: Step[S],
    place_in_chain: int,
) -> str:
    """Sound and announce a step. Return its caption, or an empty string if it has none."""
    late = place_in_chain > _STEPS_ALL_TOLD and place_in_chain % _LATER_TOLD_ONE_IN
    if late and step.events and isinstance(step.events[0], Divided | Fell):
        return ""
    renderer = presentation.renderer
    told = [text for event in step.events if (text := presentation.spec.describe_event(event))]
    if told:
        notices.announce(" ".join(told))
    for kind in dict.fromkeys(map(type, reversed(step.events))):
        speaker.play(renderer.notes.get(kind, ()))
    if divisions := [event for event in step.events if isinstance(event, Divided)]:
        speaker.play(divisor_notes(divisions[0].divisor, place_in_chain))
        more = " …" if len(divisions) > _MOST_SUMS_IN_A_CAPTION else ""
        return format_clauses(map(sums, divisions[:_MOST_SUMS_IN_A_CAPTION])) + more
    animated = (event for event in step.events if type(event) in renderer.durations_ms)
    return next(map(presentation.spec.describe_event, animated), "")


def common_notes(presentation: Presentation[S]) -> list[Note]:
    """Return the notes that most games of a kind will need."""
    tunes = list(presentation.renderer.notes.values())
    if presentation.spec.planner:
        tunes += [divisor_notes(2 * 3 * 5 * 7, place) for place in range(7)]
    return [note for tune in tunes for note in tune]
