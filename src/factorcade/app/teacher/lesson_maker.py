"""The screen on which a teacher makes a lesson."""

from collections.abc import Callable
from functools import partial

from factorcade.app.settings.aids import aid_switches
from factorcade.core.errors import BadInput
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.setup import Goal, Setup
from factorcade.core.tasks import Tasks, in_slices
from factorcade.games.registry import GAMES, games_with_lessons
from factorcade.games.spec import GoalType, Option
from factorcade.i18n import error_sentence, tr, translate
from factorcade.store.place import Memory, recalled
from factorcade.teach.custom_lesson import (
    Plan,
    describe_numbers,
    draft_lesson,
    finish_lesson,
    lesson_goals,
    lesson_options,
    warn_of_useless_numbers,
)
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import show_message
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow

_STEPS_PER_FRAME = 120
_MOST_BUTTONS = 3
"""An option with more values than this gets a stepper."""


def _usual_goal(goal_type: GoalType) -> Goal:
    return Goal(goal_type.measure, goal_type.amounts[(len(goal_type.amounts) - 1) // 3])


def _first_goal(game: str) -> Goal:
    return _usual_goal(next(iter(lesson_goals(game).values())))


class LessonMaker(form.ScrollingScreen):
    """A form for a lesson's game, numbers, options, goal and aids, which then hands it out."""

    def __init__(
        self, navigator: Navigator, tasks: Tasks, ids: IdSource, share: Callable[[Setup], None]
    ) -> None:
        game = games_with_lessons()[0].id
        super().__init__(navigator, Message("Make a lesson"), f"game {game}")
        self._tasks = tasks
        self._ids = ids
        self._share = share
        self._plan = Plan(game, _first_goal(game))
        self._numbers = Field("numbers", tr("Numbers"), self._plan.numbers)
        self._name = Field("title", tr("Title, if you like"))
        self._trying = False

    def memory(self) -> Memory:
        """Return all that has been chosen and typed."""
        plan = self._plan
        return {
            **{f"option {name}": value for name, value in plan.options.items()},
            "game": plan.game,
            "measure": plan.goal.measure,
            "amount": plan.goal.amount,
            "aids": ",".join(plan.aids),
            "numbers": self._numbers.value,
            "title": self._name.value,
        }

    def recall(self, memory: Memory) -> None:
        """Fill the form in again."""
        games = [game.id for game in games_with_lessons()]
        self._choose_game(recalled(memory, "game", games, self._plan.game))
        for option in lesson_options(self._plan.game):
            usual = self._plan.value_of(option)
            value = recalled(memory, f"option {option.name}", option.values, usual)
            self._choose_option(option.name, value)
        goals = lesson_goals(self._plan.game)
        goal_type = goals[recalled(memory, "measure", goals, self._plan.goal.measure)]
        amount = recalled(memory, "amount", goal_type.amounts, _usual_goal(goal_type).amount)
        self._choose_goal(Goal(goal_type.measure, amount))
        if "aids" in memory:
            self._choose_aids(tuple(filter(None, str(memory["aids"]).split(","))))
        for field in (self._numbers, self._name):
            field.set(str(memory.get(field.id, field.value)))

    def _choose_game(self, game: str) -> None:
        keeps_goal = self._plan.goal.measure in lesson_goals(game)
        self._plan = self._plan._replace(
            game=game, goal=self._plan.goal if keeps_goal else _first_goal(game)
        )

    def _choose_option(self, name: str, value: int | str) -> None:
        self._plan = self._plan._replace(options={**self._plan.options, name: value})

    def _choose_goal(self, goal: Goal) -> None:
        self._plan = self._plan._replace(goal=goal)

    def _choose_aids(self, aids: tuple[str, ...]) -> None:
        self._plan = self._plan._replace(aids=aids)

    def _draft(self) -> Setup:
        return draft_lesson(
            self._plan._replace(numbers=self._numbers.value, title=self._name.value)
        )

    def fill(self, flow: Flow) -> None:
        """Lay out the form."""
        titles = {game.id: translate(game.title) for game in games_with_lessons()}
        form.choice(flow, "game", titles, self._plan.game, self._choose_game)
        self._fill_numbers(flow)
        for option in lesson_options(self._plan.game):
            self._fill_option(flow, option)
        self._fill_goal(flow)
        flow.heading(tr("Aids"))
        aid_switches(flow, self._plan.aids, self._choose_aids)
        form.entry(flow, self._name)
        label = tr("Trying it out…") if self._trying else tr("Hand it out")
        flow.buttons([Button("make", label, self.submit, primary=True, enabled=not self._trying)])

    def _fill_numbers(self, flow: Flow) -> None:
        form.entry(flow, self._numbers)
        flow.paragraph(tr("Type a range (2-12), a list (6, 7, 8, 42) or multiples of 7."))
        try:
            draft = self._draft()
        except BadInput as error:
            form.problem(flow, error_sentence(error))
        else:
            flow.paragraph(describe_numbers(draft), flow.page.theme.text)
            form.problem(flow, warn_of_useless_numbers(draft))

    def _fill_option(self, flow: Flow, option: Option) -> None:
        label, value = translate(option.label), self._plan.value_of(option)
        choose = partial(self._choose_option, option.name)
        if len(option.values) > _MOST_BUTTONS:
            form.stepper(flow, option.name, label, option.values, value, choose, option.describe)
        else:
            flow.heading(label)
            form.choice(
                flow, option.name, {v: option.describe(v) for v in option.values}, value, choose
            )

    def _fill_goal(self, flow: Flow) -> None:
        game, goal = self._plan.game, self._plan.goal
        types = lesson_goals(game)
        flow.heading(tr("Goal"))
        names = {measure: translate(goal_type.name) for measure, goal_type in types.items()}
        form.choice(
            flow,
            "goal",
            names,
            goal.measure,
            lambda measure: self._choose_goal(_usual_goal(types[measure])),
        )
        goals = [Goal(goal.measure, amount) for amount in types[goal.measure].amounts]
        form.stepper(
            flow, "amount", tr("Goal"), goals, goal, self._choose_goal, GAMES[game].describe_goal
        )

    def submit(self) -> None:
        """Try the lesson out, and then share it or say why it cannot work."""
        if not self._trying:
            self._tasks.start(self._make())

    async def _make(self) -> None:
        self._trying = True
        try:
            setup = await in_slices(
                finish_lesson(self._draft(), self._ids.new_seed()), _STEPS_PER_FRAME
            )
            if self.navigator.top is self:
                self._share(setup)
        except BadInput as error:
            if self.navigator.top is self:
                show_message(self.navigator, tr("This lesson cannot work"), error_sentence(error))
        self._trying = False
