"""Choosing, adding, renaming, moving and deleting players."""

from collections.abc import Callable
from functools import partial

from factorcade.app import sending, words
from factorcade.app.session import Session
from factorcade.store import transfer
from factorcade.store.formats import EXPORT, Export, Player
from factorcade.ui.draw.page import Action
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog, confirm
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import EntryScreen


def add_players(session: Session, names: list[str]) -> list[str]:
    """Gives their ids."""
    before = set(session.roster.players)
    entries = session.roster.add(names, session.new_id)

    async def store() -> None:
        await session.store.put(entries)

    session.save(store)
    return [player_id for player_id in session.roster.players if player_id not in before]


def import_profile(session: Session, export: Export) -> None:
    async def merge(into: str) -> None:
        player_id, added = await transfer.merge(session.roster, session.store, export, into)
        if player_id == session.profile.id:
            await session.switch_player(player_id)
        session.tell(words.IMPORTED, words.imported(session.roster.players[player_id].name, added))

    def start(into: str) -> None:
        session.save(lambda: session.attempt(merge(into), words.NOT_IMPORTED))

    known, namesake = (
        session.roster.known_as(export.player.known_as),
        session.roster.named(export.player.name),
    )
    if known or not namesake:
        start(known)
        return
    choices = [
        Button("apart", words.SOMEONE_ELSE, partial(start, "")),
        Button("merge", words.SAME_PLAYER, partial(start, namesake)),
    ]
    text = words.NAMESAKE.format(name=export.player.name)
    session.push(Dialog(session, words.SAME_PLAYER_TITLE, text, choices))


class PlayersScreen(form.ScrollingScreen):
    """With `then` it only asks who is playing, and goes on to that."""

    title = words.WHO_IS_PLAYING

    def __init__(
        self, session: Session, then: Action | None = None, pick_files: Action | None = None
    ) -> None:
        super().__init__(session, f"player {session.profile.id}")
        self._session, self._then, self._pick_files = session, then, pick_files

    def fill(self, flow: Flow) -> None:
        session = self._session
        for player_id, player in session.roster.present.items():
            chosen = player_id == session.profile.id
            spec = Button(
                f"player {player_id}",
                player.name,
                partial(self._choose, player_id),
                selected=chosen,
            )
            label, edit = (
                words.CHANGE_PLAYER.format(name=player.name),
                partial(self._edit, player_id),
            )
            extra = Button(f"edit {player_id}", label, edit, "settings", "")
            end = form.row(flow, spec, "", 24, None if self._then else extra)
            if chosen:
                flow.page.icon("tick", end, 22, flow.page.theme.accent)
        specs = [Button("add", words.NEW_PLAYER, self._ask_name, "plus")]
        if self._pick_files:
            specs.append(Button("import", words.IMPORT, self._pick_files))
        flow.buttons(specs)
        deleted = {key: p for key, p in session.roster.players.items() if p.deleted}
        if deleted and not self._then:
            flow.heading(words.DELETED)
            for player_id, player in deleted.items():
                label, erase = (
                    words.ERASE_NAME.format(name=player.name),
                    partial(self._ask_erase, player_id),
                )
                spec = Button(
                    f"restore {player_id}", player.name, partial(self._restore, player_id)
                )
                form.row(
                    flow,
                    spec,
                    words.BRING_BACK,
                    extra=Button(f"erase {player_id}", label, erase, "bin", ""),
                )

    def _choose(self, player_id: str) -> None:
        async def choose() -> None:
            if self in session.stack:
                await session.switch_player(player_id)
                session.home()
                if self._then:
                    self._then()
                await session.roster.remember(player_id)

        session = self._session
        session.save(choose)

    def _ask_name(self) -> None:
        def add(text: str) -> None:
            known = self._then and self._session.roster.named(" ".join(text.split()))
            self._choose(
                known or add_players(self._session, [self._session.roster.free_name(text)])[0]
            )

        field = Field("name", words.NAME)
        self.shell.push(EntryScreen(self._session, words.NEW_PLAYER, [field], words.ADD, add))

    def _change(self, player_id: str, change: Callable[[Player], Player]) -> None:
        self._session.save(partial(self._session.roster.change, player_id, change))

    def _edit(self, player_id: str) -> None:
        def rename(text: str) -> None:
            name = session.roster.free_name(text, player_id)
            self._change(player_id, lambda old: old._replace(name=name))
            session.pop()

        session = self._session
        name = session.roster.players[player_id].name
        extras = [
            Button("export", words.EXPORT, partial(self._export, player_id), "export"),
            Button("delete", words.DELETE, partial(self._delete, player_id), "bin"),
        ]
        field = Field("name", words.NAME, name)
        session.push(
            EntryScreen(session, name, [field], words.RENAME, rename, words.EXPORT_NOTE, extras)
        )

    def _export(self, player_id: str) -> None:
        async def export() -> None:
            profile = session.profile_of(player_id)
            await profile.load()
            content = await transfer.export(session.roster, profile, session.new_id())
            name = transfer.file_name(content.player.name, ".json")
            sending.save_file(session, name, EXPORT.dump(content))

        session = self._session
        session.save(export)

    def _delete(self, player_id: str) -> None:
        async def delete() -> None:
            if player_id == session.profile.id:
                others = [key for key in session.roster.present if key != player_id]
                await session.switch_player(
                    (others or add_players(session, [session.roster.spare_name()]))[0]
                )
            await session.roster.change(player_id, lambda old: old._replace(deleted=True))

        session = self._session
        session.save(delete)
        session.pop()
        session.toast(words.WAY_BACK)

    def _restore(self, player_id: str) -> None:
        name = self._session.roster.spare_name(self._session.roster.players[player_id].name)
        self._change(player_id, lambda old: old._replace(name=name, deleted=False))

    def _ask_erase(self, player_id: str) -> None:
        session = self._session
        text = words.ERASE_TEXT.format(name=session.roster.players[player_id].name)
        erase = partial(session.save, partial(session.erase, player_id))
        confirm(session, words.ERASE_TITLE, text, words.KEEP, words.ERASE, erase)
