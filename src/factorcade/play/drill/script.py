"""What the guide says at each moment of a drill, and when the player has to press on."""

from typing import NamedTuple

from factorcade.core.drill import PRACTISE, PROVE, TEST, TRY, WATCH, DrillProgress, Stage
from factorcade.core.messages import Message
from factorcade.core.setup import Setup
from factorcade.games.drills.advice import describe_drill_goal
from factorcade.games.drills.boards import Boards
from factorcade.games.drills.sums import unbroken
from factorcade.i18n import translate
from factorcade.learn import course

_INTRODUCTIONS = {
    TRY: Message("Your turn! A wrong drop costs nothing here: it is taken back."),
    PROVE: Message("You have three stars. A wrong drop takes one, and so does a hint."),
    TEST: Message("Show what you know, with no hints. The third wrong drop ends the test."),
    PRACTISE: Message("This is practice. There are no stars to lose, and hints are free."),
}


class Speech(NamedTuple):
    """One thing that the guide says."""

    text: Message | str
    aside: Message | str = ""
    """A rule or a goal, in another colour."""
    opens_numbers: bool = False
    """Whether the numbers of the board show their factors meanwhile."""
    hides_board: bool = False
    """Whether it is written in the board's place, because it is not about that board."""

    @property
    def lines(self) -> tuple[str, str]:
        """The text and the aside, ready for showing."""
        return unbroken(translate(self.text)), unbroken(translate(self.aside))


def pages_before_drop(setup: Setup, boards: Boards, progress: DrillProgress) -> list[Speech]:
    """Return what is said, a page at a time, before this board's drop can be made."""
    if progress.part == WATCH:
        return _worked_example(setup, boards, progress)
    if progress.board or progress.wrong or progress.hints:
        return []
    goal = "" if progress.part in (TRY, PRACTISE) else describe_drill_goal(boards)
    return [Speech(_INTRODUCTIONS[progress.part], goal, hides_board=True)]


def _worked_example(setup: Setup, boards: Boards, progress: DrillProgress) -> list[Speech]:
    question = boards.question(WATCH, progress.board)
    wording = boards.wording(question.exercise)
    taught = [] if progress.board else course.teaching_of(setup)
    decoy = next(x for x, column in enumerate(question.columns) if column and x != question.answer)
    think = Message("Where would you drop it?") if progress.board else Message("Watch me.")
    return [
        *(Speech(text, hides_board=True) for text in taught),
        Speech(wording.prompt(question), think),
        Speech(wording.why_not(question, decoy), wording.why_right(question), opens_numbers=True),
    ]


def speech_during_drop(boards: Boards, progress: DrillProgress) -> Speech:
    """Return what stays in view while a drop is made, and after it."""
    question = boards.question(progress.part, progress.board)
    wording = boards.wording(question.exercise)
    if progress.stage is Stage.OVER:
        is_lost = progress.is_lost
        return Speech(
            Message("The stars are gone.") if is_lost else Message("That was the last one.")
        )
    if progress.stage is Stage.WRONG and not boards.takes_back(progress):
        return Speech(Message("The right one is marked."), wording.why_right(question))
    if progress.part == WATCH or progress.stage in (Stage.RESOLVING, Stage.RIGHT):
        praise = Message("That is the one.") if progress.part == WATCH else Message("Right!")
        return Speech(praise, wording.why_right(question))
    if progress.hinted:
        return Speech(
            Message("Try column {column}.", column=question.answer + 1), wording.why_right(question)
        )
    rule = wording.rule(question) if progress.part == TRY else None
    return Speech(wording.prompt(question), rule or "")
