"""A teacher makes a lesson."""

from functools import partial
from typing import Any

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.app.settings.general import aid_switches
from factorcade.core.errors import BadInput
from factorcade.core.setup import Goal, Setup
from factorcade.core.tasks import sliced
from factorcade.games.divisor_war.words import CONTACTS, CONTACTS_HEADING
from factorcade.games.pfactris.rules.state import SPEEDS
from factorcade.games.pfactris.words import DIVISIONS, SPEED
from factorcade.games.registry import GAMES
from factorcade.i18n import error_sentence
from factorcade.learn import words as learning
from factorcade.teach import custom_lesson
from factorcade.teach.custom_lesson import GOALS, Plan
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow

_STEPS_A_FRAME = 120


class LessonMaker(form.ScrollingScreen):
    title = words.MAKE_LESSON

    def __init__(self, session: Session) -> None:
        self._plan = Plan()
        super().__init__(session, f"game {self._plan.game}")
        self._session = session
        self._numbers = Field("numbers", words.NUMBERS, self._plan.numbers)
        self._name = Field("title", words.LESSON_TITLE)
        self._trying = False

    def _set(self, name: str, value: Any) -> None:
        plan = self._plan._replace(**{name: value})
        if plan.goal.measure not in GOALS[plan.game]:
            plan = plan._replace(goal=self._goal(plan.game, next(iter(GOALS[plan.game]))))
        self._plan = plan

    def _goal(self, game: str, measure: str) -> Goal:
        amounts = GOALS[game][measure]
        return Goal(measure, amounts[(len(amounts) - 1) // 3])

    def _draft(self) -> Setup:
        return custom_lesson.drafted(
            self._plan._replace(numbers=self._numbers.value, title=self._name.value)
        )

    def fill(self, flow: Flow) -> None:
        plan = self._plan
        form.choice(
            flow,
            "game",
            {game: GAMES[game].title for game in GOALS},
            plan.game,
            partial(self._set, "game"),
        )
        form.entry(flow, self._numbers)
        flow.paragraph(words.NUMBERS_NOTE)
        try:
            draft = self._draft()
            flow.paragraph(words.dealt(draft), flow.page.theme.text)
            form.problem(flow, custom_lesson.warning(draft))
        except BadInput as error:
            form.problem(flow, error_sentence(error))
        if plan.game == "pfactris":
            flow.heading(words.DIVISION)
            form.choice(flow, "division", DIVISIONS, plan.division, partial(self._set, "division"))
        else:
            flow.heading(CONTACTS_HEADING)
            form.choice(flow, "contacts", CONTACTS, plan.contacts, partial(self._set, "contacts"))
        form.stepper(flow, "speed", SPEED, SPEEDS, plan.speed, partial(self._set, "speed"))
        flow.heading(words.GOAL)
        measures = {measure: words.MEASURES[measure] for measure in GOALS[plan.game]}
        form.choice(
            flow,
            "goal",
            measures,
            plan.goal.measure,
            lambda m: self._set("goal", self._goal(plan.game, m)),
        )
        goals = [Goal(plan.goal.measure, n) for n in GOALS[plan.game][plan.goal.measure]]
        form.stepper(
            flow, "amount", words.GOAL, goals, plan.goal, partial(self._set, "goal"), learning.goal
        )
        flow.heading(words.AIDS_HEADING)
        aid_switches(flow, plan.aids, partial(self._set, "aids"))
        form.entry(flow, self._name)
        label = words.TRYING if self._trying else words.HAND_OUT
        flow.buttons([Button("make", label, self.submit, primary=True, enabled=not self._trying)])

    def submit(self) -> None:
        async def make() -> None:
            self._trying = True
            try:
                setup = await sliced(
                    custom_lesson.finished(self._draft(), session.new_seed()), _STEPS_A_FRAME
                )
                if session.stack[-1] is self:
                    session.share(setup)
            except BadInput as error:
                if session.stack[-1] is self:
                    session.tell(words.NO_LESSON, error_sentence(error))
            self._trying = False

        session = self._session
        if not self._trying:
            session.start(make())
