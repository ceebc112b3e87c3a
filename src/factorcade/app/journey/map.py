"""The map of the journey: one chapter at a time, with the primes that have joined the player."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from factorcade.app.journey.scenery import draw_scenery, tint_of
from factorcade.app.journey.trail import StopSign, draw_trail
from factorcade.app.starter import GameStarter
from factorcade.core.drill import MOST_STARS
from factorcade.core.setup import LESSON
from factorcade.i18n import format_list, tr, tr_plural, translate
from factorcade.learn import journey
from factorcade.learn.course import Entry
from factorcade.learn.journey import CHAPTERS, Chapter
from factorcade.learn.standing import Standing, StandingWatch
from factorcade.play.player_choices import avatar_of
from factorcade.store.place import Memory, recalled
from factorcade.store.profile import Profile
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, TARGET, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.draw.theme import STAR
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button


class MapPlaces(NamedTuple):
    """Makes each of the screens that the map leads to, besides its stops."""

    coach: Callable[[], Screen]
    puzzles: Callable[[], Screen]


class MapScreen(Screen):
    """Opens on the chapter that the player is in, and follows them to the next."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        profile: Profile,
        starter: GameStarter,
        places: MapPlaces,
    ) -> None:
        super().__init__(navigator, "", "back")
        self._notices = notices
        self._profile = profile
        self._starter = starter
        self._places = places
        self._watch = StandingWatch(profile)
        self._chapter = self._standing.chapter
        self._pointed_at: tuple[Chapter, Entry | None] | None = None
        """The chapter and the stop to go on with, when they were last looked up."""
        self._has_turned = False
        """Whether the player has turned to the chapter on show, with the arrows."""
        self._has_read_games = False
        self._follow_player()

    @property
    def _standing(self) -> Standing:
        return self._watch.standing

    @property
    def title(self) -> str:
        """The name of the chapter on show."""
        return translate(self._chapter.title)

    def memory(self) -> Memory:
        """Return the chapter on show, if the player has turned to it."""
        return {"chapter": self._chapter.number} if self._has_turned else {}

    def recall(self, memory: Memory) -> None:
        """Turn to that chapter again."""
        if number := recalled(memory, "chapter", range(1, len(CHAPTERS) + 1), 0):
            self._turn_to(number)

    def _turn_to(self, number: int) -> None:
        self._chapter, self._has_turned = CHAPTERS[number - 1], True
        self.tint = tint_of(number)

    def _follow_player(self) -> None:
        """Show the player's chapter and put the focus on their next stop, if those have changed."""
        chapter = self._standing.chapter
        now = chapter, self._standing.next_stop(chapter)
        # A change that only comes from reading the stored games must not undo the player's turning.
        if now != self._pointed_at and (self._has_read_games or not self._has_turned):
            self._chapter, self._has_turned = chapter, False
            self.cursor.focus = now[1].id if now[1] else "back"
        self._pointed_at, self.tint = now, tint_of(self._chapter.number)
        self._has_read_games = self._profile.history.complete

    def update(self, ms: float) -> None:
        """Follow the player."""
        self._follow_player()

    def wake_in(self) -> float | None:
        """Ask for a frame if the player has moved on."""
        chapter = self._standing.chapter
        return None if self._pointed_at == (chapter, self._standing.next_stop(chapter)) else 0

    # Stops

    def _sign(self, stop: Entry, is_next: bool) -> StopSign:
        standing, chapter = self._standing, self._chapter
        name, stars = journey.stop_name(stop), standing.stars.get(stop.id, 0)
        is_open, is_done = standing.is_open(chapter, stop), standing.is_done(stop)
        if not is_open:
            label = tr("{name}, not open yet", name=name)
        elif stop.setup.kind == LESSON:
            label = tr_plural("{name}, {count} star", "{name}, {count} stars", stars, name=name)
        else:
            label = tr("{name}, done", name=name) if is_done else name
        press = partial(self._press, chapter, stop)
        return StopSign(
            stop.id, stop.setup.kind, name, label, press, is_open, is_done, is_next, stars
        )

    async def _press(self, chapter: Chapter, stop: Entry) -> None:
        """Play a stop, or say why it is not open. That depends on all the player's games."""
        await self._profile.history.until_complete()
        if self.navigator.top is not self:
            return
        if self._standing.is_open(chapter, stop):
            await self._starter.open_stop(stop.setup, self._standing.has_tried(stop))
        elif self._standing.is_reached(chapter):
            self._notices.toast(tr("Pass the lessons before it, or test out of this chapter."))
        else:
            self._notices.toast(tr("Finish the chapter before this one, or test out of it."))

    # Drawing

    def draw(self, page: Page) -> None:
        """Draw the scenery, the trail, the primes and the buttons."""
        chapter, profile = self._chapter, self._profile
        draw_scenery(page, chapter.number)
        row = 56 if page.spacious else TARGET
        bar, rest = page.area.cut_top(row, GAP)
        bottom, rest = rest.cut_bottom(row + 4, GAP)
        if bottom.w >= 600:
            buttons, party = bottom.cut_right(
                min(480, bottom.w * 0.42), 20 if page.spacious else GAP
            )
        else:
            buttons, (party, rest) = bottom, rest.cut_bottom(row, GAP)
        self._draw_bar(page, bar)
        walker = avatar_of(profile.id, profile.preferences)
        next_stop = self._standing.next_stop(chapter)
        signs = [self._sign(stop, is_next=stop == next_stop) for stop in chapter.stops]
        draw_trail(page, rest, signs, chapter.prime, walker)
        self._draw_party(page, party)
        self._draw_buttons(page, buttons)

    def _draw_bar(self, page: Page, rect: Rect) -> None:
        corner, rest = rect.cut_left(rect.h, 12)
        widgets.draw_button(page, corner, widgets.back_button(self.back))
        count, title = rest.cut_right(130 if page.spacious else 92, GAP)
        page.label(self.title, title, 32 if page.spacious else 22, align=LEFT, role="heading")
        done = self._standing.stars_in(self._chapter)
        total = MOST_STARS * len(self._chapter.lessons)
        icon, number = count.cut_left(36 if page.spacious else 26, 4)
        page.icon("star", icon, icon.w, STAR)
        page.icon("hollow star", icon, icon.w, page.theme.gold)
        page.write(
            tr("{done} / {total}", done=done, total=total),
            number,
            26 if page.spacious else 18,
            align=LEFT,
        )
        page.describe(
            tr_plural("{stars} of {count} star.", "{stars} of {count} stars.", total, stars=done),
            count,
        )

    def _turn_button(self, control_id: str, label: str, icon: str, number: int) -> Button:
        turn = partial(self._turn_to, number)
        return Button(control_id, label, turn, icon, "", enabled=1 <= number <= len(CHAPTERS))

    def _draw_party(self, page: Page, rect: Rect) -> None:
        """Draw every chapter's prime, awake or asleep, between the buttons that turn the map."""
        number, standing = self._chapter.number, self._standing
        left, rest = rect.cut_left(rect.h, GAP)
        right, strip = rest.cut_right(rect.h, GAP)
        before = self._turn_button("chapter-", tr("The chapter before"), "left", number - 1)
        following = self._turn_button("chapter+", tr("The next chapter"), "right", number + 1)
        widgets.draw_buttons(page, [left, right], [before, following])
        page.box(strip, page.theme.panel, 16)
        for chapter, cell in zip(CHAPTERS, strip.inset(4).split(len(CHAPTERS)), strict=True):
            if chapter is self._chapter:
                page.box(cell, page.theme.accent, 10, 2)
            mood = Mood.AWAKE if standing.is_finished(chapter) else Mood.ASLEEP
            page.add(character(chapter.prime, cell.inset(1, 3), mood))
        awake = standing.awake_primes
        where = tr("Chapter {number} of {total}.", number=number, total=len(CHAPTERS))
        party = (
            tr("With you: {primes}.", primes=format_list(awake))
            if awake
            else tr("All the primes are asleep.")
        )
        page.describe(f"{where} {party}", strip)

    def _draw_buttons(self, page: Page, rect: Rect) -> None:
        push, places = self.navigator.push, self._places
        test = partial(self._starter.open_stop, self._chapter.test)
        buttons = [
            Button("coach", tr("Practice"), lambda: push(places.coach()), "chart"),
            Button("puzzles", tr("Puzzles"), lambda: push(places.puzzles()), "bulb"),
            Button(
                "test out",
                tr("Test out of this chapter"),
                test,
                "flag",
                tr("Test out"),
                enabled=not self._standing.is_finished(self._chapter),
            ),
        ]
        widgets.draw_buttons(page, rect.split(len(buttons), gap=GAP), buttons)
