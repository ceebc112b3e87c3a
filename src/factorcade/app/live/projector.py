"""What the whole class sees: how to join, the race, and the shared goal."""

from math import ceil

from factorcade.app.live import words
from factorcade.app.live.connection import Connection
from factorcade.app.live.watcher import Watcher
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.teach.live.codes import address_to_type, join_link
from factorcade.teach.live.leaders import MOST_LEADERS
from factorcade.teach.live.messages import Goal, Leader, ProjectorView, Race
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character, colour_of
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import TARGET, Action, Page
from factorcade.ui.draw.shapes import LEFT, RIGHT
from factorcade.ui.draw.theme import INK, STAR
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button, qr

_PRIMES = (2, 3, 5, 7, 11)


class ProjectorScreen(Screen):
    """The only screen of its page, so nothing leads from it to the gradebook."""

    def __init__(
        self,
        navigator: Navigator,
        connection: Connection,
        watcher: Watcher[ProjectorView],
        site: str,
        full_screen: Action,
    ) -> None:
        """`site` is the address at which the tablets find the server."""
        super().__init__(navigator, Message("Projector"), "full screen")
        self._connection = connection
        self._watcher = watcher
        self._site = site
        self._full_screen = full_screen

    @property
    def language(self) -> str:
        """That of the class's assignment, if it has one."""
        return self._watcher.view.language if self._watcher.view else ""

    def wake_in(self) -> float | None:
        """Ask for a frame for each second of a race."""
        view = self._watcher.view
        return words.ms_to_next_second(view.race if view else None, self._connection.server_now)

    def draw(self, page: Page) -> None:
        """Draw a bar at the top, the goal at the foot, and between them whatever is going on."""
        view, gap = self._watcher.view, 16 if page.spacious else 6
        bar, body = page.area.cut_top(56 if page.spacious else TARGET, gap)
        self._draw_bar(page, bar)
        if view is None or self._watcher.problem:
            page.label(self._watcher.problem or tr("Loading…"), body, 28, page.theme.muted)
            return
        if view.goal:
            is_alone = not (view.race or view.code or view.is_paused)
            foot, body = body.cut_bottom(body.h if is_alone else max(72, body.h * 0.24), gap)
            _draw_goal(page, foot, view.goal, view.goal_count)
        if view.is_paused:
            _draw_characters(page, body, tr("Eyes on your teacher"), Mood.ASLEEP)
        elif view.race and view.code:  # For those who come late.
            side, body = (
                body.cut_right(body.w * 0.3, gap)
                if page.wide
                else body.cut_bottom(body.h * 0.4, gap)
            )
            self._draw_race(page, body, view.race, view.leaders)
            self._draw_joining(page, side, view)
        elif view.race:
            self._draw_race(page, body, view.race, view.leaders)
        elif view.code:
            self._draw_joining(page, body, view)
        elif not view.goal:
            _draw_characters(page, body, tr("Joining is closed."), Mood.AWAKE)

    def _draw_bar(self, page: Page, rect: Rect) -> None:
        view, size = self._watcher.view, 34 if page.spacious else 22
        if page.surface.has_full_screen:
            corner, rect = rect.cut_right(120, 12)
            button = Button("full screen", tr("Full screen"), self._full_screen)
            widgets.draw_button(page, corner.centred(corner.w, TARGET), button)
        count, name = rect.cut_right(rect.w * 0.45, 6)
        page.label(view.class_name if view else self.title, name, size, align=LEFT, role="heading")
        if view and not self._watcher.problem:
            here = tr_plural("{count} playing", "{count} playing", view.present)
            page.label(here, count, size * 0.8, page.theme.accent, RIGHT)

    def _draw_joining(self, page: Page, rect: Rect, view: ProjectorView) -> None:
        if rect.w > rect.h * 1.2:
            picture, text = rect.cut_left(min(rect.h, rect.w * 0.5), 16)
        else:
            picture, text = rect.cut_top(min(rect.w, rect.h * 0.55), 6)
        qr.draw_qr(page, picture, join_link(self._site, view.secret), tr("QR code"))
        text = text.centred(text.w, min(text.h, text.w * 0.7))
        size = max(13, min(text.h / 12, text.w / 17))
        scan, rest = text.cut_top(text.h * 0.25)
        address, rest = rest.cut_top(text.h * 0.25)
        page.label(tr("Scan this, or type the code at"), scan, size, page.theme.muted)
        page.label(address_to_type(self._site), address, size)
        page.write(view.code, rest, size * 2.7, page.theme.gold)
        page.describe(tr("Code {code}", code=view.code), rest)

    def _draw_race(self, page: Page, rect: Rect, race: Race, leaders: tuple[Leader, ...]) -> None:
        now, game = self._connection.server_now, words.game_of(race)
        head, rest = rect.cut_top(max(40, rect.h * 0.2), 6)
        clock, title = head.cut_right(head.w * 0.4, 6)
        size = max(18, min(head.h * 0.45, head.w / 16))
        name = tr("Race: {game}", game=GAMES[game].title)
        page.label(name, title, size, align=LEFT, role="heading")
        if now < race.starts:
            under, middle = rest.cut_bottom(rest.h * 0.3)
            page.label(
                str(ceil((race.starts - now) / 1000)), middle, middle.h * 0.6, page.theme.gold
            )
            page.label(words.explain_race(game), under, max(14, size * 0.6), page.theme.muted)
            return
        if now < race.ends:
            time = words.format_time_left(race.ends - now)
            page.label(time, clock, size * 1.5, page.theme.gold, RIGHT)
        else:
            page.label(tr("Time is up!"), clock, size, page.theme.gold, RIGHT)
        if leaders:
            _draw_leaders(page, rest, leaders)
        else:
            text = words.explain_race(game) if now < race.ends else tr("Nobody was in the lead.")
            _draw_characters(page, rest, text, Mood.AWAKE)


