"""The first screen: what to do next, what the player has achieved, and the three games."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from factorcade.app.branding import APP_NAME
from factorcade.app.home import cards
from factorcade.app.home.achievements import Achievements, achievements_of, daily_leader
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.games.registry import main_games
from factorcade.i18n import tr
from factorcade.learn.assignments import has_assignments
from factorcade.play.player_choices import avatar_of, is_sharing
from factorcade.play.registry import PRESENTATIONS
from factorcade.store.formats import Save
from factorcade.store.players import Players
from factorcade.store.rivals import Placing, Rivals
from factorcade.ui import widgets
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Action, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button

TEACHER_BUTTON, MY_WORK_BUTTON, JOIN_BUTTON = "class", "my work", "join class"
"""The ids of the buttons whose screens a link opens too."""
_BLINK_EVERY_MS, _BLINK_MS, _BLINKS = 3600, 140, 6
"""The characters blink a few times and then rest, so that an idle menu costs nothing."""
_WIDE_ENOUGH_FOR_THE_GLOBE = 420
"""A narrower top row needs its room for the player's name, and the globe goes beside the modes."""
_MOST_PLAYERS_READ_FOR_THE_MENU = 40
"""With more, the others' games are read only once Records or Challenges is opened."""


class MenuPlaces(NamedTuple):
    """Makes each of the screens that the menu leads to, besides the games."""

    journey: Callable[[], Screen]
    challenges: Callable[[], Screen]
    records: Callable[[], Screen]
    my_work: Callable[[], Screen]
    teacher: Callable[[], Screen]
    players: Callable[[], Screen]
    settings: Callable[[], Screen]
    language: Callable[[], Screen]
    about: Callable[[], Screen]
    join: Callable[[], Screen] | None = None
    """On a tablet in a live classroom, this takes the place of `teacher`."""


