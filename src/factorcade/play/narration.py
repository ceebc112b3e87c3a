"""Sounding, announcing and captioning what happens, in play and in a replay."""

from factorcade.core.cells import Divided, Fell
from factorcade.core.match import Step
from factorcade.core.rules import Event, S
from factorcade.games.common import words
from factorcade.games.common.game import BoardRenderer
from factorcade.ui.audio.sound import divisor_notes
from factorcade.ui.screen import Shell

_LINKS_TOLD, _TOLD_IN_A_RUSH = 20, 15
"""Late in a chain, steps come too fast to read or hear, and only one in so many is told."""


def narrate(shell: Shell, renderer: BoardRenderer[S], step: Step[S], links: int) -> str:
    """Sound and announce a step. Gives its caption, if it has one."""
    if links > _LINKS_TOLD and links % _TOLD_IN_A_RUSH and _is_routine(step):
        return ""
    told = [sentence for event in step.events if (sentence := renderer.tell(event))]
    if told:
        shell.announce(" ".join(told))
    kinds: dict[type[Event], Event] = {type(event): event for event in reversed(step.events)}
    for kind in kinds:
        shell.sound(renderer.notes.get(kind, ()))
    if isinstance(divided := kinds.get(Divided), Divided):
        shell.sound(divisor_notes(divided.divisor, links))
        return words.all_sums([event for event in step.events if isinstance(event, Divided)])
    return told[0] if told and type(step.events[0]) in renderer.durations_ms else ""


def _is_routine(step: Step[S]) -> bool:
    return bool(step.events) and isinstance(step.events[0], Divided | Fell)
