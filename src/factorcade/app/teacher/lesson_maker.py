"""The screen on which a teacher makes a lesson."""

from functools import partial

from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.core.tasks import Tasks
from factorcade.games.registry import GAMES, games_with_lessons
from factorcade.i18n import error_sentence, tr, translate
from factorcade.store.place import Memory, recalled
from factorcade.teach.custom_lesson import (
    DROPS,
    Plan,
    describe_numbers,
    has_exact_division,
    make_lesson,
    title_for,
    warn_of_useless_numbers,
)
from factorcade.teach.shortcuts import warn_of_shortcut
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow


class LessonMaker(Question[Setup], form.ScrollingScreen):
    """A form for a lesson's game, numbers and length. It answers with the lesson."""

    def __init__(self, navigator: Navigator, tasks: Tasks) -> None:
        game = games_with_lessons()[0].id
        super().__init__(navigator, Message("Make a lesson"), f"game {game}")
        self._tasks = tasks
        self._plan = Plan(game)
        self._numbers = Field("numbers", tr("Numbers"), self._plan.numbers)
        self._name = Field("title", tr("Title, if you like"))

    def memory(self) -> Memory:
        """Return all that has been chosen and typed."""
        return {
            "game": self._plan.game,
            "exact": int(self._plan.exact),
            "drops": self._plan.drops,
            "numbers": self._numbers.value,
            "title": self._name.value,
        }

    def recall(self, memory: Memory) -> None:
        """Fill the form in again."""
        games, plan = [game.id for game in games_with_lessons()], self._plan
        self._plan = Plan(
            recalled(memory, "game", games, plan.game),
            exact=memory.get("exact") == 1,
            drops=recalled(memory, "drops", DROPS, plan.drops),
        )
        for field in (self._numbers, self._name):
            field.set(str(memory.get(field.id, field.value)))

    def _choose(self, name: str, value: object) -> None:
        self._plan = Plan(**{**self._plan._asdict(), name: value})

    def _lesson(self) -> Setup:
        numbers = self._numbers.value
        title = self._name.value.strip() or title_for(numbers)
        return make_lesson(self._plan._replace(numbers=numbers, title=title))

    def fill(self, flow: Flow) -> None:
        """Lay out the form."""
        plan = self._plan
        titles = {game.id: translate(game.title) for game in games_with_lessons()}
        form.choice(flow, "game", titles, plan.game, partial(self._choose, "game"))
        form.entry(flow, self._numbers)
        flow.paragraph(
            tr("Type a range (2-12), a list (9, 10, 14, 15, 21, 25, 35) or multiples of 7.")
        )
        self._fill_verdict(flow)
        if has_exact_division(plan.game):
            flow.heading(tr("Division"))
            types = {False: tr("Common Divisors"), True: tr("Exact Division")}
            form.choice(flow, "exact", types, plan.exact, partial(self._choose, "exact"))
        choose_drops = partial(self._choose, "drops")
        form.stepper(flow, "drops", tr("Right drops to pass"), DROPS, plan.drops, choose_drops)
        form.entry(flow, self._name)
        flow.buttons([Button("make", tr("Use this lesson"), self._use, primary=True)])

    def _fill_verdict(self, flow: Flow) -> None:
        try:
            lesson = self._lesson()
        except BadInput as error:
            form.problem(flow, error_sentence(error))
            return
        goal = tr("Goal: {goal}", goal=GAMES[lesson.game].describe_goal(lesson))
        flow.paragraph(f"{goal}\n{describe_numbers(lesson)}", flow.page.theme.text)
        form.problem(flow, warn_of_shortcut(lesson))
        form.problem(flow, warn_of_useless_numbers(lesson))

    def submit(self) -> None:
        """Use the lesson."""
        self._tasks.start(self._use())

    async def _use(self) -> None:
        """Answer with the lesson. If its stars would mean nothing, ask first."""
        with showing_errors(self.navigator, tr("This lesson cannot work")):
            lesson = self._lesson()
            warning, title = warn_of_shortcut(lesson), tr("Use it anyway?")
            if not warning or await confirm(
                self.navigator, title, warning, tr("Change it"), tr("Use it")
            ):
                self.answer(lesson)
