"""What the app does while something is not saved: it says so, and keeps it for the next start."""

from collections.abc import Callable

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.core.ids import IdSource
from factorcade.core.tasks import Refused
from factorcade.i18n import tr
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import UNSAVED, Unsaved
from factorcade.store.players import Players
from factorcade.store.rescue import merge_unsaved
from factorcade.ui.banner import Banner
from factorcade.ui.draw.page import Action
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.view import Effect, KeepUnsaved
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog, confirm


def describe_unsaved(reason: str) -> str:
    """Tell why the latest changes are not saved, and what happens next."""
    return tr(
        "The latest changes are not saved yet: {reason}. Factorcade keeps trying while it is "
        "open, and you can play on.",
        reason=reason,
    )


class SaveMonitor:
    """Watches the queue of writes, on behalf of the player."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        players: Players,
        store: DocumentStore,
        emit: Callable[[Effect], None],
        ids: IdSource,
        open_backup: Action,
    ) -> None:
        self._navigator = navigator
        self._notices = notices
        self._players = players
        self._writes = players.writes
        self._store = store
        self._emit = emit
        self._ids = ids
        self._open_backup = open_backup
        self._kept_as = ""
        """The name under which the host keeps this window's unsaved changes, while it does."""
        self._failures = 0
        self._shown_problem = ""
        self._card: Dialog | None = None
        self.is_asking_to_close = False

    # Keeping what is unsaved

    async def merge_left_over(self, name: str, text: str) -> None:
        """Store what an earlier window left unsaved. If that fails too, it is tried again later."""

        async def merge() -> None:
            await merge_unsaved(self._store, unsaved)
            self._emit(KeepUnsaved(name, None))

        async def merge_and_show() -> None:
            await merge()
            self._players.refresh_soon()

        try:
            unsaved = UNSAVED.load(text.encode())
            await merge()
        except NewerVersion:
            pass  # It is left for that version.
        except BadInput:
            self._emit(KeepUnsaved(name, None))
        except Refused:
            self._writes.add(merge_and_show)

    def keep_unsaved(self) -> None:
        """Hand whatever is not saved yet to the host, in case the page is about to close."""
        if not self._writes.is_empty and (unsaved := self._players.unsaved) != Unsaved():
            self._kept_as = self._kept_as or self._ids.new_id()
            self._emit(KeepUnsaved(self._kept_as, UNSAVED.dump(unsaved).decode()))

    def follow(self) -> None:
        """Look at how the writes have gone since the last frame."""
        writes = self._writes
        if writes.failures != self._failures:
            self._failures = writes.failures
            self.keep_unsaved()
        if self._kept_as and writes.is_empty:
            self._emit(KeepUnsaved(self._kept_as, None))
            self._kept_as = ""
        if writes.problem != self._shown_problem:
            self._shown_problem = writes.problem
            self._tell(writes.problem)

    # Telling the player

    def _tell(self, problem: str) -> None:
        if problem:
            self._notices.announce(describe_unsaved(problem), warning=True)
            return
        if self._card:
            self._navigator.dismiss(self._card)
        self._notices.toast(tr("Everything is saved now."))

    @property
    def banner(self) -> Banner | None:
        """From a failed write until one succeeds. It leads to the reason and to a backup."""
        if not self._shown_problem:
            return None
        return Banner("not saved", tr("Not saved yet. Press for help."), self._explain)

    def _explain(self) -> None:
        if self._card in self._navigator.stack:
            return
        advice = tr(
            "If that does not help, save a backup somewhere else. It holds these changes too."
        )
        choices = [
            Button("retry", tr("Try again"), self._writes.try_now),
            Button("backup", tr("Backup"), self._open_backup),
            Button("ok", tr("OK")),
        ]
        text = f"{describe_unsaved(self._writes.problem)} {advice}"
        self._card = Dialog(self._navigator, tr("Not saved yet"), text, choices)
        self._navigator.push(self._card)

    async def confirm_closing(self) -> bool:
        """Ask whether to close the window although something is not saved."""
        text = tr(
            "The latest changes could not be saved: {reason}. If you close now, they are lost.",
            reason=self._writes.problem,
        )
        self.is_asking_to_close = True
        title, no, yes = tr("Not saved yet"), tr("Keep open"), tr("Close anyway")
        closes = await confirm(self._navigator, title, text, no, yes)
        self.is_asking_to_close = False
        return closes
