"""Builds the app's services, and makes each screen with just those that it needs.

Only what the first screen needs is imported at the top. Every other screen is imported when it is
first opened, so that the app starts sooner.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from factorcade.app.errors import ErrorReporter
from factorcade.app.home.backup import BackupLink, BackupScreen, Storage
from factorcade.app.home.menu import MY_WORK_BUTTON, Menu, MenuPlaces
from factorcade.app.languages import Languages
from factorcade.app.launch import Launch, Role
from factorcade.app.places import PlaceKeeper, ScreenOpeners
from factorcade.app.saving import SaveMonitor
from factorcade.app.sender import Sender
from factorcade.app.starter import GameStarter
from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.ids import IdSource
from factorcade.core.match import Match, Record
from factorcade.core.setup import Setup
from factorcade.core.tasks import Tasks
from factorcade.i18n import tr
from factorcade.learn.assignments import receive_assignment
from factorcade.play.services import PlayRoutes, PlayServices
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import Replay
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.names import shown_name
from factorcade.store.place import Origin
from factorcade.store.players import Players
from factorcade.store.rivals import Rivals
from factorcade.ui.audio.speaker import Speaker
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Question, Screen
from factorcade.ui.view import Effect, FullScreen, OpenPage
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import showing_errors

if TYPE_CHECKING:
    from factorcade.app.journey.my_work import MyWorkScreen
    from factorcade.app.live.roles import LiveClassroom
    from factorcade.app.opening import Opener
    from factorcade.app.share import Handout
    from factorcade.app.teacher.screens import TeacherScreens
    from factorcade.play.controller import Controller


class Services:
    """All the parts of one run of the app. Only `App` holds this; no screen is ever given it."""

    def __init__(
        self,
        launch: Launch,
        emit: Callable[[Effect], None],
        press: Callable[[str], bool],
        ignore_presses: Callable[[], None],
    ) -> None:
        """Build them.

        Args:
            launch: What the host knows at the start.
            emit: Hands an effect to the host.
            press: Presses a control of the top screen.
            ignore_presses: Guards a screen that has just appeared by itself.
        """
        self.launch = launch
        self._emit = emit
        self.clock = WallClock(utc_offset_minutes=0)
        self.ids = IdSource(launch.entropy, self.clock, launch.seed)
        self.tasks = Tasks()
        self.navigator = Navigator()
        self.notices = Notices(emit)
        self.store = DocumentStore(self.notices.warn)
        self.players = Players(self.store, self.tasks, self.ids)
        self.languages = Languages(launch, self.players, self.tasks, self.notices, emit)
        self.rivals = Rivals(self.players, self.store, self.tasks)
        self.speaker = Speaker(emit, self.players)
        self.sender = Sender(self.navigator, self.notices)
        self.players.on_player_gone = self._leave_screens_of
        self.storage = Storage()
        self._backup = BackupLink(self.storage, self._open_backup)
        self.save_monitor = SaveMonitor(
            self.navigator,
            self.notices,
            self.players,
            self.store,
            emit,
            self.ids,
            self._open_backup,
        )
        self.errors = ErrorReporter(self.navigator, self.tasks, self.clock, self.sender, emit)
        routes = PlayRoutes(
            play=lambda setup: self.starter.play(setup),
            open_game=lambda game: self.starter.open_game(game),
            leave_tutorial=lambda game: self.starter.leave_tutorial(game),
            open_path=self._open_path,
            share=self._share,
            send_ghost=self._send_ghost,
            watch=self._watch,
            end_lesson=self._end_lesson,
        )
        self.for_games = PlayServices(
            self.navigator,
            self.notices,
            self.speaker,
            self.tasks,
            self.players,
            self.clock,
            self.ids,
            routes,
        )
        self.starter: GameStarter = GameStarter(self.for_games)
        self.classroom = self._make_classroom(ignore_presses) if launch.role else None
        """Only a page from a live classroom's server has one."""
        openers = ScreenOpeners(
            self.starter,
            lambda content: self.opener.open_handed_out(content),
            self._share,
            self._show_replay,
        )
        self.places = PlaceKeeper(
            self.navigator, self.tasks, self.players, self.store, openers, emit, press
        )

    @cached_property
    def teacher(self) -> "TeacherScreens":
        """Opens the gradebook's screens."""
        from factorcade.app.teacher.screens import TeacherScreens

        return TeacherScreens(
            self.navigator,
            self.notices,
            self.tasks,
            self.players,
            self.clock,
            self.ids,
            self.sender,
            self._backup,
            self._share_assignment,
            self.launch.languages,
            self.classroom.open_lesson if self.classroom else None,
        )

    @cached_property
    def opener(self) -> "Opener":
        """Opens links, codes and files."""
        from factorcade.app.opening import Opener, OpenerRoutes

        routes = OpenerRoutes(
            self._players_screen,
            self._show_replay,
            self._take_assignment,
            self._file_links,
            self._join_class,
            self.languages.catch_up,
        )
        return Opener(self.navigator, self.tasks, self.players, self.speaker, self.starter, routes)

    def _make_classroom(self, ignore_presses: Callable[[], None]) -> "LiveClassroom":
        from factorcade.app.live.attendance import Attendance, AttendanceRoutes
        from factorcade.app.live.connection import Connection
        from factorcade.app.live.courier import PupilServices
        from factorcade.app.live.lesson import TeacherServices
        from factorcade.app.live.roles import LiveClassroom

        navigator, tasks, launch = self.navigator, self.tasks, self.launch
        connection = Connection(self._emit, self.clock)
        pupil = PupilServices(connection, self.notices, tasks, self.store, self.players, self.clock)
        teacher = TeacherServices(
            navigator,
            tasks,
            connection,
            self.players.gradebook,
            self.sender,
            self._emit,
            launch.key,
            launch.address,
        )
        routes = AttendanceRoutes(
            self._show_assignment, self._open_hand_in, self._join_class, ignore_presses
        )
        attendance = Attendance(pupil, navigator, self.speaker, self.starter, routes)
        return LiveClassroom(launch.role, pupil, teacher, attendance)

    @property
    def _pupils_classroom(self) -> "LiveClassroom | None":
        return self.classroom if self.launch.role is Role.PUPIL else None

    def _join_class(self, code: str = "") -> None:
        """Join with the code from a link, or ask for one. Raises BadInput without a server."""
        if not self._pupils_classroom:
            raise BadInput("it is for joining a live lesson, and this page cannot do that")
        self._pupils_classroom.join(code)

    def _file_links(self, text: str) -> None:
        """A classroom has one gradebook, which only the teacher's page can open."""
        if self.launch.role is Role.PUPIL:
            self._emit(OpenPage(f"teacher#{text}"))
        else:
            self.teacher.file_links(text)

    def _leave_screens_of(self, name: str) -> None:
        self.navigator.home()
        self.notices.toast(tr("{name} was deleted in another window.", name=shown_name(name)))

    def make_menu(self) -> Screen:
        """Return the first screen."""
        places = MenuPlaces(
            journey=self._map_screen,
            challenges=self._challenges_screen,
            records=self._records_screen,
            my_work=self._my_work_screen,
            teacher=lambda: self.teacher.overview(),
            players=lambda: self._players_screen(with_tools=True),
            settings=self._settings_screen,
            language=self._language_screen,
            about=self._about_screen,
            join=self._pupils_classroom.join_screen if self._pupils_classroom else None,
        )
        return Menu(
            self.navigator,
            self.players,
            self.rivals,
            self.clock,
            self.speaker,
            self.starter,
            places,
            self.places.way_back,
        )

    def _map_screen(self) -> Screen:
        from factorcade.app.journey.coach import CoachScreen
        from factorcade.app.journey.map import MapPlaces, MapScreen
        from factorcade.app.journey.puzzles import PuzzlesScreen

        navigator, profile = self.navigator, self.players.profile
        places = MapPlaces(
            coach=lambda: CoachScreen(navigator, profile, self.clock, self.starter),
            puzzles=lambda: PuzzlesScreen(navigator, profile, self.starter),
        )
        return MapScreen(navigator, self.notices, profile, self.starter, places)

    def _open_path(self, game: str) -> None:
        from factorcade.app.journey.puzzles import PathScreen

        self.navigator.push(PathScreen(self.navigator, self.players.profile, self.starter, game))

    def _challenges_screen(self) -> Screen:
        from factorcade.app.home.challenges import ChallengesScreen

        return ChallengesScreen(
            self.navigator,
            self.notices,
            self.players.profile,
            self.rivals,
            self.clock,
            self.ids,
            self.starter,
            self.opener,
            self._share,
        )

    def _records_screen(self) -> Screen:
        from factorcade.app.home.records import RecordsScreen

        return RecordsScreen(
            self.navigator,
            self.notices,
            self.players.profile,
            self.rivals,
            self.clock,
            self.starter,
            self._show_replay,
        )

    def _my_work_screen(self) -> "MyWorkScreen":
        from factorcade.app.journey.my_work import HandingIn, MyWorkScreen

        classroom = self.classroom
        handing_in = HandingIn(
            self._open_hand_in, lambda: bool(classroom and classroom.attendance.is_delivered)
        )
        return MyWorkScreen(self.navigator, self.players.profile, self.starter, handing_in)

    def _take_assignment(self, assignment: ClassAssignment) -> None:
        kept = receive_assignment(self.players.profile, assignment, self.clock.now_ms)
        self._show_assignment(kept, False)

    def _show_assignment(self, assignment: ClassAssignment, plays_at_once: bool) -> None:
        from factorcade.app.journey.my_work import control_for

        my_work = self._my_work_screen()
        screen = my_work.screen_for(assignment)
        self.navigator.push_as_if_pressed(my_work, MY_WORK_BUTTON)
        self.navigator.push_as_if_pressed(screen, control_for(assignment))
        if plays_at_once:
            screen.play_next()

    def _open_hand_in(self, assignment: ClassAssignment | None) -> None:
        from factorcade.app.journey.hand_in import HandInScreen

        self.navigator.push(
            HandInScreen(
                self.navigator,
                self.notices,
                self.players,
                self.sender,
                self.launch.address,
                assignment,
            )
        )

    def _players_screen(self, with_tools: bool = False) -> Question[str]:
        from factorcade.app.home.players import PlayersScreen, PlayerTools

        tools = PlayerTools(self.opener.pick_files, self._backup) if with_tools else None
        return PlayersScreen(
            self.navigator, self.notices, self.tasks, self.players, self.sender, tools
        )

    def _open_backup(self) -> None:
        self.navigator.push(
            BackupScreen(
                self.navigator,
                self.tasks,
                self.players,
                self.storage,
                self.clock,
                self.sender,
                self.opener.pick_files,
            )
        )

    def _settings_screen(self) -> Screen:
        from factorcade.app.settings.general import SettingsScreen

        return SettingsScreen(
            self.navigator,
            self.players.profile,
            self.speaker,
            lambda: self._emit(FullScreen()),
            self._language_screen,
        )

    def _about_screen(self) -> Screen:
        from factorcade.app.home.about import AboutScreen

        return AboutScreen(self.navigator)

    def _language_screen(self) -> Screen:
        from factorcade.app.settings.language import LanguageScreen

        return LanguageScreen(self.navigator, self.languages)

    def _share(self, setup: Setup) -> None:
        from factorcade.app.share import (
            handout_of_setup,
        )

        self._show_handout(handout_of_setup(setup, partial(self.starter.introduce_and_play, setup)))
        self.navigator.top.origin = Origin(shared=setup)

    def _send_ghost(self, record: Record) -> None:
        from factorcade.app.share import (
            handout_of_ghost,
        )

        with showing_errors(self.navigator, tr("It cannot be sent")):
            self._show_handout(handout_of_ghost(record, self.players.name))

    def _share_assignment(self, assignment: ClassAssignment) -> None:
        from factorcade.app.share import (
            handout_of_assignment,
        )

        open_here = partial(self.opener.open_handed_out, assignment.for_pupils)
        self._show_handout(handout_of_assignment(assignment, open_here))

    def _show_handout(self, handout: "Handout") -> None:
        from factorcade.app.share import (
            ShareScreen,
        )

        profile, address = self.players.profile, self.launch.address
        self.navigator.push(
            ShareScreen(self.navigator, self.notices, profile, self.sender, address, handout)
        )

    def _watch(self, match: Match[Any]) -> None:
        self._show_replay(Replay(match.record, match.result))

    def _show_replay(self, replay: Replay) -> None:
        from factorcade.app.replay import ReplayScreen

        self.navigator.push(ReplayScreen(self.for_games, self.sender, replay))

    def _end_lesson(self, controller: "Controller[Any]", extras: Sequence[Button]) -> None:
        from factorcade.app.journey.end_cards import EndCards

        cards = EndCards(
            self.navigator,
            self.notices,
            self.speaker,
            self.players,
            self.starter,
            self._watch,
            self._open_hand_in,
        )
        cards.show(controller, extras)
