"""A player's settings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from factorcade.app import words
from factorcade.app.session import Session
from factorcade.app.settings.keys import KeysScreen
from factorcade.core.setup import AIDS, FACTORS
from factorcade.games.registry import GAMES
from factorcade.play.falling.prime_marks import MARKS, mark_picture
from factorcade.store.preferences import ALLOWED, NO_GRAVITY
from factorcade.ui.audio.sound import SPARKLE
from factorcade.ui.draw.shapes import LEFT, Stamp
from factorcade.ui.view import FullScreen
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


def aid_switches(
    flow: Flow, chosen: tuple[str, ...], choose: Callable[[tuple[str, ...]], object]
) -> None:
    for aid in (*AIDS, NO_GRAVITY):
        flipped = tuple(sorted(set(chosen) ^ {aid}))
        form.switch(flow, f"aid {aid}", *words.AIDS[aid], aid in chosen, partial(choose, flipped))
        if aid == FACTORS and aid in chosen:
            for prime, cell in zip(MARKS, flow.take(30).split(len(MARKS)), strict=True):
                flow.page.add(Stamp(cell.x + 4, cell.y + 2, mark_picture(prime, 26)))
                flow.page.write(str(prime), cell.cut_left(33)[1], 16, align=LEFT)


class SettingsScreen(form.ScrollingScreen):
    title = words.SETTINGS

    def __init__(self, session: Session) -> None:
        super().__init__(session, f"aid {FACTORS}")
        self._session = session

    def _set(self, name: str, value: Any) -> None:
        self.shell.change_preferences(lambda old: old._replace(**{name: value}))
        if name == "volume":
            self.shell.sound(SPARKLE)

    def _switch(self, flow: Flow, name: str) -> None:
        on = getattr(self.shell.preferences, name)
        form.switch(flow, name, *words.SWITCHES[name], on, partial(self._set, name, not on))

    def _stepper(self, flow: Flow, name: str) -> None:
        label, unit = words.STEPPERS[name]
        value = getattr(self.shell.preferences, name)
        form.stepper(flow, name, label, ALLOWED[name], value, partial(self._set, name), unit.format)

    def fill(self, flow: Flow) -> None:
        session, chosen = self._session, self.shell.preferences
        flow.heading(words.AIDS_HEADING)
        flow.paragraph(words.AIDS_NOTE)
        aid_switches(flow, chosen.aids, partial(self._set, "aids"))
        flow.heading(words.COLOURS)
        form.choice(flow, "theme", words.THEMES, chosen.theme, partial(self._set, "theme"))
        flow.heading(words.MOTION)
        form.choice(flow, "motion", words.MOTIONS, chosen.motion, partial(self._set, "motion"))
        self._stepper(flow, "animation_speed")
        flow.heading(words.SCREEN)
        for name in words.SWITCHES:
            self._switch(flow, name)
        flow.buttons(
            [Button("full screen", words.FULL_SCREEN, lambda: session.effects.append(FullScreen()))]
        )
        flow.heading(words.SOUND)
        form.switch(flow, "sound", words.SOUND, "", not session.silent, session.toggle_sound)
        self._stepper(flow, "volume")
        flow.heading(words.KEYS)
        self._stepper(flow, "repeat_delay_ms")
        self._stepper(flow, "repeat_ms")
        for game in GAMES.values():
            screen = KeysScreen(session, game)
            form.row(flow, Button(f"keys {game.id}", screen.title, partial(session.push, screen)))
