"""The end of a tutorial's step, a lesson, a puzzle or a practice."""

from collections.abc import Sequence
from functools import partial

from factorcade.app import sending, starting, words
from factorcade.app.screens.share import draw_code, draw_qr
from factorcade.app.session import Session
from factorcade.core.match import Record
from factorcade.core.setup import LESSON, PRACTICE, PUZZLE, TUTORIAL
from factorcade.games.common import words as common
from factorcade.games.common.game import Sitting
from factorcade.games.registry import GAMES
from factorcade.learn import course, handing_in, mastery
from factorcade.learn import words as learning
from factorcade.ui import form, sound, widgets
from factorcade.ui.dialog import Dialog
from factorcade.ui.flow import Flow
from factorcade.ui.geometry import Rect
from factorcade.ui.page import Action, Page
from factorcade.ui.screen import Screen
from factorcade.ui.shapes import CENTRE
from factorcade.ui.widgets import Button


def conclusion(session: Session, sitting: Sitting, asides: Sequence[Button]) -> Screen:
    def instead(control_id: str, label: str, start: Action) -> Button:
        def go() -> None:
            session.pop()
            start()

        return Button(control_id, label, go)

    setup, result = sitting.match.setup, sitting.match.result
    brief, kind, game = course.brief_of(setup), setup.kind, GAMES[setup.game]
    session.sound(sound.FANFARE if result.won else sound.SIGH)
    retry = setup._replace(seed=session.new_seed()) if kind == PRACTICE else setup
    again = instead(
        "again", common.AGAIN if result.won else words.TRY_AGAIN, partial(session.play, retry)
    )
    leave = Button("leave", words.DONE, session.pop)
    if kind == PRACTICE:
        counts = mastery.total(sitting.chances.values())
        text = words.PRACTISED.format(taken=counts.taken, chances=counts.chances)
        return Dialog(session, words.PRACTICE_OVER, text, [again, leave], asides=asides)
    following = course.after(setup, game.id if kind == TUTORIAL else "")
    onward = []
    if following:
        onward.append(
            instead("next", words.NEXT[kind], partial(starting.start, session, following))
        )
    choices = [*onward, again] if result.won else [again, *onward]
    title = words.WELL_DONE if result.won else words.NOT_YET
    if kind == LESSON:
        return _lesson_card(session, sitting, title, [*choices, leave], asides)
    solution = None if result.won else course.solution(setup)
    show = (
        [Button("solution", words.SHOW_ME, partial(_show, session, solution))] if solution else []
    )
    if kind == PUZZLE:
        text = (words.SOLVED_NAME if result.won else words.UNSOLVED_NAME).format(name=brief.title)
        return Dialog(session, title, text, [*choices, leave], asides=show)
    label = words.SKIP if following else words.PLAY_GAME.format(game=game.title)
    play = Button("skip", label, lambda: session.replace(game.open(session, game)))
    text = (
        words.ANOTHER_GO
        if not result.won
        else words.STEP_DONE
        if following
        else words.ALL_STEPS_DONE
    )
    return Dialog(session, title, text, [*(onward if result.won else choices), play], asides=show)


def _show(session: Session, record: Record) -> None:
    match = GAMES[record.setup.game].start(record.setup)
    list(match.follow(record))
    session.watch(match)


def _lesson_card(
    session: Session, sitting: Sitting, title: str, choices: list[Button], asides: Sequence[Button]
) -> Screen:
    def figure(page: Page, rect: Rect) -> None:
        widgets.stars(page, rect, stars, 48)
        page.describe(common.counted(stars, "star"), rect)

    brief, result = course.brief_of(sitting.match.setup), sitting.match.result
    pieces = result.tally.get("pieces", 0)
    stars = brief.stars_for(pieces) if result.won else 0
    weak = mastery.weak_factors(session.profile.book.games.values())
    outcome = handing_in.Outcome(handing_in.lesson_number(brief), stars, weak)
    screen = _HandIn(session, outcome)
    text = (
        f"{words.lesson_result(brief, pieces, stars)}\n{words.RESULT_CODE.format(code=screen.code)}"
    )
    hand_in = Button("hand in", words.HAND_IN, partial(session.push, screen))
    return Dialog(session, title, text, choices, figure, [hand_in, *asides])


class _HandIn(form.Sheet):
    title = words.HAND_IN

    def __init__(self, session: Session, outcome: handing_in.Outcome) -> None:
        super().__init__(session, "back")
        self._session, self._outcome = session, outcome
        self.code = handing_in.write_code(outcome)

    def fill(self, flow: Flow) -> None:
        flow.paragraph(self._session.player.name, flow.page.theme.text, CENTRE)
        draw_code(flow, self.code)
        draw_qr(flow, self.code)
        told = f"{learning.outcome(self._outcome)} {learning.weak(list(self._outcome.weak))}"
        flow.paragraph(words.HAND_IN_NOTE.format(told=told), align=CENTRE)
        flow.buttons(
            [Button("copy", words.COPY_CODE, partial(sending.copy, self._session, self.code))]
        )
