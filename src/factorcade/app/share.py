"""Handing a game or an assignment out: as a code, a link, a QR code or a file."""

from functools import partial
from typing import NamedTuple

from factorcade.app.game_names import name_game
from factorcade.app.sender import Sender
from factorcade.core.match import Record
from factorcade.core.messages import Message
from factorcade.core.requests import File
from factorcade.core.setup import CHALLENGE, Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import tr
from factorcade.learn import course
from factorcade.learn.assignments import assignment_title
from factorcade.learn.ghosts import ghost_of
from factorcade.learn.share_links import whole_link, write_share_link
from factorcade.store import limits
from factorcade.store.formats import GHOST, SHARED_SETUP, SharedSetup
from factorcade.store.gradebook_formats import ASSIGNMENT, ClassAssignment
from factorcade.store.links import write_assignment_link, write_ghost_link
from factorcade.store.names import file_name, shown_name
from factorcade.store.profile import Profile
from factorcade.ui.draw.page import Action
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form, qr
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class Handout(NamedTuple):
    """Something to hand out, in each of its forms."""

    name: str
    link: str
    """The part after the #."""
    file: File
    play: Button | None
    code: str = ""


def handout_of_setup(setup: Setup, play: Action) -> Handout:
    """Return the forms of a challenge, a board or a lesson."""
    assignment = setup.assignment
    name = (course.title_of(assignment) or assignment.id) if assignment else setup.game
    return Handout(
        _name_setup(setup),
        write_share_link(setup, "").removeprefix("#"),
        File(file_name(name, ".json"), SHARED_SETUP.dump(SharedSetup(setup))),
        Button("play", tr("Play"), play, primary=True),
        assignment.id if assignment and setup.kind == CHALLENGE else "",
    )


def handout_of_assignment(assignment: ClassAssignment, open_here: Action) -> Handout:
    """Return the forms of a teacher's assignment."""
    return Handout(
        assignment_title(assignment),
        write_assignment_link(assignment),
        File(
            file_name(assignment_title(assignment), ".json"), ASSIGNMENT.dump(assignment.for_pupils)
        ),
        Button("play", tr("Open it here"), open_here),
    )


def handout_of_ghost(record: Record, name: str) -> Handout:
    """Return the forms of a finished challenge, for a friend to race.

    Raises BadInput if it has too many moves for a link.
    """
    ghost = ghost_of(record, name)
    text = tr(
        "{game}. Whoever opens this link gets the same deal, and plays against your game. It has "
        "your name in it: {name}.",
        game=_name_setup(record.setup),
        name=shown_name(name),
    )
    file = File(file_name(f"{ghost.code} {name}", ".json"), GHOST.dump(ghost))
    return Handout(text, write_ghost_link(ghost), file, None)


def _draw_code(flow: Flow, code: str) -> None:
    """Lay out a code in large letters."""
    rect = flow.take(60)
    flow.page.write(code, rect, 46, flow.page.theme.gold)
    flow.page.describe(tr("Code {code}", code=code), rect)


def draw_qr(flow: Flow, text: str) -> None:
    """Lay out a QR code, as large as its text needs and the screen allows."""
    # On a large screen it may be projected for a whole class to scan.
    side = min(
        flow.w,
        flow.page.area.h - (70 if len(text) > 60 else 160),
        440 if len(text) > 60 or flow.page.spacious else 220,
    )
    qr.draw_qr(flow.page, flow.take(side, 10), text, tr("QR code"))


class ShareScreen(form.ScrollingScreen):
    """Shows a link and QR code, and lets it be copied, saved or played."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        profile: Profile,
        sender: Sender,
        own_address: str,
        handout: Handout,
    ) -> None:
        """`own_address` is that of the page in a browser, and empty on the desktop."""
        focus = "play" if handout.play and handout.play.primary else "copy"
        super().__init__(navigator, Message("Share"), focus)
        self._notices = notices
        self._profile = profile
        self._sender = sender
        self._own_address = own_address
        self._handout = handout

    def fill(self, flow: Flow) -> None:
        """Lay out the name, any code, the buttons and the QR code."""
        handout = self._handout
        site = self._own_address or self._profile.preferences.address
        link = whole_link(handout.link, site)
        flow.paragraph(handout.name, flow.page.theme.text, CENTRE)
        if handout.code:
            _draw_code(flow, handout.code)
        buttons = [
            Button(
                "copy", tr("Copy link"), partial(self._sender.copy, link), primary=not handout.play
            ),
            Button("file", tr("Save file"), partial(self._sender.save_file, *handout.file)),
        ]
        flow.buttons([handout.play, *buttons] if handout.play else buttons, 100)
        if len(link) <= qr.LONGEST:
            draw_qr(flow, link)
        else:
            flow.paragraph(tr("This link is too long for a QR code. Copy it, or save the file."))
        if not self._own_address:
            flow.paragraph(_describe_site(site))
            flow.buttons([Button("site", tr("Web address"), self._ask_site)])

    async def _ask_site(self) -> None:
        fields = [
            Field("address", tr("Address of the web version"), self._profile.preferences.address)
        ]
        note = tr("The command “factorcade web --lan” shows one, or use your school’s copy.")
        question = TextQuestion(
            self.navigator, self._notices, tr("Web address"), fields, tr("OK"), _read_site, note
        )
        if (site := await self.navigator.ask(question)) is not None:
            self._profile.change_preferences(lambda old: old._replace(address=site))


def _read_site(text: str) -> str:
    limits.check_text(text, limits.ADDRESS)
    return text.strip()


def _describe_site(site: str) -> str:
    if site:
        return tr("Links lead to {site}", site=site)
    return tr(
        "This link opens under Challenges, Enter a code. For a link that opens in a browser, "
        "say where your web version is."
    )


def _name_setup(setup: Setup) -> str:
    """Name a game by its lesson or its settings, and its goal. A challenge's code shows apart."""
    spec = GAMES[setup.game]
    table = "" if setup.drill else spec.start(setup._replace(assignment=None)).result.table
    name, goal = name_game(setup.game, setup.assignment, table), spec.describe_goal(setup)
    return tr("{name}. {detail}", name=name, detail=goal) if goal else name
