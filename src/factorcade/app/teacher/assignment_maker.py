"""The screen on which a teacher puts an assignment together."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from factorcade.app.settings.language import sorted_by_name
from factorcade.app.teacher.next_steps import list_names
from factorcade.core.errors import BadInput
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import tr, tr_plural, translate
from factorcade.learn import journey
from factorcade.learn.assignments import is_challenge, item_for, item_title, setup_of, usual_title
from factorcade.learn.challenge import games_with_challenges, new_challenge
from factorcade.store import limits
from factorcade.store.gradebook_formats import MOST_ITEMS, Item
from factorcade.store.links import read_link, write_link
from factorcade.store.place import Memory, recalled
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import show_message, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow


class Draft(NamedTuple):
    """An assignment that is not handed out yet."""

    title: str = ""
    items: Sequence[Item] = ()
    pupils: Mapping[str, str] | None = None
    """The names of those whom it is for, by id, if that is not the whole class."""
    language: str = ""


class AssignmentMaker(Question[Draft], form.ScrollingScreen):
    """Has lessons and challenges to tick, and a title. Answers with what has been chosen."""

    width = 1000

    def __init__(
        self,
        navigator: Navigator,
        ids: IdSource,
        draft: Draft,
        own_items: Sequence[Item],
        make_lesson_maker: Callable[[], Question[Setup]],
        languages: Mapping[str, str],
    ) -> None:
        """`own_items` are what the teacher has made before, and `languages` are names by code."""
        super().__init__(navigator, Message("New assignment"), f"item {journey.lessons()[0].id}")
        self._ids = ids
        self._draft = draft
        self._make_lesson_maker = make_lesson_maker
        self._title_field = Field("title", tr("Title"), draft.title)
        self._chosen = {item.id: item for item in draft.items}
        self._own = {item.id: item for item in own_items}
        self._for_all = draft.pupils is None
        self._languages = sorted_by_name(languages)
        self._pupils_language = draft.language if draft.language in languages else ""

    def memory(self) -> Memory:
        """Return what has been chosen and typed. An own lesson is kept as its link."""
        items = (
            write_link(item.setup) if item.setup else item.id for item in self._chosen.values()
        )
        return {
            "title": self._title_field.value,
            "items": " ".join(items),
            "language": self._pupils_language,
            "widened": int(self._for_all and self._draft.pupils is not None),
        }

    def recall(self, memory: Memory) -> None:
        """Choose that again."""
        self._title_field.set(str(memory.get("title", "")))
        self._for_all |= memory.get("widened") == 1
        self._pupils_language = recalled(
            memory, "language", ["", *self._languages], self._pupils_language
        )
        self._chosen = {}
        for text in str(memory.get("items", "")).split()[:MOST_ITEMS]:
            with suppress(BadInput):
                setup = setup_of(Item(text)) or read_link(text)
                if setup.assignment:
                    self._add(setup)

    def fill(self, flow: Flow) -> None:
        """Lay out the title, the teacher's own lessons and challenges, and those of the journey."""
        form.entry(
            flow,
            self._title_field,
            usual_title(list(self._chosen.values())) or tr("Such as Week 3"),
        )
        if pupils := self._draft.pupils:
            names, flip = list_names(list(pupils.values())), self._flip_who
            form.switch(
                flow, "only", tr("Only for those who need it"), names, not self._for_all, flip
            )
        names_by_code = {"": tr("Each pupil’s own"), **self._languages}
        form.stepper(
            flow,
            "language",
            tr("Pupils’ language"),
            list(names_by_code),
            self._pupils_language,
            self._set_language,
            names_by_code.__getitem__,
        )
        flow.heading(tr("Your own"))
        if self._own:
            form.tick_boxes(flow, [self._tick_box(item) for item in self._own.values()])
        challenges = [
            Button(
                f"challenge {game}",
                tr("{game} challenge", game=GAMES[game].title),
                partial(self._add_challenge, game),
                "plus",
            )
            for game in games_with_challenges()
        ]
        flow.buttons(
            [Button("lesson", tr("Make a lesson"), self._make_lesson, "plus"), *challenges], 160
        )
        for chapter in journey.CHAPTERS:
            flow.heading(translate(chapter.title))
            form.tick_boxes(flow, [self._tick_box(Item(lesson.id)) for lesson in chapter.lessons])

    def main_button(self) -> Button:
        """Return the button that hands it out."""
        if not (count := len(self._chosen)):
            return Button("make", tr("Tick what to hand out"), enabled=False)
        label = tr_plural(
            "Hand out {count} thing to play", "Hand out {count} things to play", count
        )
        return Button("make", label, self.submit, primary=True)

    def _tick_box(self, item: Item) -> tuple[Button, str]:
        setup = setup_of(item)
        goal = GAMES[setup.game].describe_goal(setup) if setup and not is_challenge(item.id) else ""
        is_on = item.id in self._chosen
        return Button(
            f"item {item.id}", item_title(item), partial(self._flip, item), selected=is_on
        ), goal

    def _set_language(self, code: str) -> None:
        self._pupils_language = code

    def _flip_who(self) -> None:
        self._for_all = not self._for_all

    def _flip(self, item: Item) -> None:
        if self._chosen.pop(item.id, None):
            return
        if len(self._chosen) < MOST_ITEMS:
            self._chosen[item.id] = item
            return
        text = tr_plural(
            "An assignment has at most {count} lesson or challenge.",
            "An assignment has at most {count} lessons or challenges.",
            MOST_ITEMS,
        )
        show_message(self.navigator, tr("It is full"), text)

    def _add(self, setup: Setup) -> None:
        item = item_for(setup)
        if item.setup or is_challenge(item.id):
            self._own = {item.id: item} | self._own
        if item.id not in self._chosen:
            self._flip(item)

    async def _add_challenge(self, game: str) -> None:
        """It is a task, so that a double press makes only one."""
        self._add(new_challenge(game, games_with_challenges()[game].usual, self._ids.new_seed()))

    async def _make_lesson(self) -> None:
        if lesson := await self.navigator.ask(self._make_lesson_maker()):
            self._add(lesson)

    def submit(self) -> None:
        """Answer with the assignment, if anything is in it."""
        with showing_errors(self.navigator, tr("The title cannot be used")):
            title = " ".join(self._title_field.value.split())
            limits.check_text(title, limits.TITLE)
            if self._chosen:
                pupils = None if self._for_all else self._draft.pupils
                self.answer(
                    Draft(title, list(self._chosen.values()), pupils, self._pupils_language)
                )
