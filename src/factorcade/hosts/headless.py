"""A host with scripted input and no window, for tests, screenshots and benchmarks."""

from collections import deque
from collections.abc import Callable
from math import ceil, dist

from factorcade.app.app import App
from factorcade.app.launch import Launch
from factorcade.core.tasks import Answer, PendingRequest
from factorcade.ui.draw.geometry import Point
from factorcade.ui.input.events import Close, Input, Key, Pointer, Resize, Typed
from factorcade.ui.input.gestures import TAP_REACH
from factorcade.ui.input.guard import Press, Tap
from factorcade.ui.view import Announce, Control, Crashed, Effect, Quit, View

FRAME_MS = 1000 / 60
_NEW_YEAR_2026_MS = 1_767_225_600_000
_CODES = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "up": "ArrowUp",
    "down": "ArrowDown",
    "esc": "Escape",
    "shift": "ShiftLeft",
    "ctrl": "ControlLeft",
}


def key_event(name: str, down: bool = True) -> Key:
    """Return the event of a key, by a name such as `left` or `x`."""
    if len(name) == 1:
        return Key(f"Key{name.upper()}", name, down)
    return Key(_CODES.get(name, name.title()), "", down)


class Headless:
    """Runs the app frame by frame, on a clock of its own. `view` is what it last showed."""

    def __init__(
        self,
        serve: Callable[[PendingRequest], Answer],
        launch: Launch,
        size: tuple[int, int] = (1280, 800),
        delay_frames: int = 0,
    ) -> None:
        """`serve` answers requests, `delay_frames` frames late."""
        self.app = App(launch)
        self.serve, self.delay_frames = serve, delay_frames
        self.size = size
        self.view = View("", "", 1, [], [], "")
        self.effects: list[Effect] = []
        self.wake_ms: float | None = None
        self.now_ms = float(_NEW_YEAR_2026_MS)
        self.touch = False
        self.patient = True
        """Whether `press`, `click` and `stroke` first wait for as long as they would be ignored."""
        self.raises_errors = True
        """Whether an unexpected exception that the app has caught is raised again, for a test."""
        self._frames = 0
        self._pending: deque[tuple[int, PendingRequest]] = deque()
        self.frame(Resize(*size))
        self.finish_work()

    def frame(self, *inputs: Input, ms: float = FRAME_MS) -> None:
        """Run one frame, with some inputs and with any answers that are due."""
        answers = []
        while self._pending and self._pending[0][0] <= self._frames:
            answers.append(self.serve(self._pending.popleft()[1]))
        self._frames += 1
        self.now_ms += ms
        view, effects, self.wake_ms = self.app.frame(ms, [*answers, *inputs], int(self.now_ms))
        self.view = view or self.view
        for effect in effects:
            if isinstance(effect, PendingRequest):
                self._pending.append((self._frames + self.delay_frames, effect))
            elif isinstance(effect, Crashed) and self.raises_errors:
                raise effect.error
            else:
                self.effects.append(effect)

    def finish_work(self) -> None:
        """Run, with the clock stopped, until no request or slice of work is left."""
        while self._pending or self.app.services.tasks.wants_frame:
            self.frame(ms=0)

    def wait(self, ms: float, frame_ms: float = FRAME_MS) -> None:
        """Let time pass. Like a real host, it runs a frame only when the app wants one."""
        while ms > 0:
            wake = 0 if self._pending else ms if self.wake_ms is None else self.wake_ms
            step = min(ms, max(frame_ms, wake))
            self.frame(ms=step)
            ms -= step

    def resize(self, width: int, height: int) -> None:
        """Change the size of the window."""
        self.size = width, height
        self.frame(Resize(width, height))

    def close(self) -> None:
        """Close the window, and run until the app has saved and quit."""
        self.frame(Close(force=True))
        while Quit() not in self.effects:
            self.frame()

    def wait_until_it_counts(self, press: Press) -> None:
        """Let time pass for as long as the app would ignore a press, if the player is `patient`."""
        while self.patient and (ms := self.app.guard.ignores_for(press)):
            self.wait(ceil(ms))

    def press(self, *names: str) -> None:
        """Press and release some keys, one in each frame."""
        for name in names:
            self.wait_until_it_counts(key_event(name))
            self.frame(key_event(name), key_event(name, down=False))

    def type(self, control_id: str, text: str) -> None:
        """Replace what is in a field, key by key and then as composed text."""
        self.click(control_id)
        self.press(*["backspace"] * len(self.control(control_id).value))
        self.frame(Typed(text))

    def control(self, control_id: str) -> Control:
        """Return a control on the screen by its id."""
        return {control.id: control for control in self.view.controls}[control_id]

    def click(self, *control_ids: str) -> None:
        """Click on some controls, scrolling each into sight first."""
        for control_id in control_ids:
            self.app.services.navigator.top.cursor.move_to(control_id)  # Scrolls it into sight.
            self.frame(ms=0)
            self.stroke(self.control(control_id).rect.centre)

    def stroke(self, *points: Point) -> None:
        """Press at the first point, move through the others and let go. In the view's units."""
        if all(dist(points[0], point) <= TAP_REACH for point in points):
            self.wait_until_it_counts(Tap(*points[0]))
        first, *rest = [(x * self.view.zoom, y * self.view.zoom) for x, y in points]
        self.frame(Pointer("down", *first, self.touch))
        for point in rest:
            self.frame(Pointer("move", *point, self.touch))
        self.frame(Pointer("up", *(rest[-1] if rest else first), self.touch))

    @property
    def text(self) -> str:
        """All that a screen reader finds on the screen."""
        return "\n".join(control.label for control in self.view.controls)

    @property
    def warnings(self) -> list[str]:
        """All the warnings that the app has given."""
        return [e.text for e in self.effects if isinstance(e, Announce) and e.warning]
