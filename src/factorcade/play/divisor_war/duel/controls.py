"""The keys, pads and fingers of the one or two people in a duel."""

from collections.abc import Sequence

from factorcade.games.divisor_war.rules.duel.play import SIDE_ACTIONS, action_of
from factorcade.games.divisor_war.rules.duel.state import Duel
from factorcade.games.divisor_war.rules.state import Phase
from factorcade.play.controller import Controller
from factorcade.play.divisor_war.gestures import Gestures
from factorcade.play.falling.steering import Steering
from factorcade.play.keys import HELP_KEY
from factorcade.ui.input.bindings import Binding
from factorcade.ui.input.events import Pointer

SHARED_COMMANDS = ("pause", HELP_KEY.command)


def for_side(place: int, solo: Sequence[Binding]) -> list[Binding]:
    """Return the bindings of Divisor War as those of one side, without what a duel lacks."""
    return [
        each
        if each.command in SHARED_COMMANDS
        else each._replace(command=f"{place + 1} {each.command}")
        for each in solo
        if each.command in (*SIDE_ACTIONS, "go", *SHARED_COMMANDS)
    ]


def split_command(command: str) -> tuple[int, str]:
    """Return the side that a command is for, and what it is."""
    number, _, name = command.partition(" ")
    return int(number) - 1, name


class SideControls:
    """Turns one person's input into the actions of their side."""

    def __init__(self, controller: Controller[Duel], place: int) -> None:
        self._controller, self._place = controller, place
        self.steering = Steering(self._act, controller.profile.preferences)
        self._gestures = Gestures(self.steering)
        self.pad: int | None = None
        """The id of the pad that has taken this side."""
        self.last_used = 0
        """The tick of this person's latest command."""

    @property
    def _awaits_release(self) -> bool:
        return self._controller.match.state.sides[self._place].board.phase is Phase.WAITING

    def _act(self, action: str) -> bool:
        return not self._controller.paused and self._controller.act(action_of(self._place, action))

    def command(self, command: str) -> None:
        """Steer. `go` releases or drops, whichever is due."""
        self.last_used = self._controller.match.clock
        if command == "go":
            self._act("release" if self._awaits_release else "drop")
        elif command in ("left", "right"):
            self.steering.press(command)
        else:
            self._act(command)

    def command_ended(self, command: str) -> None:
        """Stop steering, or end a soft drop."""
        self.steering.keys.release(command)
        if command == "fast":
            self._act("slow")

    def pointer(self, pointer: Pointer, cell_width: float) -> None:
        """Follow a pointer, whose position is as this person sees it."""
        gesture = self._gestures.follow(pointer, cell_width)
        if gesture == "tap":
            self._act("release" if self._awaits_release else "turn")
        elif gesture:
            self._act(gesture)

    def let_go(self) -> None:
        """Forget the held keys and the stroke, and end a soft drop."""
        self.steering.let_go()
        self._controller.act(action_of(self._place, "slow"))
