"""Handing text and files to the player."""

from factorcade.core.requests import Copy, File, SaveFile
from factorcade.i18n import tr
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets.dialog import showing_errors


class Sender:
    """Copies text and saves files, and tells the player how it went."""

    def __init__(self, navigator: Navigator, notices: Notices) -> None:
        self._navigator = navigator
        self._notices = notices

    async def copy(self, text: str) -> None:
        """Put text on the clipboard."""
        with showing_errors(self._navigator, tr("It could not be copied")):
            await Copy(text)
            self._notices.toast(tr("Copied."))

    async def save_file(self, name: str, data: bytes) -> None:
        """Save a file among the player's downloads."""
        with showing_errors(self._navigator, tr("The file was not saved")):
            place = await SaveFile(File(name, data))
            self._notices.toast(tr("Saved: {place}", place=place) if place else tr("Handed over."))
