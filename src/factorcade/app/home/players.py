"""Choosing, adding, renaming, exporting and deleting players."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from factorcade.app.home.backup import BackupLink
from factorcade.app.sender import Sender
from factorcade.core.messages import Message
from factorcade.core.tasks import Tasks
from factorcade.i18n import tr
from factorcade.play.player_choices import AVATARS, avatar_of, choose_avatar
from factorcade.store.formats import EXPORT
from factorcade.store.names import clean_name, file_name, shown_name
from factorcade.store.players import Players
from factorcade.store.preferences import Preferences
from factorcade.ui import widgets
from factorcade.ui.draw.characters import Mood, character
from factorcade.ui.draw.page import GAP, Action
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import confirm, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion


class PlayerTools(NamedTuple):
    """What the list of players leads to, where it is not only asking who is playing."""

    pick_files: Action
    backup: BackupLink


class PlayersScreen(Question[str], form.ScrollingScreen):
    """Asks who is playing. It switches to the chosen player, and answers with their id."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        players: Players,
        sender: Sender,
        tools: PlayerTools | None,
    ) -> None:
        """With `tools`, it also lets players be changed, deleted, imported and backed up."""
        super().__init__(navigator, Message("Who is playing?"), f"player {players.profile.id}")
        self._notices = notices
        self._tasks = tasks
        self._players = players
        self._roster = players.roster
        self._sender = sender
        self._tools = tools
        self._preferences: dict[str, Preferences] = {}
        tasks.queue_store_task(self._read_avatars_and_classes)

    async def _read_avatars_and_classes(self) -> None:
        self._preferences = await self._players.read_preferences()
        if any(player.class_id for player in self._roster.players.values()):
            await self._players.gradebook.load_classes()

    def _avatar_of(self, player_id: str) -> int:
        is_current = player_id == self._players.profile.id
        others = self._preferences.get(player_id, Preferences())
        return avatar_of(player_id, self._players.preferences if is_current else others)

    def fill(self, flow: Flow) -> None:
        """Lay out the players, the buttons, and then any deleted players."""
        classes = self._players.gradebook.classes
        for player_id, player in self._roster.present.items():
            name, chosen = shown_name(player.name), player_id == self._players.profile.id
            button = Button(
                f"player {player_id}",
                name,
                partial(self._choose, player_id),
                selected=chosen,
            )
            label = tr("Rename, export or delete {name}", name=name)
            edit = Button(
                f"edit {player_id}",
                label,
                partial(self._edit, player_id, name),
                "settings",
                "",
            )
            face = partial(character, self._avatar_of(player_id))
            end = form.row(
                flow,
                button,
                classes.get(player.class_id, ""),
                24,
                edit if self._tools else None,
                face,
            )
            if chosen:
                flow.page.icon("tick", end, 22, flow.page.theme.accent)
        buttons = [Button("add", tr("New player"), self._add, "plus")]
        if tools := self._tools:
            buttons.append(Button("import", tr("Import a file"), tools.pick_files))
        flow.buttons(buttons)
        if tools:
            self._fill_avatars(flow)
            tools.backup.fill(flow)
            self._fill_deleted(flow)

    def _fill_avatars(self, flow: Flow) -> None:
        page, profile = flow.page, self._players.profile
        flow.heading(tr("The character of {name}", name=self._players.shown_name))
        cells = flow.cells(len(AVATARS), len(AVATARS) // 2, 92 if page.spacious else 58)
        for prime, cell in zip(AVATARS, cells, strict=True):
            chosen, label = (
                prime == self._avatar_of(profile.id),
                tr("The prime {prime}", prime=prime),
            )
            button = Button(
                f"avatar {prime}", label, partial(choose_avatar, profile, prime), selected=chosen
            )
            face, _ = widgets.pressable(page, cell, button, page.theme.panel)
            page.add(character(prime, face.inset(5), Mood.CHEERING if chosen else Mood.AWAKE))
        flow.take(GAP)

    def _fill_deleted(self, flow: Flow) -> None:
        deleted = {key: player for key, player in self._roster.players.items() if player.deleted}
        if deleted:
            flow.heading(tr("Deleted players"))
        for player_id, player in deleted.items():
            name = shown_name(player.name)
            restore = Button(
                f"restore {player_id}", name, partial(self._players.restore, player_id)
            )
            label = tr("Erase {name} for good", name=name)
            ask = partial(self._erase, player_id, name)
            erase = Button(f"erase {player_id}", label, ask, "bin", "")
            form.row(flow, restore, tr("Choose to bring back"), extra=erase)

    def _choose(self, player_id: str) -> None:
        async def switch() -> None:
            if self in self.navigator.stack and await self._players.choose(player_id):
                self.answer(player_id)

        # The queue makes it wait for whatever is still being saved for the last player.
        self._tasks.queue_store_task(switch)

    def _name_question(
        self,
        title: str,
        name: str,
        accept_label: str,
        read: Callable[[str], str],
        note: str = "",
        extras: Sequence[Button] = (),
    ) -> Question[str]:
        fields = [Field("name", tr("Name"), name)]
        return TextQuestion(
            self.navigator,
            self._notices,
            title,
            fields,
            accept_label,
            read,
            note,
            extras,
            can_paste=False,
        )

    async def _add(self) -> None:
        # A pupil who opens a lesson may type a name that is on the list, and then is that player.
        read = self._roster.check_new_name if self._tools else clean_name
        if name := await self.navigator.ask(
            self._name_question(tr("New player"), "", tr("Add"), read)
        ):
            self._players.add([name])
            await self._players.is_saved()  # Another window may have added that name too.
            self._choose(self._roster.named(name))

    async def _edit(self, player_id: str, name: str) -> None:
        read = partial(self._roster.check_new_name, for_player=player_id)
        note = tr("Export saves all of this player’s games in one file, to import somewhere else.")
        extras = [
            Button("export", tr("Export"), partial(self._export, player_id), "export"),
            Button("delete", tr("Delete"), partial(self._delete, player_id), "bin"),
        ]
        question = self._name_question(name, name, tr("Rename"), read, note, extras)
        new_name = await self.navigator.ask(question)
        if new_name and new_name != name:
            self._players.rename(player_id, new_name)

    async def _export(self, player_id: str) -> None:
        async def export() -> None:
            if player_id not in self._roster.players:
                return
            with showing_errors(self.navigator, tr("The file was not saved")):
                content = await self._players.export(player_id)
                name = file_name(content.player.name, ".json")
                self._tasks.start(self._sender.save_file(name, EXPORT.dump(content)))

        self._tasks.queue_store_task(export)
        await self._tasks.wait_for_store()

    async def _delete(self, player_id: str) -> None:
        self._tasks.queue_store_task(partial(self._players.delete, player_id))
        self.navigator.pop()
        await self._tasks.wait_for_store()
        if await self._players.is_saved():
            self._notices.toast(
                tr("Deleted. You can bring the player back from the end of this list.")
            )

    async def _erase(self, player_id: str, name: str) -> None:
        text = tr("All the games and scores of {name} go, and there is no way back.", name=name)
        if await confirm(self.navigator, tr("Erase for good?"), text, tr("Keep"), tr("Erase")):
            self._players.erase(player_id)
