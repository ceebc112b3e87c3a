"""A player's settings."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from factorcade.app.settings.aids import aid_switches
from factorcade.app.settings.keys import KeysScreen
from factorcade.core.messages import Message
from factorcade.core.setup import FACTORS
from factorcade.games.registry import GAMES
from factorcade.i18n import (
    current_catalogue,
    format_list,
    format_percent,
    tr,
    tr_context,
    translate,
)
from factorcade.play.player_choices import is_sharing, set_sharing
from factorcade.play.registry import PRESENTATIONS
from factorcade.store.preferences import ALLOWED, SYSTEM
from factorcade.store.profile import Profile
from factorcade.store.score_files import score_file_formats
from factorcade.ui.audio.sound import SPARKLE
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.icons import icon_picture
from factorcade.ui.draw.page import Action
from factorcade.ui.draw.shapes import Shape, Stamp
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm
from factorcade.ui.widgets.flow import Flow


def _milliseconds(ms: int | str) -> str:
    return tr("{milliseconds} ms", milliseconds=ms)


class SettingsScreen(form.ScrollingScreen):
    """The language, aids, colours, motion, sound and keys of the current player."""

    def __init__(
        self,
        navigator: Navigator,
        profile: Profile,
        speaker: Speaker,
        toggle_full_screen: Action,
        language_screen: Callable[[], Screen],
    ) -> None:
        super().__init__(navigator, Message("Settings"), f"aid {FACTORS}")
        self._profile = profile
        self._speaker = speaker
        self._toggle_full_screen = toggle_full_screen
        self._language_screen = language_screen

    def _set(self, setting: str, value: Any) -> None:
        self._profile.change_preferences(lambda old: old._replace(**{setting: value}))
        if setting == "volume":
            self._speaker.play(SPARKLE)

    def _choice(self, flow: Flow, setting: str, names: Mapping[str, str]) -> None:
        chosen = getattr(self._profile.preferences, setting)
        form.choice(flow, setting, names, chosen, partial(self._set, setting))

    def _switch(self, flow: Flow, setting: str, label: str, detail: str = "") -> None:
        on = getattr(self._profile.preferences, setting)
        form.switch(flow, setting, label, detail, on, partial(self._set, setting, not on))

    def _stepper(
        self, flow: Flow, setting: str, label: str, describe: Callable[[Any], str]
    ) -> None:
        value = getattr(self._profile.preferences, setting)
        form.stepper(
            flow, setting, label, ALLOWED[setting], value, partial(self._set, setting), describe
        )

    def fill(self, flow: Flow) -> None:
        """Lay out all the settings, section by section."""
        self._fill_language(flow)

        flow.heading(tr("Aids"))
        games = format_list(translate(game.title) for game in GAMES.values() if game.planner)
        flow.paragraph(
            tr("For new games of {games}. Records made with an aid are kept apart.", games=games)
        )
        aid_switches(flow, self._profile.preferences.aids, partial(self._set, "aids"))

        flow.heading(tr("Colours"))
        themes = {"dark": tr("Dark"), "light": tr("Light"), "contrast": tr("Contrast")}
        self._choice(flow, "theme", {SYSTEM: tr("Automatic"), **themes})

        flow.heading(tr("Motion"))
        motions = {"full": tr_context("motion", "Full"), "reduced": tr_context("motion", "Reduced")}
        self._choice(flow, "motion", {SYSTEM: tr("Automatic"), **motions})
        self._stepper(flow, "animation_speed", tr("Speed of animations"), format_percent)

        flow.heading(tr("Screen"))
        self._switch(flow, "large_text", tr("Large text"))
        self._switch(flow, "left_handed", tr("Left-handed"), tr("Puts the buttons on the left"))
        self._switch(
            flow, "buttons", tr("Buttons on the screen"), tr("Steer without gestures or keys")
        )
        if flow.page.surface.has_full_screen:
            label = tr("Full screen on or off")
            flow.buttons([Button("full screen", label, self._toggle_full_screen)])

        flow.heading(tr("Sound"))
        form.switch(flow, "sound", tr("Sound"), "", not self._speaker.silent, self._speaker.toggle)
        self._stepper(flow, "volume", tr("Volume"), format_percent)

        flow.heading(tr("With a class or friends"))
        sharing = is_sharing(self._profile)
        detail = tr("Shows the buttons for these. A lesson from a teacher switches it on.")
        form.switch(
            flow,
            "sharing",
            tr("Share and hand in"),
            detail,
            sharing,
            partial(set_sharing, self._profile, not sharing),
        )

        flow.heading(tr("Keys and pads"))
        self._stepper(flow, "repeat_delay_ms", tr("A held key repeats after"), _milliseconds)
        self._stepper(flow, "repeat_ms", tr("And then every"), _milliseconds)
        for game in GAMES:
            screen = KeysScreen(self.navigator, self._profile, PRESENTATIONS[game])
            form.row(
                flow, Button(f"keys {game}", screen.title, partial(self.navigator.push, screen))
            )

        flow.heading(tr("Best scores"))
        for game in score_file_formats():
            reset = Button(f"reset {game}", tr("Reset best scores"), partial(self._ask_reset, game))
            form.row(flow, reset, translate(GAMES[game].title))

    def _fill_language(self, flow: Flow) -> None:
        def globe(rect: Rect) -> Shape:
            picture = icon_picture("globe", 28, flow.page.theme.text)
            return Stamp(*rect.centred(28, 28)[:2], picture)

        button = Button(
            "language", tr("Language"), lambda: self.navigator.push(self._language_screen())
        )
        form.row(flow, button, current_catalogue().conventions.name, picture=globe)

    async def _ask_reset(self, game: str) -> None:
        title = tr("Reset the best scores?")
        text = tr("Every board of {game} starts afresh.", game=GAMES[game].title)
        if await confirm(self.navigator, title, text, tr("Keep them"), tr("Reset best scores")):
            self._profile.reset_score_file(game)