def _draw_leaders(page: Page, rect: Rect, leaders: tuple[Leader, ...]) -> None:
    """Equal scores share a place."""
    scores = [leader.score for leader in leaders]
    rows = rect.split(1, MOST_LEADERS, max(2, rect.h / 50))
    for row, leader in zip(rows, leaders, strict=False):
        place, size = scores.index(leader.score) + 1, max(13, min(row.h * 0.5, row.w / 16))
        ink = INK if place == 1 else page.theme.text
        page.box(row, STAR if place == 1 else page.theme.panel, min(24, row.h / 3))
        number, rest = row.inset(size / 2, 0).cut_left(size * 1.3)
        badge, rest = rest.cut_left(size * 1.3, size / 2)
        score, name = rest.cut_right(rest.w * 0.35, 6)
        page.write(str(place), number, size, ink)
        page.icon("star" if place == 1 else "player", badge, round(size), ink)
        page.write(leader.name, name, size, ink, LEFT)
        page.write(format_score(leader.score), score, size, ink, RIGHT)
        who = f"{place}. {leader.name}" if leader.name else f"{place}."
        page.describe(tr("{name}: {value}", name=who, value=format_score(leader.score)), row)


def _draw_goal(page: Page, rect: Rect, goal: Goal, count: int) -> None:
    is_reached = count >= goal.amount
    rect = rect.centred(rect.w, min(rect.h, rect.w * 0.3))
    page.box(rect, page.theme.panel, min(26, rect.h / 4))
    inner = rect.inset(rect.h / 10)
    face, inner = inner.cut_left(min(inner.h, inner.w * 0.2), rect.h / 10)
    mood = Mood.CHEERING if is_reached else Mood.AWAKE
    page.add(character(goal.prime, face.centred(face.w, face.w), mood))
    line, rest = inner.cut_top(inner.h * 0.45)
    bar, under = rest.cut_top(inner.h * 0.25, 2) if inner.h > 90 else (rest.inset(0, 4), None)
    figure, name = line.cut_right(line.w * 0.35, 6)
    size = max(14, min(line.h * 0.65, line.w / 20))
    page.label(words.name_goal(goal), name, size, align=LEFT, role="heading")
    so_far = tr("{count:,} of {amount:,}", count=count, amount=goal.amount)
    page.label(tr("We did it!") if is_reached else so_far, figure, size, page.theme.gold, RIGHT)
    colour = STAR if is_reached else colour_of(goal.prime)
    widgets.meter(page, bar, count / goal.amount, colour, page.theme.background)
    if under:
        page.label(words.explain_goal(goal.prime), under, max(13, size / 2), page.theme.muted, LEFT)


def _draw_characters(page: Page, rect: Rect, text: str, mood: Mood) -> None:
    """Draw a row of primes over some words."""
    side = min(rect.h * 0.4, rect.w / 7)
    row, under = rect.centred(rect.w, min(rect.h, side * 2.5)).cut_top(side)
    for cell, prime in zip(row.centred(side * 6, side).split(5), _PRIMES, strict=True):
        page.add(character(prime, cell.centred(side, side), mood))
    page.label(text, under, max(16, side * 0.3))
