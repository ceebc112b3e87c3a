"""Getting back to where the player was, after a reload, a restart or Back.

A reload opens the same screens again by itself. After a restart or Back the player is on the menu,
which then offers the way back wherever there is no other short one.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from factorcade.app.starter import GameStarter
from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.core.tasks import NextFrame, Tasks
from factorcade.play.registry import PRESENTATIONS
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import Replay, Save
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.lines_of_play import continues
from factorcade.store.paths import place_key
from factorcade.store.place import PLACE, OpenScreen, Origin, Place
from factorcade.store.players import Players
from factorcade.store.transaction import Transaction
from factorcade.ui.draw.page import Action
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.view import Effect, KeepPlace

Screens = tuple[OpenScreen, ...]

_MOST_FRAMES_TO_WAIT = 3000


class ScreenOpeners(NamedTuple):
    """What opens each kind of screen that has contents of its own."""

    starter: GameStarter
    open_handed_out: Callable[[Setup | ClassAssignment], None]
    share: Callable[[Setup], None]
    show_replay: Callable[[Replay], None]


def read_place(text: str) -> Place:
    """Return the place that a tab had before a reload, or an empty one if that cannot be read."""
    try:
        return PLACE.load(text.encode())
    except BadInput:
        return Place()


class PlaceKeeper:
    """Notes which screens are open, and opens them again."""

    def __init__(
        self,
        navigator: Navigator,
        tasks: Tasks,
        players: Players,
        store: DocumentStore,
        openers: ScreenOpeners,
        emit: Callable[[Effect], None],
        press: Callable[[str], bool],
    ) -> None:
        """`press` presses a control of the top screen, and returns False if it has no such one."""
        self._navigator = navigator
        self._tasks = tasks
        self._players = players
        self._store = store
        self._openers = openers
        self._emit = emit
        self._press = press
        self._noted: tuple[object, ...] = ()
        """The player and the screens at the last look."""
        self._way_back: Screens = ()
        """Where the menu offers to return: the place before this start, or before going back."""
        self._stored = self._to_store = Place()
        self.depth_to_reach = 0
        """While screens are being opened again: how many there will be over the menu."""

    async def load(self) -> None:
        """Read where the current player was when they last closed the app."""
        stored = await self._store.load(place_key(self._players.profile.id), PLACE)
        self._stored = self._to_store = stored or Place()
        self._way_back = self._stored.screens

    # Noting the place

    def follow(self) -> None:
        """Note the place, if other screens are open than at the last look."""
        if self._noted != (self._players.profile, *self._navigator.stack):
            self.note()

    def note(self) -> None:
        """Note the place as it is now, for a reload and for the next start."""
        if self.depth_to_reach or not self._navigator.stack:
            return
        player, stack = self._players.profile, self._navigator.stack
        if self._noted != (player, *stack) and (self._noted or len(stack) > 1):
            left = _describe(self._navigator.left_behind)
            self._way_back = left if _has_own_contents(left) else ()
        self._noted = player, *stack
        here = _describe(stack)
        self._emit(KeepPlace(PLACE.dump(Place(player.id, here)).decode()))
        kept = here if _is_hard_to_find(here) else self._way_back
        to_store = Place(player.id, kept) if kept else Place()
        if to_store != self._to_store:
            self._to_store = to_store
            self._players.writes.add(self._save)

    async def _save(self) -> None:
        before, place = self._stored, self._to_store

        async def save(transaction: Transaction) -> None:
            if before.player not in ("", place.player):
                await transaction.read(place_key(before.player), PLACE)
                transaction.put(place_key(before.player), PLACE, None)
            if place.player in self._players.roster.players:
                await self._players.roster.keep(place.player, transaction)
                await transaction.update(place_key(place.player), PLACE, lambda _: place)

        await self._store.transact(save)
        self._stored = place

    # Going there

    def way_back(self) -> Action | None:
        """Return the action of the menu's button for where the player was, if it has one."""
        return partial(self.return_to, self._way_back) if self._way_back else None

    async def go_forward(self) -> None:
        """Undo one Back."""
        left_behind, depth = self._navigator.left_behind, len(self._navigator.stack)
        if len(left_behind) > depth:
            await self.return_to(_describe(left_behind)[:depth])
            if len(self._navigator.stack) == depth + 1 < len(left_behind):
                self._navigator.left_behind = [*self._navigator.stack, *left_behind[depth + 1 :]]

    async def return_to(self, screens: Screens) -> None:
        """Open those of some screens that are not open yet, as far as that is still possible."""
        if self.depth_to_reach:
            return
        self.depth_to_reach = len(screens)
        try:
            under: Screen | None = self._navigator.top
            for screen in screens[len(self._navigator.stack) - 1 :]:
                under = await self._open(screen, under)
        finally:
            self.depth_to_reach = 0

    def stop_returning(self) -> None:
        """Open no more screens, because the player has begun to do something else."""
        self.depth_to_reach = 0

    async def _open(self, wanted: OpenScreen, under: Screen | None) -> Screen | None:
        """Open one screen over another. `under` and the result are None if that one is missing."""
        stack = self._navigator.stack
        if not self.depth_to_reach:
            return None
        if wanted.origin._replace(control="") != Origin():
            under = self._navigator.top
            await self._open_contents(wanted.origin)
        elif under:
            await self._press_when_there(wanted.origin.control, under)
        if under not in stack[:-1]:
            return None
        screen = stack[stack.index(under) + 1]
        with suppress(BadInput):
            screen.recall(wanted.memory)
        if not wanted.origin.game:  # A game puts the focus where play goes on.
            screen.cursor.focus, screen.cursor.scroll = wanted.focus, wanted.scroll
            screen.cursor.reveal = False
        return screen

    async def _press_when_there(self, control: str, screen: Screen) -> None:
        """Press a control, or with none wait for a card. The screen may have to load first."""
        for _ in range(_MOST_FRAMES_TO_WAIT):
            if not self.depth_to_reach or self._navigator.top is not screen:
                return
            if control and self._press(control):
                control = ""  # What it opens may take a moment to come.
                continue
            if not (self._tasks.is_waiting or screen.wake_in() == 0):
                return
            await NextFrame()

    async def _open_contents(self, origin: Origin) -> None:
        starter, open_handed_out, share, show_replay = self._openers
        if origin.game:
            game = await self._latest_of(origin.game)
            # An end card tells of records and weak factors, so it needs all the earlier games.
            history = self._players.profile.history
            while game.result.over and not history.complete and self._tasks.is_waiting:
                await NextFrame()
            if self.depth_to_reach:
                await starter.resume(game)
        elif origin.shared:
            share(origin.shared)
        elif handed_out := origin.lesson or origin.assignment:
            open_handed_out(handed_out)
        elif origin.replay:
            with suppress(BadInput):
                show_replay(origin.replay)
        elif origin.chooser in PRESENTATIONS:
            starter.open_game(origin.chooser)

    async def _latest_of(self, noted: Save) -> Save:
        """Return a game as it was noted, or further on if it has been played further since."""
        profile = self._players.profile
        further = [
            save
            for save in profile.saves_of(noted.id)
            if save.record != noted.record and continues(save.record, noted.record)
        ]
        if further or noted.result.over:
            return further[0] if further else noted
        replay = await profile.history.replay(noted.id)
        if replay and replay.result.over and continues(replay.record, noted.record):
            return noted._replace(record=replay.record, result=replay.result, snapshot="")
        return noted


def _describe(stack: Sequence[Screen]) -> Screens:
    """Describe the screens over the menu, without any at the top that cannot be opened again."""
    screens = [
        OpenScreen(
            each.current_origin(), each.cursor.focus, round(each.cursor.scroll), each.memory()
        )
        for each in stack[1:]
    ]
    while screens and screens[-1].origin == Origin():
        screens.pop()
    return tuple(screens)


def _has_own_contents(screens: Screens) -> bool:
    """Return whether a place shows something that neither Continue nor the lists lead back to."""
    return any(
        origin.shared
        or origin.replay
        or origin.lesson
        or origin.assignment
        or (origin.game and origin.game.result.over)
        or (depth > 0 and any(memory.values()))
        for depth, (origin, _, _, memory) in enumerate(screens)
    )


def _is_hard_to_find(screens: Screens) -> bool:
    """Return whether it takes more than one press, or Continue, to get to a place from the menu."""
    game = screens[-1].origin.game if screens else None
    can_be_continued = game is not None and game.record != Record(game.record.setup)
    return _has_own_contents(screens) or (len(screens) > 1 and not can_be_continued)
