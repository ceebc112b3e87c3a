"""Gets a chain reaction ready before it shows, in the frames that have time to spare.

Late in a chain several steps fall into one frame, and each needs new pictures. Early in it, most
frames have little to do. So a copy of the animation runs ahead and is drawn on a page that nobody
sees. The match is given the steps that the copy has worked out, and the host its pictures.
"""

from typing import Generic

from factorcade.core.match import Step
from factorcade.core.rules import S
from factorcade.play.controller import Controller
from factorcade.play.geometry import BoardGeometry
from factorcade.play.presentation import BoardRenderer
from factorcade.ui.draw.page import Page, Surface
from factorcade.ui.draw.shapes import Particles, Picture, Stamp, preload_one
from factorcade.ui.input.cursor import Cursor

_LONGEST_STRIDE_MS = 300
_STEPS_OF_A_LONG_CHAIN = 16
"""Once the copy is this far ahead, it hurries to get through the chain in time."""
_PICTURES_PER_FRAME = 8
_MOST_STEPS_AHEAD = 200


class LookAhead(Generic[S]):
    """Runs ahead of one controller's animation. It never changes what is seen, or when."""

    def __init__(self, controller: Controller[S], renderer: BoardRenderer[S]) -> None:
        self._controller, self._renderer = controller, renderer
        self._place: tuple[Surface, BoardGeometry] | None = None
        self._match, self._animator = controller.match, controller.animator
        """The copies that run ahead, once there has been a chain."""
        self._is_drawn = True
        self._known: set[Picture] = set()
        self._known_sizes: set[tuple[float, float]] = set()
        self._waiting: list[Picture] = []
        self._preloads: list[Stamp] = []

    def draw(self, page: Page, geometry: BoardGeometry) -> None:
        """Note where the board is, and give the host the pictures that `work` has chosen."""
        self._place = page.surface, geometry
        page.shapes += self._preloads
        self._preloads = []

    def work(self) -> None:
        """Do one frame's share: choose pictures for the host, draw the copy, or move that on."""
        match, ahead = self._controller.match, self._animator
        if self._place is None or match.due is None:
            return
        hurries = len(match.foreseen) >= _STEPS_OF_A_LONG_CHAIN
        if self._match is match or not (match.foreseen or match.state is self._match.state):
            if not self._controller.animator.scene.skip_motion:  # Else it would fall behind again.
                self._start(*self._place)
        elif self._waiting:
            self._preloads = self._take_batch(_PICTURES_PER_FRAME)
        elif not self._is_drawn:
            self._waiting = self._find_new_pictures(*self._place)
            self._preloads = self._take_batch(_PICTURES_PER_FRAME // 2 if hurries else 0)
        elif len(match.foreseen) < _MOST_STEPS_AHEAD and (ahead.busy or ahead.scene.cancellations):
            self._go_on(3 if hurries else 2)

    def _go_on(self, steps: int) -> None:
        """Move the copy on by some steps, but never so far as to miss a part of a long one."""
        foreseen, left_ms = self._controller.match.foreseen, float(_LONGEST_STRIDE_MS)
        goal = len(foreseen) + steps
        while left_ms > 0 and len(foreseen) < goal:
            ms = min(left_ms, self._animator.step_ms / 2)
            self._animator.update(ms)
            left_ms -= ms
        self._is_drawn = False

    def _start(self, surface: Surface, geometry: BoardGeometry) -> None:
        """Copy the game as it is now, whose pictures the host has already."""
        match = self._controller.match
        self._match = match.copy()
        self._animator = self._controller.animator.copy(self._match, self._pass_on)
        self._known, self._waiting = set(), []
        self._known_sizes = {
            (each.w, each.h) for each in self._find_new_pictures(surface, geometry)
        }

    def _pass_on(self, step: Step[S], _place_in_chain: int) -> None:
        match = self._controller.match
        if step.before is (match.foreseen[-1].after if match.foreseen else match.state):
            match.foreseen.append(step)

    def _find_new_pictures(self, surface: Surface, geometry: BoardGeometry) -> list[Picture]:
        self._renderer.draw(sheet := Page(surface, Cursor()), geometry, self._animator.scene)
        used = [shape.picture for shape in sheet.shapes if isinstance(shape, (Stamp, Particles))]
        new = [picture for picture in dict.fromkeys(used) if picture not in self._known]
        self._known.update(new)
        self._is_drawn = True
        return new

    def _take_batch(self, most: int) -> list[Stamp]:
        """Return the preloads of some waiting pictures. One of a new size ends the batch.

        Such a picture is likely to need a font or parts that are new too, which take longer.
        """
        batch: list[Picture] = []
        while self._waiting and len(batch) < most:
            batch.append(picture := self._waiting.pop(0))
            if (picture.w, picture.h) not in self._known_sizes:
                self._known_sizes.add((picture.w, picture.h))
                break
        return list(map(preload_one, batch))
