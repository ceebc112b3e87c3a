"""The players on this device in one score table, as a list."""

from collections.abc import Sequence

from factorcade.i18n import format_score, tr
from factorcade.play.player_choices import avatar_of
from factorcade.store.profile import Profile
from factorcade.store.rivals import Placing
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.page import GAP
from factorcade.ui.draw.shapes import LEFT, RIGHT
from factorcade.ui.widgets.flow import Flow


def draw_placings(flow: Flow, placings: Sequence[Placing], current: Profile) -> None:
    """Lay out each player's place, character, name and score. The current player has a frame."""
    page = flow.page
    size = 18 if page.spacious else 16
    for place, name, profile, best in placings:
        row, score = flow.take(40, 2).inset(12, 0), format_score(best.score)
        told = tr("Place {place}: {name}, with {score}.", place=place, name=name, score=score)
        page.describe(told, row)
        if not page.shows(row):
            continue
        page.box(row, page.theme.background)
        if profile is current:
            page.box(row, page.theme.accent, stroke=2)
        number, rest = row.inset(GAP, 3).cut_left(26)
        face, rest = rest.cut_left(34, GAP)
        points, words = rest.cut_right(rest.w * 0.36, GAP)
        mood = Mood.CHEERING if place == 1 else Mood.AWAKE
        page.write(str(place), number, size, page.theme.muted)
        page.add(character(avatar_of(profile.id, profile.preferences), face, mood))
        page.write(name, words, size, align=LEFT)
        page.write(score, points.inset(GAP, 0), size, page.theme.gold, RIGHT)
    flow.take(0)
