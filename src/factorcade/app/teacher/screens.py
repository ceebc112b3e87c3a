"""Makes the teacher's screens, and leads from one to another."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from factorcade.app.home.backup import BackupLink
from factorcade.app.home.menu import TEACHER_BUTTON
from factorcade.app.sender import Sender
from factorcade.app.teacher.add_pupils import AddPupilsScreen
from factorcade.app.teacher.assignment_maker import AssignmentMaker, Draft
from factorcade.app.teacher.assignments import AssignmentsScreen
from factorcade.app.teacher.classes import ClassesScreen
from factorcade.app.teacher.export import ExportScreen
from factorcade.app.teacher.lesson_maker import LessonMaker
from factorcade.app.teacher.open_class import OpenClass
from factorcade.app.teacher.overview import ADD_PUPILS, ADD_RESULTS, TeacherRoutes, TeacherScreen
from factorcade.app.teacher.pupil import PupilScreen
from factorcade.app.teacher.results import ResultsScreen
from factorcade.core.clock import WallClock
from factorcade.core.encoding import decode
from factorcade.core.ids import IdSource
from factorcade.core.requests import File
from factorcade.core.tasks import Tasks
from factorcade.i18n import tr
from factorcade.learn.hand_in_links import LONGEST_TEXT, has_hand_in
from factorcade.learn.own_challenges import made_challenges
from factorcade.store.backup import is_backup
from factorcade.store.gradebook_formats import ClassAssignment, Item
from factorcade.store.place import Origin
from factorcade.store.players import Players
from factorcade.teach.class_lists.files import may_be_class_list
from factorcade.teach.report import own_lessons_in
from factorcade.teach.skills import Skill
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.screen import Screen
from factorcade.ui.widgets import Button
from factorcade.ui.widgets.dialog import Dialog

_MOST_OWN_OFFERED, _MOST_SUGGESTED = 24, 3


class TeacherScreens:
    """Opens each of the teacher's screens, with just the services that it needs."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        players: Players,
        clock: WallClock,
        ids: IdSource,
        sender: Sender,
        backup: BackupLink,
        share: Callable[[ClassAssignment], None],
        languages: Mapping[str, str],
        open_live_lesson: Callable[[str], None] | None,
    ) -> None:
        self._navigator = navigator
        self._notices = notices
        self._tasks = tasks
        self._players = players
        self._gradebook = players.gradebook
        self._clock = clock
        self._ids = ids
        self._sender = sender
        self._backup = backup
        self._share = share
        self._languages = languages
        self._open_live_lesson = open_live_lesson
        self._class = OpenClass(players, tasks, clock)

    def overview(self) -> Screen:
        """Return the gradebook's first screen, which reads the store afresh."""
        self._class = OpenClass(self._players, self._tasks, self._clock)
        routes = TeacherRoutes(
            classes=self._open_classes,
            add_pupils=self._open_add_pupils,
            new_assignment=partial(self._make_assignment, Draft()),
            assign_skill=self._assign_skill,
            assignments=self._open_assignments,
            share=self._share,
            add_results=self._open_results,
            export=self._open_export,
            pupil=self._open_pupil,
            take_files=self._take_files,
            live_lesson=self._open_live_lesson,
        )
        return TeacherScreen(self._navigator, self._class, routes, self._backup)

    def open_overview(self) -> None:
        """Open the gradebook over the menu."""
        self._navigator.home()
        self._navigator.push_as_if_pressed(self.overview(), TEACHER_BUTTON)

    def file_links(self, text: str) -> None:
        """File the hand-ins that a link has brought, from whichever screen is open."""
        if not isinstance(screen := self._navigator.top, ResultsScreen):
            self.open_overview()
            screen = self._open_results()
        screen.add_text(text)

    def _take_files(self, files: Sequence[File]) -> bool:
        name, data = files[0]
        if may_be_class_list(name) and not has_hand_in(decode(data[:LONGEST_TEXT])):
            return self._open_add_pupils().take_files(files)
        return not is_backup(data) and self._open_results().take_files(files)

    # Classes and pupils

    def _open_classes(self) -> None:
        def add_class() -> None:
            self._navigator.push(self._add_pupils_screen(""))

        self._navigator.push(
            ClassesScreen(self._navigator, self._notices, self._players, self._class, add_class)
        )

    def _add_pupils_screen(self, class_name: str) -> Screen:
        return AddPupilsScreen(
            self._navigator, self._tasks, self._players, self._ids, self._class, class_name
        )

    def _open_add_pupils(self) -> Screen:
        screen = self._add_pupils_screen(self._gradebook.classes.get(self._class.id, ""))
        self._navigator.push_as_if_pressed(screen, ADD_PUPILS)
        return screen

    def _open_pupil(self, pupil_id: str) -> None:
        self._navigator.push(
            PupilScreen(
                self._navigator,
                self._notices,
                self._tasks,
                self._players,
                self._class,
                self._clock,
                pupil_id,
            )
        )

    # Results

    def _open_results(self) -> ResultsScreen:
        screen = ResultsScreen(
            self._navigator,
            self._notices,
            self._tasks,
            self._players,
            self._class,
            self._clock,
            self._ids,
        )
        self._navigator.push_as_if_pressed(screen, ADD_RESULTS)
        return screen

    def _open_export(self) -> None:
        self._navigator.push(ExportScreen(self._navigator, self._sender, self._class, self._clock))

    # Assignments

    def _open_assignments(self) -> None:
        self._navigator.push(
            AssignmentsScreen(
                self._navigator,
                self._notices,
                self._gradebook,
                self._class,
                self._clock,
                self._ids,
                self._share,
                self._hand_out,
            )
        )

    async def _assign_skill(self, skill: Skill) -> None:
        report = self._class.report()
        pupils = {pupil.id: pupil.name for pupil in report.needs.get(skill, ())} if report else {}
        items = [Item(lesson_id) for lesson_id in skill.lesson_ids[:_MOST_SUGGESTED]]
        await self._make_assignment(
            Draft(tr("{skill} again", skill=skill.name), items, pupils or None)
        )

    async def _make_assignment(self, draft: Draft) -> None:
        lessons = list(own_lessons_in(self._gradebook).values())[::-1][:_MOST_OWN_OFFERED]
        own = [*lessons, *map(Item, made_challenges(self._players.profile))]
        lesson_maker = partial(LessonMaker, self._navigator, self._tasks)
        if earlier := self._gradebook.assignments_of(self._class.id):
            draft = draft._replace(language=earlier[0].language)
        chosen = await self._navigator.ask(
            AssignmentMaker(self._navigator, self._ids, draft, own, lesson_maker, self._languages)
        )
        if chosen is None:
            return
        new = ClassAssignment(
            self._ids.new_id(),
            chosen.title,
            self._clock.now_ms,
            tuple(chosen.items),
            self._class.id,
            tuple(chosen.pupils or ()),
            language=chosen.language,
        )
        if assignment := await self._this_or_the_earlier(new):
            self._hand_out(assignment)

    async def _this_or_the_earlier(self, new: ClassAssignment) -> ClassAssignment | None:
        """Ask what is meant if the class has had the very same assignment before."""
        earlier = self._gradebook.assignments_of(new.class_id)
        same = [old for old in earlier if old._replace(id=new.id, made=new.made) == new]
        if not same:
            return new
        text = tr(
            "Hand it out again, with the results so far? Or count only what is played from now on?"
        )
        choices = [Button("same", tr("Hand out again")), Button("afresh", tr("Start afresh"))]
        title = tr("They have had this one")
        answer = await self._navigator.ask(Dialog(self._navigator, title, text, choices))
        return {"same": same[0], "afresh": new}.get(answer or "")

    def _hand_out(self, assignment: ClassAssignment) -> None:
        """Keep an assignment, and show its link over the gradebook of its class."""
        self._gradebook.put_assignment(assignment)
        self._class.choose(assignment.class_id, assignment.id)
        self._navigator.back_to(1)
        control_id = self._navigator.top.cursor.focus = f"share {assignment.id}"
        self._share(assignment)
        self._navigator.top.origin = Origin(control=control_id)
