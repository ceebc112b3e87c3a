"""Finding out whose a hand-in is, as far as that is certain, and filing it."""

from collections.abc import Collection
from difflib import SequenceMatcher
from typing import NamedTuple

from factorcade.learn import course
from factorcade.learn.hand_in import HandIn, sender_of, source_of
from factorcade.learn.result_codes import LessonResult, write_code
from factorcade.store.formats import Player
from factorcade.store.gradebook import Gradebook
from factorcade.store.gradebook_formats import Filed, TypedCode
from factorcade.store.names import is_numbered_player
from factorcade.store.roster import Roster
from factorcade.teach.name_order import name_words, plain_letters

_LIKELY_FROM = 0.75
_MOST_SUGGESTED = 4


class Author(NamedTuple):
    """Who a hand-in or an exported profile says that it is from."""

    name: str
    sources: Collection[str]

    @property
    def keys(self) -> set[str]:
        """What `Player.senders` holds for them."""
        return {sender_of(source, self.name) for source in self.sources}


class Filing:
    """Files hand-ins and codes in a gradebook whose classes have been loaded."""

    def __init__(self, roster: Roster, gradebook: Gradebook) -> None:
        self._roster = roster
        self._gradebook = gradebook

    def class_of(self, hand_in: HandIn) -> str | None:
        """Return the id of the class that a hand-in's assignment was for, if that is known here."""
        assignment = self._gradebook.contents.assignments.get(hand_in.assignment)
        is_there = assignment and assignment.class_id in ("", *self._gradebook.classes)
        return assignment.class_id if assignment and is_there else None

    def owner_of(self, author: Author, class_id: str | None = None) -> str:
        """Return the id of the pupil that an author certainly is, or else an empty string.

        That is one whom they have been filed under before, or the only one with just their name.
        A first name alone is not enough for a pupil who is known from another device, and a name
        such as "Player 1" is never enough.
        """
        if is_numbered_player(author.name):
            return ""
        present, words = self._roster.present, name_words(author.name)
        if known := [key for key, pupil in present.items() if author.keys & set(pupil.senders)]:
            return known[0]
        namesakes = [key for key, pupil in present.items() if name_words(pupil.name) == words]
        if same := [key for key in namesakes if self._has_source(key, author)]:
            return same[0]
        if class_id is not None:
            namesakes = [key for key in namesakes if self._gradebook.class_of(key) == class_id]
        if len(namesakes) != 1 or self._could_be_short_for_another(words, namesakes[0]):
            return ""
        return namesakes[0] if len(words) > 1 or not present[namesakes[0]].senders else ""

    def _has_source(self, pupil_id: str, author: Author) -> bool:
        return any(source_of(each) in author.sources for each in self._roster.lasting_ids(pupil_id))

    def _could_be_short_for_another(self, words: list[str], pupil_id: str) -> bool:
        classmates = self._gradebook.pupils_of(self._gradebook.class_of(pupil_id))
        return any(
            set(words) < set(name_words(self._roster.players[key].name)) for key in classmates
        )

    def suggestions(self, author: Author, class_id: str) -> list[str]:
        """Return the ids of the pupils whom an author is most like, those of one class first."""

        def likeness(pupil_id: str, pupil: Player) -> float:
            if author.keys & set(pupil.senders) or self._has_source(pupil_id, author):
                return 2
            if is_numbered_player(author.name):
                return 0
            theirs = name_words(plain_letters(pupil.name))
            best = [
                max((SequenceMatcher(None, word, other).ratio() for other in theirs), default=0)
                for word in name_words(plain_letters(author.name))
            ]
            return sum(best) / max(1, len(best))

        alike = {key: likeness(key, pupil) for key, pupil in self._roster.present.items()}
        likely = [key for key in alike if alike[key] >= _LIKELY_FROM]
        likely.sort(key=lambda key: (self._gradebook.class_of(key) != class_id, -alike[key]))
        return likely[:_MOST_SUGGESTED]

    def recognise(self, pupil_id: str, author: Author) -> None:
        """Remember that an author is this pupil, and no other."""
        for other_id, other in self._roster.players.items():
            if other_id != pupil_id and author.keys & set(other.senders):
                self._change_senders(other_id, removed=author.keys)
        self._change_senders(pupil_id, added=author.keys)

    def file(self, pupil_id: str, hand_in: HandIn) -> None:
        """File a hand-in under a pupil, and recognise its author from now on."""
        self.recognise(pupil_id, Author(hand_in.name, [hand_in.source]))
        self._gradebook.file(pupil_id, hand_in.filed)

    def file_code(self, pupil_id: str, result: LessonResult, now_ms: int) -> None:
        """File a typed code, for the latest assignment of the pupil's that has its lesson."""
        ids = {pupil_id, *self._roster.players[pupil_id].known_as}
        fitting = (
            assignment.id
            for assignment in self._gradebook.assignments_of(self._gradebook.class_of(pupil_id))
            if assignment.is_for(ids)
            and any(course.lesson_number(item.id) == result.lesson for item in assignment.items)
        )
        code = TypedCode(write_code(result), now_ms, next(fitting, ""))
        self._gradebook.file(pupil_id, Filed(codes=(code,)))

    def take_back(self, pupil_id: str, source: str, give_to: str = "") -> None:
        """Remove all that came from one source, which is no longer recognised as this pupil.

        With `give_to`, it is filed under that pupil instead.
        """
        filed = self._gradebook.filed_for(pupil_id)
        if source not in filed.counts:
            return
        results = tuple(result for result in filed.results if result.source == source)
        theirs = Filed(results, {source: filed.counts[source]})
        author = Author(filed.counts[source].name, [source])
        self._change_senders(pupil_id, removed=author.keys)
        self._gradebook.remove(pupil_id, theirs)
        if give_to:
            self.recognise(give_to, author)
            self._gradebook.file(give_to, theirs)

    def _change_senders(
        self, pupil_id: str, added: Collection[str] = (), removed: Collection[str] = ()
    ) -> None:
        self._roster.change(
            pupil_id,
            lambda old: old._replace(senders=tuple(sorted({*old.senders, *added} - {*removed}))),
        )