class Menu(Screen):
    """Cards for the unfinished game, the journey, the challenge and each game, and some buttons."""

    def __init__(
        self,
        navigator: Navigator,
        players: Players,
        rivals: Rivals,
        clock: WallClock,
        speaker: Speaker,
        starter: GameStarter,
        places: MenuPlaces,
        way_back: Callable[[], Action | None],
    ) -> None:
        """`way_back` gives the action that returns to where the player was, if there is one."""
        saves = players.profile.saves.latest_first
        focus = f"continue {saves[0].record.setup.game}" if saves else next(iter(main_games()))
        super().__init__(navigator, APP_NAME, focus)
        self._players = players
        self._rivals = rivals
        self._clock = clock
        self._speaker = speaker
        self._starter = starter
        self._places = places
        self._way_back = way_back
        self._shown_ms = 0.0
        self._leader: tuple[object, Placing | None] | None = None
        self._achieved: tuple[object, Achievements] | None = None

    def update(self, ms: float) -> None:
        """Let time pass, for the blinking."""
        self._shown_ms += ms

    def suspend(self) -> None:
        """Have the characters blink again when the player comes back."""
        self._shown_ms = 0

    @property
    def _mood(self) -> Mood:
        blinks, since = divmod(self._shown_ms, _BLINK_EVERY_MS)
        return Mood.BLINKING if 0 < blinks <= _BLINKS and since < _BLINK_MS else Mood.AWAKE

    def wake_in(self) -> float:
        """Ask for a frame for each blink, and now and then because the date may change."""
        blinks, since = divmod(self._shown_ms, _BLINK_EVERY_MS)
        if self._mood is Mood.BLINKING:
            return _BLINK_MS - since
        look = self._clock.ms_to_next_look
        return min(look, _BLINK_EVERY_MS - since) if blinks < _BLINKS else look

    def _achievements(self) -> Achievements:
        """Count again if the games have changed, but not for each one of a loading history."""
        profile, today = self._players.profile, self._clock.today
        now = profile, today, profile.games_revision
        if self._achieved is None or self._achieved[0] != now:
            self._achieved = now, achievements_of(profile, today)
        return self._achieved[1]

    def _leader_of_today(self) -> Placing | None:
        """Return another player on this device who leads one of today's challenges, if any does."""
        profile, today, rivals = self._players.profile, self._clock.today, self._rivals
        if len(self._players.roster.players) <= _MOST_PLAYERS_READ_FOR_THE_MENU:
            rivals.refresh()
        now = profile, today, profile.games_revision, rivals.revision, self._players.roster.present
        if self._leader is None or self._leader[0] != now:
            self._leader = now, daily_leader(rivals, profile, today)
        return self._leader[1]

    def _opener(self, make_screen: Callable[[], Screen]) -> Action:
        return lambda: self.navigator.push(make_screen())

    def draw(self, page: Page) -> None:
        """Draw the title, the cards and the buttons."""
        area = page.area.centred(
            min(page.area.w, 1180), min(page.area.h, 780 if page.wide else 1140)
        )
        gap, row = (20, 56) if page.spacious else (GAP, TARGET)
        top, rest = area.cut_top(row + 12 if page.spacious else row, 12 if page.spacious else GAP)
        bottom, rest = rest.cut_bottom(row, gap)
        modes = None
        if not page.wide:
            modes, rest = rest.cut_bottom(row, gap)
        saves = self._players.profile.saves.latest_first
        self._draw_top(page, top, row)
        next_steps, games = _place_cards(page, rest, gap, bool(saves))
        if saves:
            cards.draw_continue_card(
                page, next_steps[0], saves[0], partial(self._starter.resume, saves[0])
            )
        achieved, places = self._achievements(), self._places
        cards.draw_journey_card(
            page,
            next_steps[-2],
            achieved.standing,
            self._opener(places.journey),
            not saves,
            self._mood,
        )
        cards.draw_challenge_card(
            page,
            next_steps[-1],
            achieved.week,
            self._clock.today,
            self._leader_of_today(),
            self._opener(places.challenges),
        )
        for cell, game in zip(games, main_games(), strict=True):
            self._draw_game(page, cell, game, saves)
        self._draw_bottom(page, bottom, modes, gap)

    def _draw_top(self, page: Page, rect: Rect, row: float) -> None:
        gap = 12 if page.spacious else GAP
        corner, rest = rect.centred(rect.w, row).cut_right(row, gap)
        beside, rest = rest.cut_right(row, gap)
        if rect.w >= _WIDE_ENOUGH_FOR_THE_GLOBE:
            globe, rest = rest.cut_right(row, gap)
            self._draw_globe(page, globe)
        chip, title = rest.cut_right(min(230, rest.w * 0.48), gap)
        page.label(
            self.title,
            title.centred(title.w, rect.h),
            54 if page.spacious else 30,
            page.theme.accent,
            LEFT,
            "heading",
        )
        name, profile = self._players.shown_name, self._players.profile
        label = tr("Players. Now playing: {name}", name=name)
        face, ink = widgets.pressable(
            page, chip, Button("players", label, self._opener(self._places.players))
        )
        picture, words = face.inset(5, 2).cut_left(face.h - 4, 3)
        page.add(character(avatar_of(profile.id, profile.preferences), picture, self._mood))
        page.write(name, words, 20 if page.spacious else 15, ink)
        label, icon = (
            (tr("Sound is off"), "muted") if self._speaker.silent else (tr("Sound is on"), "sound")
        )
        widgets.draw_button(page, beside, Button("sound", label, self._speaker.toggle, icon, ""))
        settings = self._opener(self._places.settings)
        widgets.draw_button(
            page, corner, Button("settings", tr("Settings"), settings, "settings", "")
        )

    def _draw_globe(self, page: Page, rect: Rect) -> None:
        language = self._opener(self._places.language)
        widgets.draw_button(page, rect, Button("language", tr("Language"), language, "globe", ""))

    def _draw_game(self, page: Page, rect: Rect, game: str, saves: list[Save]) -> None:
        """Draw a game's card. An unfinished game that is not the very latest gets a button too."""
        presentation = PRESENTATIONS[game]
        save = next((save for save in saves if save.record.setup.game == game), None)
        if save is None and self.cursor.focus == f"continue {game}":
            self.cursor.focus = game
        strip = None
        if save and save is not saves[0]:
            is_row = rect.w > 2 * rect.h
            strip, rect = rect.cut_right(72, GAP) if is_row else rect.cut_bottom(TARGET, GAP)
        progress = presentation.progress(self._players.profile)
        cards.draw_game_card(
            page, rect, presentation, progress, partial(self._starter.open_from_menu, game)
        )
        if save and strip:
            label = tr("Continue {game}", game=presentation.spec.title)
            go_on = partial(self._starter.resume, save)
            widgets.draw_button(
                page, strip, Button(f"continue {game}", label, go_on, "play", tr("Continue"))
            )

    def _draw_bottom(self, page: Page, rect: Rect, above: Rect | None, gap: float) -> None:
        """Draw the modes, the player's buttons, and at the far end those for grown-ups.

        The modes go into the row `above`, if there is one.
        """
        icons = ("chart", "info", "book") if rect.w > (500 if above else 900) else ("", "", "")
        buttons = [Button("records", tr("Records"), self._opener(self._places.records), icons[0])]
        if is_sharing(self._players.profile) or has_assignments(self._players.profile):
            buttons.insert(
                0, Button(MY_WORK_BUTTON, tr("My work"), self._opener(self._places.my_work))
            )
        if way_back := self._way_back():
            buttons.append(Button("way back", tr("Where you were"), way_back))
        own = len(buttons)
        buttons.append(Button("about", tr("About"), self._opener(self._places.about), icons[1]))
        if join := self._places.join:
            buttons.append(Button(JOIN_BUTTON, tr("Join a class"), self._opener(join), icons[2]))
        else:
            teacher = self._opener(self._places.teacher)
            buttons.append(Button(TEACHER_BUTTON, tr("Teacher"), teacher, icons[2]))
        modes = [(game, mode) for game in main_games() for mode in PRESENTATIONS[game].modes]
        if above and rect.w < _WIDE_ENOUGH_FOR_THE_GLOBE:
            globe, above = above.cut_right(above.h, gap)
            self._draw_globe(page, globe)
        if above:
            mode_cells = above.split(len(modes), gap=gap)
            cells = rect.split(max(len(buttons), int(rect.w // 220)), gap=gap)
        else:
            cells = rect.split(len(modes) + len(buttons), gap=gap)
            mode_cells, cells = cells[: len(modes)], cells[len(modes) :]
        for cell, (game, mode) in zip(mode_cells, modes, strict=True):
            action = partial(self._starter.open_mode, game, mode)
            cards.draw_mode_button(page, cell, mode, PRESENTATIONS[game].tint, action)
        widgets.draw_buttons(page, cells[:own] + cells[-2:], buttons)


def _place_cards(
    page: Page, rect: Rect, gap: float, has_save: bool
) -> tuple[list[Rect], list[Rect]]:
    """Return the places of the Continue, journey and challenge cards, and those of the games."""
    steps = []
    if page.wide:
        row, rest = rect.cut_top(max(84, rect.h * 0.37), gap)
        if has_save:
            first, row = row.cut_left((row.w + gap) * 0.29 - gap, gap)
            steps.append(first)
        challenge, course = row.cut_right((rect.w + gap) / 3 - gap, gap)
        return [*steps, course, challenge], rest.split(len(main_games()), 1, gap)
    if has_save:
        first, rect = rect.cut_top(84 if page.spacious else 54, gap)
        steps.append(first)
    if page.spacious:
        row, rest = rect.cut_top(rect.h * 0.24, gap)
        challenge, course = row.cut_right(row.w * 0.42, gap)
    else:
        course, rest = rect.cut_top(max(92, rect.h * 0.2), gap)
        challenge, rest = rest.cut_top(max(56, rect.h * 0.12), gap)
    return [*steps, course, challenge], rest.split(1, len(main_games()), gap)
