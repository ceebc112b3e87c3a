"""How a game brings its own tutorial steps, lessons and puzzles, with their words."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from factorcade.core.drill import Exercise
from factorcade.core.messages import Message
from factorcade.core.package_files import PackageFile
from factorcade.core.setup import Setup


class ControlSentence(NamedTuple):
    """A sentence that says which control to use, and so differs from one device to another."""

    commands: tuple[str, ...]
    """The commands whose keys fill the field `{keys}` of `by_keys`."""
    by_keys: Message
    by_mouse: Message
    by_touch: Message


Sentence = Message | ControlSentence


class LessonPlan(NamedTuple):
    """One lesson of the journey."""

    title: Message
    exercises: tuple[Exercise, ...]
    teaching: tuple[Message, ...]
    """What the guide says before the worked examples, one page at a time."""
    drops: int = 8


class GameCourse(NamedTuple):
    """One game's share of the course. Its entries are found by id, and an id is never reused."""

    records: PackageFile
    """A file with one `Record` a line, as JSON: an entry's setup, and a solution of it.

    Its lessons are those of the first release, whose links still play and whose stars still show.
    """
    titles: Mapping[str, Message]
    """The titles of those records, by id. Puzzles and tutorial steps are only numbered."""
    instructions: Callable[[str, Setup], Sequence[Sentence]]
    """Gives the sentences that introduce an entry, from its id and its setup."""
    lessons: Mapping[str, LessonPlan] = MappingProxyType({})
    finales: Mapping[str, Setup] = MappingProxyType({})
