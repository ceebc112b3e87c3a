"""The stack of open screens."""

from typing import TypeVar

from factorcade.store.place import Origin
from factorcade.ui.screen import Question, Screen

T = TypeVar("T")


class Navigator:
    """Opens and closes screens. The first one that is pushed stays for good."""

    def __init__(self) -> None:
        self.stack: list[Screen] = []
        self.left_behind: list[Screen] = []
        """The stack as it was before the player last went back, until they do anything else."""

    @property
    def top(self) -> Screen:
        """The screen that the player is on."""
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        """Open a screen over the present one, which is suspended and saved."""
        if self.stack:
            self.top.suspend()
            self.top.autosave()
        self.stack.append(screen)
        self.left_behind = []

    def push_as_if_pressed(self, screen: Screen, control_id: str) -> None:
        """Like `push`. After a reload, that control of the present screen opens it again."""
        screen.origin = Origin(control=control_id)
        self.top.cursor.focus = control_id
        self.push(screen)

    def pop(self) -> None:
        """Close the top screen."""
        if len(self.stack) > 1:
            self.left_behind = []
            self.top.suspend()
            self.stack.pop().close()

    def back(self) -> None:
        """Close the top screen because the player went back, and note where they were."""
        if len(self.stack) > 1:
            left_behind = self.left_behind or self.stack.copy()
            self.pop()
            if self.stack == left_behind[: len(self.stack)]:
                self.left_behind = left_behind

    def dismiss(self, screen: Screen) -> None:
        """Close a screen and all those above it. Nothing happens if it is closed already."""
        while screen in self.stack[1:]:
            self.pop()

    def home(self) -> None:
        """Close every screen but the first."""
        self.back_to(0)

    def back_to(self, depth: int) -> None:
        """Close screens until only `depth` are left over the first."""
        while len(self.stack) > depth + 1:
            self.pop()

    async def ask(self, question: Question[T]) -> T | None:
        """Open a question and wait for its answer, which is None if the player goes back."""
        self.push(question)
        return await question.result
