"""The cards of the first screen. Each is one large button with a picture on its face."""

from datetime import date
from typing import Any

from factorcade.app.game_names import name_game
from factorcade.i18n import (
    format_list,
    format_score,
    format_weekday,
    tr,
    tr_plural,
    translate,
    weekday_letter,
)
from factorcade.learn.challenge import games_with_challenges
from factorcade.learn.standing import Standing
from factorcade.play.presentation import Mode, Presentation, Progress
from factorcade.store.formats import Save
from factorcade.store.rivals import Placing
from factorcade.ui import widgets
from factorcade.ui.draw import typeset
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Action, Page
from factorcade.ui.draw.shapes import LEFT, circle
from factorcade.ui.draw.theme import GREEN, INK, PAPER, STAR, mix, shade
from factorcade.ui.widgets import Button

JOURNEY_CARD, CHALLENGES_CARD = "learn", "challenges"
"""The ids of their controls. A game's card has the id of its game."""


def _tinted(page: Page, rect: Rect, button: Button, tint: str) -> Rect:
    """Draw a card in a colour that takes white text, and return the room inside its margin."""
    fill = mix(tint, INK, 0.55) if page.theme.outline else tint
    return _inside(page, widgets.pressable(page, rect, button, fill, PAPER).rect)


def _inside(page: Page, face: Rect) -> Rect:
    return face.inset(24, 16) if page.spacious and face.h > 120 else face.inset(12, 5)


def _draw_lines(page: Page, rect: Rect, small: str, large: str, ink: str) -> None:
    """Draw a short line above a larger one."""
    roomy = page.spacious and rect.h > 60
    top, under = rect.cut_top(26 if roomy else min(19, rect.h * 0.42))
    page.write(small, top, 20 if roomy else 14, ink, LEFT)
    page.write(large, under, (42 if rect.w > 330 else 30) if roomy else 22, ink, LEFT)


def draw_continue_card(page: Page, rect: Rect, save: Save, action: Action) -> None:
    """Draw the card that goes on with the latest unfinished game."""
    setup = save.record.setup
    name = name_game(setup.game, setup.assignment, save.result.table)
    label = tr("Continue {game}", game=name)
    face, ink = widgets.pressable(
        page, rect, Button(f"continue {setup.game}", label, action, primary=True)
    )
    inner = _inside(page, face)
    side = min(inner.h, 72, inner.w * 0.3)
    disc, words = inner.cut_left(side, 12)
    title, detail = words.centred(words.w, min(words.h, 120)).cut_top(min(words.h * 0.5, 44))
    if typeset.fits_whole(name, detail.w, detail.h):
        page.add(circle(*disc.centre, side / 2, ink))
        page.icon("play", disc.moved(side * 0.03, 0), side * 0.55, STAR)
    else:  # A long name takes the room of the picture, and some of the title's.
        title, detail = inner.inset(0, -2).cut_top(min(inner.h * 0.4, 44))
    page.write(tr("Continue"), title, 34 if page.spacious else 20, ink, LEFT)
    page.write(name, detail, 18 if page.spacious else 13, ink, LEFT)


def draw_journey_card(
    page: Page, rect: Rect, standing: Standing, action: Action, is_main: bool, mood: Mood
) -> None:
    """Draw the journey's card: the player's chapter, the stars so far, and who has joined them."""
    chapter, earned = standing.chapter, sum(standing.stars.values())
    is_over = standing.is_finished(chapter)
    title = tr("All the primes are awake") if is_over else translate(chapter.title)
    stars = tr_plural("{count} star", "{count} stars", earned)
    label = tr("Your journey. {next}. {stars}.", next=title, stars=stars)
    joined = [prime for prime in standing.awake_primes if prime != chapter.prime]
    inner = _tinted(page, rect, Button(JOURNEY_CARD, label, action), GREEN)
    side = min(inner.h + 6, inner.w * 0.32)
    picture, words = inner.cut_right(side, GAP)
    page.add(character(chapter.prime, picture.inset(0, -3), mood))
    if joined and words.w > 420 and side > 120:
        friends, words = words.cut_right(side * 0.8)
        places = friends.cut_bottom(side * 0.46)[0].moved(18, 4).split(2, gap=-12)
        page.add(
            *(character(*each, mood) for each in zip(joined[::-1], places[::-1], strict=False))
        )
    height = 52 if inner.h > 130 else 28
    strip, words = words.cut_bottom(height, 2)
    _draw_lines(page, words, tr("Your journey"), title, PAPER)
    pill, count = strip.cut_left(min(170 if height > 30 else 96, strip.w * 0.58), 10)
    colour = STAR if is_main else PAPER
    page.box(pill, shade(colour), height / 3)
    page.box(pill._replace(h=height - height / 10), colour, height / 3)
    words_on_it = tr("Go on") if earned or joined else tr("Start")
    page.write(words_on_it, pill.inset(4, 2).moved(0, -height / 20), 22 if height > 30 else 15, INK)
    icon, number = count.cut_left(height * 0.75, 4)
    page.icon("star", icon, height * 0.72, STAR)
    page.write(str(earned), number, 28 if height > 30 else 17, PAPER, LEFT)


