"""Putting the pupils of a list into a class, and taking that back."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from factorcade.i18n import tr_plural
from factorcade.store.formats import Player
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import NO_CLASS, ListImport
from factorcade.store.names import name_key
from factorcade.store.roster import Roster
from factorcade.teach.name_order import name_words


class Enrolment(NamedTuple):
    """What adding some pupils to a class would do."""

    new: list[Player]
    moved: dict[str, Player]
    """Those who are players here already, in no class, by id. They keep their games."""
    known: list[Player]
    """Those who are in the class already."""


def plan_enrolment(
    pupils: Sequence[Player], class_id: str | None, roster: Roster, gradebook: Gradebook
) -> Enrolment:
    """Work out which pupils are new. `class_id` is None for a class that is still to be made.

    Each player here stands for at most one name in the list, so two pupils may share a name.
    """
    if class_id == NO_CLASS:  # A list without a class is compared with all the players.
        members = list(roster.present)
    else:
        members = [] if class_id is None else gradebook.pupils_of(class_id)
    left, known = _pair_off(pupils, {key: roster.players[key] for key in members})
    unplaced = {
        key: roster.players[key] for key in gradebook.pupils_of(NO_CLASS) if key not in members
    }
    new, moved = _pair_off(left, unplaced)
    return Enrolment(new, moved, list(known.values()))


def _pair_off(
    pupils: Sequence[Player], players: dict[str, Player]
) -> tuple[list[Player], dict[str, Player]]:
    """Return the pupils who are none of some players, and by a player's id the others."""
    left, paired = list(pupils), dict[str, Player]()
    for key_of in (name_key, lambda name: " ".join(name_words(name))):
        free: dict[str, list[str]] = {}
        for player_id, player in players.items():
            if player_id not in paired:
                free.setdefault(key_of(player.name), []).append(player_id)
        unpaired = []
        for pupil in left:
            if ids := free.get(key_of(pupil.name)):
                paired[ids.pop(0)] = pupil
            else:
                unpaired.append(pupil)
        left = unpaired
    return left, paired


def enrol(
    plan: Enrolment, class_id: str, roster: Roster, gradebook: Gradebook, new_id: Callable[[], str]
) -> ListImport:
    """Carry a plan out. The roster and the gradebook then have to be saved."""
    added = roster.add((pupil._replace(class_id=class_id) for pupil in plan.new), new_id)
    for player_id, listed in plan.moved.items():
        here = roster.players[player_id]
        roster.players[player_id] = here._replace(class_id=class_id, surname=listed.surname)
    done = ListImport(class_id, tuple(added), tuple(plan.moved))
    if done.added or done.moved:
        gradebook.note_import(done)
    return done


def describe_enrolment(added: int, moved: int, known: int) -> str:
    """Tell how many of a list's pupils were added, put into the class, and there already."""
    sentences = [tr_plural("{count:,} player added.", "{count:,} players added.", added)]
    if moved:
        sentences.append(
            tr_plural(
                "{count} who had no class was put into it.",
                "{count} who had no class were put into it.",
                moved,
            )
        )
    if known:
        sentences.append(
            tr_plural("{count} was there already.", "{count} were there already.", known)
        )
    return " ".join(sentences)


def still_enrolled(done: ListImport, roster: Roster) -> ListImport:
    """Return what is left of an import, without those who have been moved or deleted since."""

    def left(ids: Collection[str]) -> tuple[str, ...]:
        return tuple(key for key in ids if key in there and there[key].class_id == done.class_id)

    there = roster.present
    return ListImport(done.class_id, left(done.added), left(done.moved))
