"""Handing a game out: as a code, a link, a QR code or a file."""

from functools import partial

from factorcade.app import sending, starting, words
from factorcade.app.session import Session
from factorcade.core.setup import CHALLENGE, LESSON, Setup
from factorcade.games.registry import GAMES
from factorcade.learn.addresses import write_address
from factorcade.learn.result_codes import lesson_number
from factorcade.store import limits
from factorcade.store.formats import SHARED_SETUP, SharedSetup
from factorcade.store.transfer import file_name
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.widgets import Button, form, qr
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import EntryScreen


def draw_code(flow: Flow, code: str) -> None:
    rect = flow.take(60)
    flow.page.write(code, rect, 46, flow.page.theme.gold)
    flow.page.describe(words.CODE_IS.format(code=code), rect)


def draw_qr(flow: Flow, text: str) -> None:
    # On a large screen it may be projected for a whole class to scan.
    side = min(
        flow.w,
        flow.page.area.h - (70 if len(text) > 60 else 160),
        440 if len(text) > 60 or flow.page.spacious else 220,
    )
    qr.draw_qr(flow.page, flow.take(side, 10), text, words.QR_CODE)


class ShareScreen(form.ScrollingScreen):
    title = words.SHARE

    def __init__(self, session: Session, setup: Setup) -> None:
        super().__init__(session, "play")
        self._session, self._setup = session, setup
        self._name = words.setup_name(
            setup, GAMES[setup.game].start(setup._replace(assignment=None)).result
        )

    def fill(self, flow: Flow) -> None:
        session, setup = self._session, self._setup
        site = session.launch.address or session.preferences.address
        link = write_address(setup, site)
        flow.paragraph(self._name, flow.page.theme.text, CENTRE)
        if setup.assignment and setup.kind == CHALLENGE:
            draw_code(flow, setup.assignment.id)
        file = file_name(
            setup.assignment.title or setup.assignment.id if setup.assignment else setup.game,
            ".json",
        )
        specs = [
            Button("play", words.PLAY, partial(starting.start, session, setup), primary=True),
            Button("copy", words.COPY_LINK, partial(sending.copy, session, link)),
            Button(
                "file",
                words.SAVE_FILE,
                lambda: sending.save_file(session, file, SHARED_SETUP.dump(SharedSetup(setup))),
            ),
        ]
        flow.buttons(specs, 100)
        if len(link) <= qr.LONGEST:
            draw_qr(flow, link)
        else:
            flow.paragraph(words.TOO_LONG_FOR_QR)
        if setup.assignment and setup.kind == LESSON:
            flow.paragraph(words.LESSON_NUMBER.format(number=lesson_number(setup.assignment)))
        if not session.launch.address:
            flow.paragraph(words.SITE_IS.format(site=site) if site else words.NO_SITE)
            flow.buttons([Button("site", words.SET_SITE, self._ask_site)])

    def _ask_site(self) -> None:
        def accept(text: str) -> None:
            limits.check_text(text, limits.TEXT)
            self.shell.change_preferences(lambda old: old._replace(address=text.strip()))
            self.shell.pop()

        field = Field("address", words.ADDRESS, self.shell.preferences.address)
        self.shell.push(
            EntryScreen(
                self._session, words.SET_SITE, [field], words.OK, accept, words.ADDRESS_NOTE
            )
        )
