"""Saving and restoring a backup of all players, and keeping a browser from deleting them."""

from contextlib import suppress
from typing import NamedTuple

from factorcade.app.sender import Sender
from factorcade.core.clock import WallClock
from factorcade.core.messages import Message
from factorcade.core.requests import CheckStorage, Install, StorageRisk
from factorcade.core.tasks import Refused, Tasks
from factorcade.i18n import tr, tr_plural
from factorcade.store.players import Players
from factorcade.ui.draw.page import Action
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import showing_errors
from factorcade.ui.widgets.flow import Flow


class Storage:
    """How safe the store is, as the host last said."""

    def __init__(self) -> None:
        self.risk: StorageRisk | None = None
        """None on the desktop, where nothing deletes files by itself."""

    async def check(self, ask_for_lasting: bool = False) -> None:
        """Ask the host again."""
        with suppress(Refused):
            self.risk = await CheckStorage(ask_for_lasting)

    @property
    def warning(self) -> str:
        """One sentence on how the browser may delete the store, or an empty string."""
        if self.risk and self.risk.deletes_unused:
            return tr("This browser may delete all players after 7 days without a visit.")
        if self.risk and not self.risk.is_lasting:
            return tr("This browser may delete all players when the device is short of space.")
        return ""


class BackupLink(NamedTuple):
    """The way to the backup from another screen."""

    storage: Storage
    open_screen: Action

    def fill(self, flow: Flow) -> None:
        """Lay out a row that leads there, with any warning that an adult should see."""
        detail = self.storage.warning or tr("All players in one file")
        form.row(flow, Button("backup", tr("Backup"), self.open_screen), detail)


class BackupScreen(form.ScrollingScreen):
    """Buttons to save and restore a backup, and in a browser, advice on keeping the data."""

    def __init__(
        self,
        navigator: Navigator,
        tasks: Tasks,
        players: Players,
        storage: Storage,
        clock: WallClock,
        sender: Sender,
        pick_files: Action,
    ) -> None:
        super().__init__(navigator, Message("Backup"), "save")
        self._tasks = tasks
        self._players = players
        self._storage = storage
        self._clock = clock
        self._sender = sender
        self._pick_files = pick_files
        self._is_working = self._has_asked = False
        tasks.start(storage.check())

    def fill(self, flow: Flow) -> None:
        """Lay out the buttons and the advice."""
        flow.paragraph(
            tr_plural(
                "A backup is one file with the {count:,} player on this device: all their games "
                "and settings, and any classes and results.",
                "A backup is one file with the {count:,} players on this device: all their games "
                "and settings, and any classes and results.",
                len(self._players.roster.players),
            ),
            flow.page.theme.text,
        )
        label = tr("Packing…") if self._is_working else tr("Save a backup")
        save = Button(
            "save", label, self._save, "export", primary=True, enabled=not self._is_working
        )
        flow.buttons([save, Button("restore", tr("Restore a backup"), self._pick_files)])
        flow.paragraph(
            tr("Restoring adds what the file holds, here or on another device. It deletes nothing.")
        )
        if risk := self._storage.risk:
            self._fill_advice(flow, risk)

    def _fill_advice(self, flow: Flow, risk: StorageRisk) -> None:
        flow.heading(tr("In this browser"))
        form.problem(flow, self._storage.warning)
        if risk.deletes_unused:
            flow.paragraph(
                tr(
                    "To prevent that on an iPad or iPhone, choose Share and then Add to Home "
                    "Screen. That app starts empty, so save a backup here and restore it there."
                )
            )
        elif risk.is_lasting:
            flow.paragraph(tr("The players stay until somebody clears this browser’s data."))
        if self._has_asked and not risk.is_lasting:
            flow.paragraph(tr("The browser has not agreed. Save a backup now and then."))
        buttons = []
        if not risk.is_lasting:
            buttons.append(Button("lasting", tr("Ask it to keep them"), self._ask_for_lasting))
        if risk.can_install:
            buttons.append(Button("install", tr("Install as an app"), self._install))
        if buttons:
            flow.buttons(buttons)

    def _save(self) -> None:
        async def pack() -> None:
            try:
                with showing_errors(self.navigator, tr("The file was not saved")):
                    data = await self._players.make_backup()
                    name = f"factorcade-backup-{self._clock.today}.zip"
                    self._tasks.start(self._sender.save_file(name, data))
            finally:
                self._is_working = False

        self._is_working = True
        self._tasks.queue_store_task(pack)

    async def _ask_for_lasting(self) -> None:
        await self._storage.check(ask_for_lasting=True)
        self._has_asked = True

    async def _install(self) -> None:
        with showing_errors(self.navigator, tr("It could not be installed")):
            await Install()
        await self._storage.check()
