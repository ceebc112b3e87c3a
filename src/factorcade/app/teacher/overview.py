"""The gradebook's first screen: what to do next, and the grids of lessons and of skills."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from factorcade.app.home.backup import BackupLink
from factorcade.app.teacher.grid import Column, Grid, width_for
from factorcade.app.teacher.next_steps import fill_lists, fill_needs
from factorcade.app.teacher.open_class import ALL_LESSONS, OpenClass
from factorcade.core.messages import Message
from factorcade.core.requests import File
from factorcade.i18n import tr
from factorcade.learn.assignments import item_title
from factorcade.learn.mastery import Verdict
from factorcade.store.gradebook_formats import ClassAssignment
from factorcade.store.place import Memory
from factorcade.teach import cells
from factorcade.teach.name_order import BY_FIRST_NAME, BY_SURNAME
from factorcade.teach.report import ClassReport, Lessons
from factorcade.teach.skills import SKILLS, Skill
from factorcade.ui import widgets
from factorcade.ui.draw.geometry import Rect
from factorcade.ui.draw.page import GAP, Action, Page
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.flow import ROW, Flow

ADD_RESULTS, ADD_PUPILS = "results", "list"
"""The ids of two buttons whose screens a link or a dropped file opens too."""


class TeacherRoutes(NamedTuple):
    """Opens each of the screens that the gradebook leads to."""

    classes: Action
    add_pupils: Action
    new_assignment: Action
    assign_skill: Callable[[Skill], object]
    assignments: Action
    share: Callable[[ClassAssignment], object]
    add_results: Action
    export: Action
    pupil: Callable[[str], object]
    take_files: Callable[[Sequence[File]], bool]
    live_lesson: Callable[[str], object] | None
    """It takes the id of a class, and is None where no classroom's server is running."""


