"""Showing a hand-in to the teacher: as a QR code, as a link, and as short codes."""

from functools import partial

from factorcade.app.sender import Sender
from factorcade.app.share import draw_qr
from factorcade.core.messages import Message
from factorcade.i18n import tr
from factorcade.learn import course
from factorcade.learn.assignments import assignment_title, describe_result, item_title
from factorcade.learn.hand_in import HandIn, make_hand_in
from factorcade.learn.hand_in_links import write_hand_in
from factorcade.learn.mastery_text import describe_mastery
from factorcade.learn.result_codes import LessonResult, write_code
from factorcade.learn.share_links import whole_link
from factorcade.store.gradebook_formats import ClassAssignment, Item
from factorcade.store.names import is_numbered_player, shown_name
from factorcade.store.players import Players
from factorcade.ui.draw.shapes import CENTRE, LEFT, RIGHT
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class HandInScreen(form.ScrollingScreen):
    """The current player's results for an assignment, or else for their latest lessons."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        players: Players,
        sender: Sender,
        own_address: str,
        assignment: ClassAssignment | None,
    ) -> None:
        """`own_address` is that of the page in a browser, and empty on the desktop."""
        super().__init__(navigator, Message("Hand in"), "back")
        self._players = players
        self._sender = sender
        self._site = own_address or players.preferences.address
        self._assignment = assignment
        self._notices = notices
        self._player_id = players.lasting_id()
        self._made: tuple[object, HandIn] | None = None

    def _hand_in(self) -> HandIn:
        profile, name = self._players.profile, self._players.name
        now = name, profile.games_revision
        if self._made is None or self._made[0] != now:
            games = profile.index.games.values()
            self._made = now, make_hand_in(self._player_id, name, games, self._assignment)
        return self._made[1]

    def fill(self, flow: Flow) -> None:
        """Lay out the name, the QR code, the button that copies the link, and the results."""
        if not self._players.profile.history.complete:
            flow.paragraph(tr("Reading the games…"))
            return
        hand_in = self._hand_in()
        link = whole_link(write_hand_in(hand_in), self._site)
        title = (
            assignment_title(self._assignment) if self._assignment else tr("Your latest lessons")
        )
        flow.paragraph(
            tr("{name}: {value}", name=shown_name(hand_in.name), value=title),
            flow.page.theme.text,
            CENTRE,
        )
        draw_qr(flow, link)
        flow.paragraph(tr("Show this to your teacher, or send them the link."), align=CENTRE)
        buttons = [Button("copy", tr("Copy link"), partial(self._sender.copy, link))]
        if is_numbered_player(hand_in.name):
            buttons.insert(0, Button("name", tr("Type your name"), self._ask_name, primary=True))
        flow.buttons(buttons)
        self._fill_results(flow, hand_in)

    async def _ask_name(self) -> None:
        players, title = self._players, tr("Type your name")
        read = partial(players.roster.check_new_name, for_player=players.profile.id)
        fields = [Field("name", tr("Name"))]
        question = TextQuestion(
            self.navigator, self._notices, title, fields, tr("OK"), read, can_paste=False
        )
        if name := await self.navigator.ask(question):
            players.rename(players.profile.id, name)

    def _fill_results(self, flow: Flow, hand_in: HandIn) -> None:
        page, found = flow.page, hand_in.mastery
        flow.heading(tr("What it says"))
        items = {item.id: item for item in self._assignment.items} if self._assignment else {}
        results = {result.item: result for result in hand_in.results}
        for item_id in items or results:
            result, number = results.get(item_id), course.lesson_number(item_id)
            title = item_title(items.get(item_id) or Item(item_id))
            said = tr("{name}: {value}", name=title, value=describe_result(result))
            corner, words = flow.take(52, 2).cut_right(min(170, flow.w * 0.4), 8)
            page.label(said, words, 16, align=LEFT)
            if result and result.tries and number is not None:
                code = write_code(LessonResult(number, result.stars, found.weak_primes))
                page.write(code, corner, 24, page.theme.gold, RIGHT)
                page.describe(tr("Code {code}", code=code), corner)
        flow.paragraph(describe_mastery(found, found.weak_primes))
        flow.paragraph(tr("With no camera, your teacher can type a lesson’s short code instead."))