def draw_challenge_card(
    page: Page,
    rect: Rect,
    week: dict[date, int],
    today: date,
    leader: Placing | None,
    action: Action,
) -> None:
    """Draw today's challenge, and a calendar in which each day that was played has a star."""
    total, theme = len(games_with_challenges()), page.theme
    status = tr("Ready to play")
    if leader:
        status = tr("{name} has {score}", name=leader.name, score=format_score(leader.best.score))
    elif week[today]:
        status = tr("{done} of {total} played", done=week[today], total=total)
    label = tr("Today’s challenge. {status}.", status=status)
    if days := [format_weekday(day) for day, count in week.items() if count]:
        label = f"{label} {tr('Played this week: {days}.', days=format_list(days))}"
    face, ink = widgets.pressable(
        page,
        rect,
        Button(CHALLENGES_CARD, label, action),
        theme.panel if theme.scenery == "day" else theme.button,
    )
    inner = _inside(page, face)
    if inner.h < 66 and inner.w > 290:
        calendar, words = inner.cut_right(inner.w * 0.58, GAP)
    else:
        calendar, words = inner.cut_bottom(min(inner.h * 0.38, inner.w / 7), 2)
    _draw_lines(
        page, words.centred(words.w, min(words.h, 76)), tr("Today’s challenge"), status, ink
    )
    for (day, count), cell in zip(week.items(), calendar.split(len(week)), strict=True):
        (x, y), radius = cell.centre, min(cell.w - 3, cell.h, 46) / 2
        page.add(circle(x, y, radius, STAR if count else theme.background))
        if day == today:
            page.add(circle(x, y, radius + 1.5, theme.text, 2.5))
        if count:
            page.icon("star", cell, radius * 1.35, INK)
        else:
            page.add(typeset.line(weekday_letter(day), x, y, max(11, radius * 0.95), theme.muted))


def draw_game_card(
    page: Page,
    rect: Rect,
    presentation: Presentation[Any],
    progress: Progress | None,
    action: Action,
) -> None:
    """Draw a game's card, with the player's progress, or for a newcomer what the game is."""
    game = presentation.spec
    detail = progress.text if progress else translate(game.blurb)
    label = tr("{name}. {detail}", name=game.title, detail=detail)
    inner = _tinted(page, rect, Button(game.id, label, action), presentation.tint)
    large = page.spacious
    if inner.w > inner.h * 1.7 or (inner.h < 150 and inner.w > 170):
        picture, words = inner.cut_left(min(inner.h * 1.15, inner.w * 0.42), 20 if large else 10)
        words = words.centred(words.w, min(words.h, 120))
    else:
        words, picture = inner.cut_bottom(min(inner.h * 0.48, 92 if large else 74), 4)
    presentation.draw_cover(page, picture.inset(0, 2))
    title, under = words.cut_top(min(words.h * 0.44, 40 if large else 28))
    page.write(translate(game.title), title, 34 if large else 22, PAPER, LEFT)
    if progress:
        line, under = under.cut_top(min(under.h * 0.66, 30))
        page.write(detail, line, 21 if large else 16, PAPER, LEFT)
        if progress.part is not None:
            bar = under.centred(under.w, 10 if large else 7)
            widgets.meter(page, bar, progress.part, STAR, shade(presentation.tint))
    else:
        page.write_or_else(detail, "", under, 18 if large else 14, PAPER, LEFT)


def draw_mode_button(page: Page, rect: Rect, mode: Mode, tint: str, action: Action) -> None:
    """Draw the button of one of a game's modes, in that game's colour."""
    title = translate(mode.title)
    inner = _tinted(page, rect, Button(mode.id, title, action), tint)
    page.write(title, inner.inset(-8, 0), 22 if page.spacious else 17, PAPER)