class TeacherScreen(form.ScrollingScreen):
    """One class: its tools, what to do next, and the two grids."""

    width = 1240

    def __init__(
        self, navigator: Navigator, open_class: OpenClass, routes: TeacherRoutes, backup: BackupLink
    ) -> None:
        super().__init__(navigator, Message("Teacher"), "classes")
        self._open_class = open_class
        self._routes = routes
        self._backup = backup
        self._lesson_grid = Grid("pupil", routes.pupil)
        self._skill_grid = Grid("skills", routes.pupil)
        self._shown: Lessons | None = None
        self._lists: dict[str, list[str]] = {}

    def memory(self) -> Memory:
        """Return which assignment is shown."""
        return {"assignment": self._open_class.assignment_id}

    def recall(self, memory: Memory) -> None:
        """Show it again."""
        self._open_class.assignment_id = str(memory.get("assignment", ""))

    def take_files(self, files: Sequence[File]) -> bool:
        """Open a dropped class list, or add dropped results."""
        return self._routes.take_files(files)

    def fill(self, flow: Flow) -> None:
        """Lay out the tools, and the class once it is read."""
        if (report := self._open_class.report()) is None:
            flow.paragraph(tr("Reading the results…"))
            return
        self._fill_tools(flow, report)
        if self._backup.storage.warning:
            self._backup.fill(flow)
        if not report.name:
            flow.paragraph(
                tr("These players are in no class. To begin a class, choose Add pupils.")
            )
        if report.pupils:
            self._fill_class(flow, report, self._open_class.lessons(report))
        else:
            flow.paragraph(tr("There are no pupils here yet."))
        if not self._backup.storage.warning:
            self._backup.fill(flow)

    def _fill_tools(self, flow: Flow, report: ClassReport) -> None:
        routes, is_ready = self._routes, bool(report.name and report.pupils)
        is_live_next = bool(is_ready and routes.live_lesson and report.assignments)
        label = tr("Class: {name}", name=report.name) if report.name else report.title
        buttons = [
            Button("classes", label, routes.classes, "list"),
            Button(ADD_PUPILS, tr("Add pupils"), routes.add_pupils, primary=not is_ready),
            Button(
                "new",
                tr("New assignment"),
                routes.new_assignment,
                primary=is_ready and not is_live_next,
            ),
            Button("assignments", tr("Assignments"), routes.assignments),
            Button(ADD_RESULTS, tr("Add results"), routes.add_results),
            Button("export", tr("Save or print"), routes.export),
        ]
        if routes.live_lesson and is_ready:
            live = partial(routes.live_lesson, self._open_class.id)
            buttons.insert(3, Button("live", tr("Live lesson"), live, primary=is_live_next))
        flow.buttons(buttons, 150 if flow.page.spacious else 105)

    def _fill_class(self, flow: Flow, report: ClassReport, lessons: Lessons) -> None:
        if lessons is not self._shown:
            self._show(report, lessons)
        self._fill_assignment(flow, report, lessons)
        fill_lists(flow, self._lists)
        if report.needs:
            flow.paragraph(tr("Choose a skill to hand it out again, to just those who need it."))
            fill_needs(flow, report.needs, self._routes.assign_skill)
        else:
            flow.paragraph(tr("So far, nobody is known to be weak in any skill."))
        flow.heading(tr("Lessons"))
        orders = {BY_FIRST_NAME: tr("By first name"), BY_SURNAME: tr("By surname")}
        narrow = Flow(flow.page, flow.take(ROW)._replace(w=min(flow.w, 360)))
        form.choice(narrow, "sort", orders, self._open_class.order, self._open_class.sort_by)
        if lessons.items and lessons.results:
            self._lesson_grid.fill(flow)
        else:
            flow.paragraph(tr("No lesson has been played or handed in yet."))
        flow.heading(tr("Skills"))
        flow.paragraph(cells.explain_skills())
        self._skill_grid.fill(flow)

    def _show(self, report: ClassReport, lessons: Lessons) -> None:
        """Work out what takes too long for every frame."""
        self._shown = lessons
        self._lists = cells.describe_next_steps(report.next_steps(lessons), lessons)
        titles = [(item, item_title(item)) for item in lessons.items]
        self._lesson_grid.show(
            [pupil for pupil in report.pupils if pupil.id in lessons.results],
            [
                Column(title, width_for(title, 68), partial(cells.lesson_cell, lessons, item))
                for item, title in titles
            ],
        )
        self._skill_grid.show(
            report.pupils,
            [
                Column(
                    skill.short_name,
                    width_for(skill.short_name, 34),
                    partial(cells.skill_cell, skill),
                    partial(_draw_bar, skill, cells.verdict_counts(report.pupils, skill)),
                )
                for skill in SKILLS
            ],
        )

    def _fill_assignment(self, flow: Flow, report: ClassReport, lessons: Lessons) -> None:
        """Lay out the heading, with buttons that step from one assignment to the next."""
        ids = [ALL_LESSONS, *(each.id for each in reversed(report.assignments))]
        here = ids.index(lessons.assignment.id) if lessons.assignment else 0

        def step(control_id: str, label: str, icon: str, place: int) -> Button:
            def show() -> None:
                self._open_class.assignment_id = ids[place]

            return Button(control_id, label, show, icon, "", enabled=0 <= place < len(ids))

        buttons = [
            step("assignment-", tr("Earlier assignment"), "left", here - 1),
            step("assignment+", tr("Later assignment"), "right", here + 1),
        ]
        if assignment := lessons.assignment:
            share = partial(self._routes.share, assignment)
            buttons.append(
                Button(f"share {assignment.id}", tr("Hand out again"), share, "export", "")
            )
        buttons = buttons if report.assignments else []
        flow.take(0)
        strip = flow.take(ROW if flow.page.spacious else ROW + 16)
        corner, title = strip.cut_right(len(buttons) * (ROW + GAP), GAP)
        heading = tr("What to do next: {title}", title=lessons.title)
        flow.page.label(
            heading, title, 21 if flow.page.spacious else 18, align=LEFT, role="heading"
        )
        if buttons:
            places = corner.centred(corner.w, ROW).split(len(buttons), gap=GAP)
            widgets.draw_buttons(flow.page, places, buttons)


def _draw_bar(skill: Skill, counts: dict[Verdict, int], page: Page, rect: Rect) -> None:
    """Draw the class's verdicts in one skill, from the weak pupils at the foot upward."""
    page.describe(cells.describe_verdict_counts(skill, counts), rect)
    if not page.shows(rect):
        return
    figure, bar = rect.cut_bottom(20, 2)
    bar = whole = bar.centred(22, bar.h)
    for verdict, count in counts.items():
        part, bar = bar.cut_bottom(whole.h * count / sum(counts.values()))
        if count and (colour := cells.TONE_COLOURS.get(cells.VERDICT_TONES[verdict])):
            page.box(part, colour, 0)
            page.box(part, page.theme.edge, 0, stroke=1)
    page.box(whole, page.theme.edge, 0, stroke=1)
    if weak := counts[Verdict.WEAK]:
        page.write(f"{weak}!", figure, 14, page.theme.gold)
