"""Showing a lesson's result code to the teacher."""

from functools import partial

from factorcade.app.sender import Sender
from factorcade.app.share import draw_code, draw_qr
from factorcade.core.messages import Message
from factorcade.i18n import tr
from factorcade.learn.mastery import Mastery
from factorcade.learn.mastery_text import describe_mastery
from factorcade.learn.result_codes import LessonResult, describe_lesson_result, write_code
from factorcade.ui.draw.shapes import CENTRE
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import Flow


class HandInScreen(form.ScrollingScreen):
    """A result code, large and as a QR code, with what it says."""

    def __init__(
        self,
        navigator: Navigator,
        sender: Sender,
        player_name: str,
        result: LessonResult,
        mastery: Mastery,
    ) -> None:
        super().__init__(navigator, Message("Hand in"), "back")
        self._sender = sender
        self._player_name = player_name
        self._result = result
        self._mastery = mastery
        self.code = write_code(result)

    def fill(self, flow: Flow) -> None:
        """Lay out the name, the code and a button that copies it."""
        flow.paragraph(self._player_name, flow.page.theme.text, CENTRE)
        draw_code(flow, self.code)
        draw_qr(flow, self.code)
        verdict = describe_mastery(self._mastery, self._result.weak)
        told = f"{describe_lesson_result(self._result)} {verdict}"
        flow.paragraph(f"{tr('Show this code to your teacher.')}\n{told}", align=CENTRE)
        flow.buttons([Button("copy", tr("Copy the code"), partial(self._sender.copy, self.code))])
