"""The end of a tutorial's step, a lesson, a puzzle or a practice."""

from collections.abc import Sequence
from functools import partial

from factorcade.app import sending, starting, words
from factorcade.app.session import Session
from factorcade.app.share import draw_code, draw_qr
from factorcade.core.match import Record
from factorcade.core.setup import LESSON, PRACTICE, PUZZLE, TUTORIAL
from factorcade.games.common import words as common
from factorcade.games.common.game import GameInProgress
from factorcade.games.registry import GAMES
from factorcade.learn import course, mastery, result_codes
from factorcade.learn import words as learning
from factorcade.ui import widgets
from factorcade.ui.audio import sound
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import Action, Page
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog
from factorcade.ui.widgets.flow import Flow


def conclusion(
    session: Session, game_in_progress: GameInProgress, asides: Sequence[Button]
) -> Screen:
    def instead(control_id: str, label: str, start: Action) -> Button:
        def go() -> None:
            session.pop()
            start()

        return Button(control_id, label, go)

    setup, result = game_in_progress.match.setup, game_in_progress.match.result
    assignment, kind, game = course.brief_of(setup), setup.kind, GAMES[setup.game]
    session.sound(sound.FANFARE if result.won else sound.SIGH)
    retry = setup._replace(seed=session.new_seed()) if kind == PRACTICE else setup
    again = instead(
        "again", common.AGAIN if result.won else words.TRY_AGAIN, partial(session.play, retry)
    )
    leave = Button("leave", words.DONE, session.pop)
    if kind == PRACTICE:
        counts = mastery.total(game_in_progress.chances.values())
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
        return _lesson_card(session, game_in_progress, title, [*choices, leave], asides)
    solution = None if result.won else course.solution(setup)
    show = (
        [Button("solution", words.SHOW_ME, partial(_show, session, solution))] if solution else []
    )
    if kind == PUZZLE:
        text = (words.SOLVED_NAME if result.won else words.UNSOLVED_NAME).format(
            name=assignment.title
        )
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
    session: Session,
    game_in_progress: GameInProgress,
    title: str,
    choices: list[Button],
    asides: Sequence[Button],
) -> Screen:
    def figure(page: Page, rect: Rect) -> None:
        widgets.stars(page, rect, stars, 48)
        page.describe(common.counted(stars, "star"), rect)

    assignment, result = (
        course.brief_of(game_in_progress.match.setup),
        game_in_progress.match.result,
    )
    pieces = result.tally.get("pieces", 0)
    stars = assignment.stars_for(pieces) if result.won else 0
    weak = mastery.weak_factors(session.profile.book.games.values())
    outcome = result_codes.Outcome(result_codes.lesson_number(assignment), stars, weak)
    screen = _HandIn(session, outcome)
    verdict = words.lesson_result(assignment, pieces, stars)
    text = f"{verdict}\n{words.RESULT_CODE.format(code=screen.code)}"
    hand_in = Button("hand in", words.HAND_IN, partial(session.push, screen))
    return Dialog(session, title, text, choices, figure, [hand_in, *asides])


class _HandIn(form.ScrollingScreen):
    title = words.HAND_IN

    def __init__(self, session: Session, outcome: result_codes.Outcome) -> None:
        super().__init__(session, "back")
        self._session, self._outcome = session, outcome
        self.code = result_codes.write_code(outcome)

    def fill(self, flow: Flow) -> None:
        flow.paragraph(self._session.player.name, flow.page.theme.text, CENTRE)
        draw_code(flow, self.code)
        draw_qr(flow, self.code)
        told = f"{learning.outcome(self._outcome)} {learning.weak(list(self._outcome.weak))}"
        flow.paragraph(words.HAND_IN_NOTE.format(told=told), align=CENTRE)
        flow.buttons(
            [Button("copy", words.COPY_CODE, partial(sending.copy, self._session, self.code))]
        )
