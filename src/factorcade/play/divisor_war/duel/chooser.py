"""Choosing a duel: against which of the computer's primes, or against whom."""

from functools import partial

from factorcade.games.divisor_war.duel.computer import OPPONENTS
from factorcade.games.divisor_war.duel.spec import SPEC
from factorcade.games.divisor_war.rules.duel.state import COMPUTERS, PERSON, Duel
from factorcade.i18n import tr, translate
from factorcade.play.divisor_war.duel import choices
from factorcade.play.divisor_war.duel.choices import GUEST, WinsAndLosses
from factorcade.play.help import help_button, open_help
from factorcade.play.presentation import Presentation
from factorcade.play.services import PlayServices
from factorcade.store.names import shown_name
from factorcade.store.place import Memory, recalled
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Page
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.draw.theme import STAR
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import ROW, Flow

_COMPUTER, _TWO = _TABS = ("computer", "two")


class DuelChooser(form.ScrollingScreen):
    """A tab with the six opponents, who wake one after another, and a tab for two people."""

    def __init__(self, services: PlayServices, presentation: Presentation[Duel]) -> None:
        super().__init__(services.navigator, SPEC.title, "start")
        self._services, self._presentation = services, presentation
        self._players, self._profile = services.players, services.players.profile
        self.tint = presentation.tint
        self._tab = _COMPUTER
        self._picked = 0
        """The opponent that was pressed, or 0 for the next one to beat."""
        self._scores: dict[tuple[int, str], WinsAndLosses] = {}
        self._read_at: object = None
        self._is_touched = False

    def memory(self) -> Memory:
        """Return the chosen tab and opponent."""
        return {"tab": self._tab, "picked": self._picked}

    def recall(self, memory: Memory) -> None:
        """Choose them again."""
        self._tab = recalled(memory, "tab", _TABS, self._tab)
        self._picked = recalled(memory, "picked", COMPUTERS, 0)

    def corner_buttons(self) -> list[Button]:
        """Return the button for the help."""
        presentation, preferences = self._presentation, self._profile.preferences
        return [help_button(partial(open_help, self.navigator, presentation, preferences))]

    def main_button(self) -> Button:
        """Return the button that starts the duel."""
        label = tr("Start")
        if self._tab == _COMPUTER:
            label = tr("Play against {rival}", rival=OPPONENTS[self._opponent].name)
        return Button("start", label, self._start, primary=True)

    @property
    def _furthest(self) -> int:
        """The last opponent who is awake."""
        if self._read_at != self._profile.games_revision:
            self._read_at, self._scores = (
                self._profile.games_revision,
                choices.scores_of(self._profile),
            )
        return choices.next_computer(self._scores) or COMPUTERS[-1]

    @property
    def _opponent(self) -> int:
        return min(self._picked or self._furthest, self._furthest)

    def _show_tab(self, tab: str) -> None:
        """Two who have not chosen yet sit face to face if this is a touch screen."""
        self._tab = tab
        if tab == _TWO:
            facing = choices.sits_face_to_face(self._profile, otherwise=self._is_touched)
            choices.choose(self._profile, "facing", int(facing))

    def _start(self) -> None:
        rival = self._opponent if self._tab == _COMPUTER else PERSON
        self._picked = 0
        self._services.routes.play(
            choices.duel_setup(self._players, rival, self._services.ids.new_seed())
        )

    def fill(self, flow: Flow) -> None:
        """Lay out the tabs, and what the chosen one offers."""
        self._is_touched = flow.page.surface.device == "touch"
        tabs = {_COMPUTER: tr("Against the primes"), _TWO: tr("Two players")}
        form.choice(flow, "tab", tabs, self._tab, self._show_tab)
        if self._tab == _COMPUTER:
            self._fill_opponents(flow)
        else:
            self._fill_two(flow)

    def _fill_opponents(self, flow: Flow) -> None:
        page = flow.page
        columns = len(COMPUTERS) if page.wide and not page.spacious else len(COMPUTERS) // 2
        cells = flow.cells(len(COMPUTERS), columns, 170 if page.spacious else 100)
        for prime, cell in zip(COMPUTERS, cells, strict=True):
            self._draw_opponent(page, cell, prime)
        opponent, score = OPPONENTS[self._opponent], self._scores.get((self._opponent, GUEST))
        text = tr("{name}: {value}", name=opponent.name, value=opponent.description)
        flow.paragraph(f"{text} {_describe(score)}".strip(), page.theme.gold, CENTRE)
        flow.heading(self._players.shown_name)
        self._fill_settings(flow, "")

    def _draw_opponent(self, page: Page, rect: Rect, prime: int) -> None:
        name, is_awake = translate(OPPONENTS[prime].name), prime <= self._furthest
        is_beaten = self._scores.get((prime, GUEST), WinsAndLosses()).won > 0
        wake_up = tr("Beat {rival} first.", rival=OPPONENTS[self._furthest].name)
        detail = tr("Beaten.") if is_beaten else "" if is_awake else wake_up
        button = Button(
            f"rival {prime}",
            tr("{name}. {detail}", name=name, detail=detail) if detail else name,
            partial(setattr, self, "_picked", prime),
            enabled=is_awake,
            selected=prime == self._opponent,
            explain=partial(self._services.notices.toast, wake_up),
        )
        face, ink = widgets.pressable(page, rect, button, page.theme.panel)
        words, picture = face.inset(GAP).cut_bottom(28 if page.spacious else 20, 2)
        mood = Mood.SULKING if is_beaten else Mood.AWAKE if is_awake else Mood.ASLEEP
        page.add(character(prime, picture, mood))
        page.write(name, words, 20 if page.spacious else 15, ink)
        corner = face.inset(GAP).cut_top(24)[0].cut_right(24)[0]
        if is_beaten:
            page.icon("star", corner, 24, STAR)
            page.icon("hollow star", corner, 24, page.theme.gold)
        elif not is_awake:
            page.icon("lock", corner, 20, ink)

    def _fill_two(self, flow: Flow) -> None:
        players, partner = self._players, choices.chosen_partner(self._players)
        flow.paragraph(tr("Each picks their own numbers. Attacks are scaled to keep it even."))
        flow.heading(players.shown_name)
        self._fill_settings(flow, "")
        flow.heading(self._name_of(partner))
        if len(partners := choices.partners_of(players)) > 1:
            choose = partial(choices.choose, self._profile, "partner")
            form.stepper(
                flow, "partner", tr("Second player"), partners, partner, choose, self._name_of
            )
        self._fill_settings(flow, "rival_")
        facing = choices.sits_face_to_face(self._profile)
        form.switch(
            flow,
            "facing",
            tr("Face to face"),
            tr("For a tablet that lies between you. The far half is upside down."),
            facing,
            partial(choices.choose, self._profile, "facing", int(not facing)),
        )

    def _name_of(self, partner: str) -> str:
        return shown_name(self._players.roster.players[partner].name) if partner else tr("Guest")

    def _fill_settings(self, flow: Flow, prefix: str) -> None:
        """Lay out one side's range and speed in a row."""
        for option, cell in zip(SPEC.options, flow.cells(2, 2, ROW + 4), strict=True):
            name = prefix + option.name
            form.stepper(
                Flow(flow.page, cell),
                name,
                translate(option.label),
                option.values,
                choices.chosen(self._profile, name),
                partial(choices.choose, self._profile, name),
                option.describe,
            )


def _describe(score: WinsAndLosses | None) -> str:
    return tr("Won: {won}. Lost: {lost}.", won=score.won, lost=score.lost) if score else ""
