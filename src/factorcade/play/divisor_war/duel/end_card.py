"""The card at the end of a duel."""

from collections.abc import Callable
from functools import partial

from factorcade.core.setup import Setup
from factorcade.games.divisor_war.duel.computer import OPPONENTS
from factorcade.games.divisor_war.rules.duel.state import COMPUTERS, GAME_ID, Duel
from factorcade.i18n import tr
from factorcade.learn.trends import Trends
from factorcade.play.controller import Controller
from factorcade.play.divisor_war.duel.choices import WinsAndLosses, duel_setup, scores_of
from factorcade.play.divisor_war.duel.side import Contestant
from factorcade.play.end_card import EndCard
from factorcade.play.services import PlayServices
from factorcade.play.trend_tiles import TILE_HEIGHT, draw_trends
from factorcade.ui.audio.sound import FANFARE, SIGH
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Figure

_FACES_HEIGHT = 76


class DuelCard(EndCard):
    """Says who won and how the two stand, with the figures of each person who played."""

    def __init__(
        self,
        services: PlayServices,
        controller: Controller[Duel],
        contestants: tuple[Contestant, Contestant],
        trends: list[Trends],
        restart: Callable[[Setup], None],
    ) -> None:
        """`trends` has those of the first side, and if a person played it, of the second."""
        duel = controller.match.state
        self._services, self._contestants, self._trends = services, contestants, trends
        self._winner = duel.winner
        self._score = scores_of(controller.profile).get((duel.rival, duel.partner), WinsAndLosses())
        title, text = tr("A draw"), ""
        if duel.winner is not None:
            title = tr("{name} wins!", name=contestants[duel.winner].name)
        rematch = duel.setup._replace(seed=services.ids.new_seed())
        choices = [
            Button("again", tr("Play again"), partial(restart, rematch)),
            Button("duels", tr("Other duels"), self._show_chooser),
        ]
        if duel.winner == 0 and duel.rival in COMPUTERS[:-1]:
            prime = COMPUTERS[COMPUTERS.index(duel.rival) + 1]
            name, description, _ = OPPONENTS[prime]
            text = tr("Next is {name}: {description}", name=name, description=description)
            play = partial(restart, duel_setup(services.players, prime, rematch.seed))
            choices.insert(0, Button("next", tr("Play against {rival}", rival=name), play))
        elif duel.winner == 0 and duel.rival == COMPUTERS[-1]:
            text = tr("You have beaten all the primes!")
        replay = Button("replay", tr("Replay"), partial(services.routes.watch, controller.match))
        figure = Figure(self._draw_figure, _FACES_HEIGHT + len(trends) * (TILE_HEIGHT + GAP))
        super().__init__(services.navigator, title, text, choices, figure, [replay])
        is_a_persons_win = duel.winner is not None and duel.winner < len(trends)
        services.speaker.play(FANFARE if is_a_persons_win else SIGH)

    def _show_chooser(self) -> None:
        self.navigator.home()
        self._services.routes.open_game(GAME_ID)

    def _draw_figure(self, page: Page, rect: Rect) -> None:
        top, rest = rect.cut_top(_FACES_HEIGHT)
        first, middle, second = top.centred(min(top.w, 330), top.h - 8).split(3)
        for place, cell in enumerate((first, second)):
            mood = Mood.CHEERING if place == self._winner else Mood.SULKING
            page.add(character(self._contestants[place].prime, cell, mood))
        won, lost = self._score
        page.write(tr("{won} – {lost}", won=won, lost=lost), middle, 40, page.theme.gold)
        names = {"first": self._contestants[0].name, "second": self._contestants[1].name}
        page.describe(
            tr("Duels won: {first} {won}, {second} {lost}.", won=won, lost=lost, **names), middle
        )
        for who, trends in zip(self._contestants, self._trends, strict=False):
            row, rest = rest.cut_top(TILE_HEIGHT, GAP)
            if len(self._trends) > 1:
                face, row = row.cut_left(48 if row.w > 400 else 30, 4)
                page.add(character(who.prime, face))
                page.describe(who.name, face)
            draw_trends(page, row, trends, page.theme.background)
