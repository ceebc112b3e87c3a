"""Opening what comes from outside: codes, links and files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from factorcade.app.starter import GameStarter
from factorcade.core.errors import BadInput
from factorcade.core.requests import File, PickFiles
from factorcade.core.setup import LESSON, Setup
from factorcade.core.tasks import Task, Tasks, in_slices
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.learn.assignments import check_playable
from factorcade.learn.challenge import read_challenge
from factorcade.learn.ghosts import check_ghost, keep_ghost, run_ghost
from factorcade.learn.hand_in_links import has_hand_in
from factorcade.learn.share_links import read_handed_out
from factorcade.play.player_choices import set_sharing
from factorcade.store.backup import Restored, is_backup, read_backup
from factorcade.store.formats import Export, Ghost, Replay, read_any
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.names import shown_name
from factorcade.store.place import Origin
from factorcade.store.players import Players
from factorcade.store.transfer import Imported
from factorcade.teach.live.codes import JOIN_PREFIX
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.navigator import Navigator
from factorcade.ui.screen import Question
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog, show_message, showing_errors

_GHOST_STEPS_PER_FRAME = 500


def _describe_file_problem(name: str, error: BadInput) -> str:
    """Tell what is wrong with a file."""
    return tr("{name}: {reason}.", name=name, reason=error)


class OpenerRoutes(NamedTuple):
    """The screens that a link or a file can lead to, besides the games."""

    ask_who_plays: Callable[[], Question[str]]
    show_replay: Callable[[Replay], None]
    take_assignment: Callable[[ClassAssignment], None]
    """Gives it to the current player, and shows it."""
    file_links: Callable[[str], None]
    join_class: Callable[[str], None]
    wait_for_language: Callable[[], Task[None]]
    """Waits until the app is in the language of the player who has just been chosen."""


class Opener:
    """Takes the player to whatever a link, a code or a file holds."""

    def __init__(
        self,
        navigator: Navigator,
        tasks: Tasks,
        players: Players,
        speaker: Speaker,
        starter: GameStarter,
        routes: OpenerRoutes,
    ) -> None:
        self._navigator = navigator
        self._tasks = tasks
        self._players = players
        self._speaker = speaker
        self._starter = starter
        self._routes = routes

    def follow_link(self, link: str) -> None:
        """Open the part of a link after its #: a game's id, or whatever has been handed on."""
        if link in GAMES:
            self._navigator.home()
            self._starter.open_game(link)
        elif has_hand_in(link):
            self._routes.file_links(link)
        elif link:
            with showing_errors(self._navigator, tr("This link does not work")):
                if link.startswith(JOIN_PREFIX):
                    self._routes.join_class(link.removeprefix(JOIN_PREFIX))
                else:
                    self.open_handed_out(read_handed_out(link))

    def open_handed_out(self, content: Setup | ClassAssignment | Ghost) -> None:
        """Start a game that someone handed out, or show an assignment."""
        self._navigator.home()
        if isinstance(content, Ghost):
            self._tasks.start(self._race(content))
        elif isinstance(content, ClassAssignment):
            take = partial(self._routes.take_assignment, content)
            self._tasks.start(self._open_for_a_pupil(Origin(assignment=content), take))
        elif content.kind == LESSON:
            play = partial(self._starter.play_handed_out, content)
            self._tasks.start(self._open_for_a_pupil(Origin(lesson=content), play))
        else:
            self._starter.play_handed_out(content)

    async def _race(self, ghost: Ghost) -> None:
        """Work out what a friend's game scores, and start its challenge against it."""
        profile, screen = self._players.profile, self._navigator.top
        with showing_errors(self._navigator, tr("This link does not work")):
            run = await in_slices(run_ghost(ghost), _GHOST_STEPS_PER_FRAME)
            keep_ghost(profile, ghost)
            if profile is not self._players.profile or screen is not self._navigator.top:
                return  # It waits among the challenges.
            self._starter.play_handed_out(read_challenge(ghost.code))
            title = tr("{name} scored {score}", name=run.name, score=format_score(run.result.score))
            text = tr("You get the same deal. Can you do better?")
            self._navigator.push(Dialog(self._navigator, title, text, [Button("race", tr("Play"))]))

    async def _open_for_a_pupil(self, origin: Origin, go_on: Callable[[], None]) -> None:
        self._speaker.mute_for_now()  # A whole class opens the same link at the same moment.
        question = self._routes.ask_who_plays()
        question.origin = origin
        question.show_in(origin.assignment.language if origin.assignment else "")
        if await self._navigator.ask(question):
            profile = self._players.profile
            set_sharing(profile, True)  # This player has a teacher to hand in to.
            if origin.lesson:  # Its opening card is translated only once, as it is made.
                await self._routes.wait_for_language()
            if profile is self._players.profile:
                go_on()

    def open_files(self, files: Sequence[File]) -> None:
        """Restore each backup, import each profile, show each replay and start each setup."""
        for file in files:
            if is_backup(file.data):
                self._tasks.start(self._restore(file))
                continue
            with self._naming_problems(file):
                content = read_any(file.data)
                if isinstance(content, Export):
                    self._tasks.start(self._import_profile(content))
                elif isinstance(content, Replay):
                    self._routes.show_replay(content)
                elif isinstance(content, ClassAssignment):
                    self.open_handed_out(check_playable(content))
                elif isinstance(content, Ghost):
                    self.open_handed_out(check_ghost(content))
                else:
                    self.open_handed_out(content.setup)

    @contextmanager
    def _naming_problems(self, file: File) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            problem = _describe_file_problem(file.name, error)
            show_message(self._navigator, tr("It cannot be opened"), problem)

    async def pick_files(self) -> None:
        """Let the player choose files, and open them."""
        with showing_errors(self._navigator, tr("It cannot be opened")):
            self.open_files(await PickFiles(many=True))

    async def _import_profile(self, export: Export) -> None:
        roster, name = self._players.roster, export.player.name
        into, namesake = roster.known_as(export.player.known_as), roster.named(name)
        if namesake and not into:
            text = tr("There is a player called {name} here already.", name=shown_name(name))
            choices = [Button("apart", tr("No, keep apart")), Button("merge", tr("Yes, merge"))]
            answer = await self._navigator.ask(
                Dialog(self._navigator, tr("The same player?"), text, choices)
            )
            if answer is None:
                return
            into = namesake if answer == "merge" else ""
        self._tasks.queue_store_task(partial(self._merge, export, into))

    async def _merge(self, export: Export, into: str) -> None:
        with showing_errors(self._navigator, tr("Nothing was imported")):
            imported = await self._players.import_profile(export, into)
            show_message(self._navigator, tr("Imported"), _describe_import(imported))

    async def _restore(self, file: File) -> None:
        async def restore() -> None:
            with showing_errors(self._navigator, tr("Nothing was restored")):
                before = self._players.profile
                restored = await self._players.restore_backup(contents)
                if self._players.profile is not before:
                    self._navigator.home()  # The open screens belong to the player before.
                show_message(self._navigator, tr("Restored"), _describe_restore(restored))

        with self._naming_problems(file):
            contents = await read_backup(file.data)
            self._tasks.queue_store_task(restore)


def _describe_import(imported: Imported) -> str:
    name = shown_name(imported.player.name)
    if imported.new_games:
        return tr_plural(
            "{name} has {count:,} more game.",
            "{name} has {count:,} more games.",
            imported.new_games,
            name=name,
        )
    if imported.changed_games:
        return tr_plural(
            "{count:,} game of {name} is brought up to date.",
            "{count:,} games of {name} are brought up to date.",
            imported.changed_games,
            name=name,
        )
    return tr("{name} has no new games.", name=name)


def _describe_restore(restored: Restored) -> str:
    players, games = len(restored.players), sum(each.changed_games for each in restored.players)
    sentences = [
        tr_plural("The backup has {count:,} player.", "The backup has {count:,} players.", players),
        tr_plural("{count:,} game was new here.", "{count:,} games were new here.", games),
        tr("All that was here has been kept."),
    ]
    return " ".join(sentences)
