"""One pupil's page: their results and skills, and renaming, moving, merging or erasing them."""

from functools import partial

from factorcade.app.journey.charts import draw_days, draw_skills
from factorcade.app.teacher.choosers import ClassChooser, PupilChooser
from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.tasks import Tasks
from factorcade.i18n import format_date, tr, tr_context, tr_plural
from factorcade.learn.assignments import assignment_title, describe_result, item_title
from factorcade.learn.mastery_text import describe_mastery
from factorcade.learn.result_codes import describe_lesson_result, read_code
from factorcade.store.gradebook_formats import Filed, Item, ItemResult
from factorcade.store.names import clean_name, shown_name
from factorcade.store.players import Players
from factorcade.teach.filing import Filing
from factorcade.teach.name_order import split_name
from factorcade.teach.progress import Pupil
from factorcade.teach.report import ClassReport, class_title
from factorcade.teach.skills import SKILLS
from factorcade.ui.draw.shapes import LEFT
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import Dialog, confirm, showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow
from factorcade.ui.widgets.text_question import TextQuestion

_Section = tuple[str, list[tuple[str, str]]]
"""A heading, and under it the title of each lesson with how it stands."""


class PupilScreen(form.ScrollingScreen):
    """All that the gradebook has of one pupil of the open class."""

    width = 1000

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        players: Players,
        open_class: OpenClass,
        clock: WallClock,
        pupil_id: str,
    ) -> None:
        super().__init__(navigator, "", "back")
        self._notices = notices
        self._tasks = tasks
        self._players = players
        self._gradebook = players.gradebook
        self._filing = Filing(players.roster, players.gradebook)
        self._open_class = open_class
        self._clock = clock
        self._id = pupil_id
        self._sections: tuple[Pupil, list[_Section]] | None = None

    @property
    def title(self) -> str:
        """The pupil's name."""
        player = self._players.roster.players.get(self._id)
        return shown_name(player.name) if player else tr("Teacher")

    def fill(self, flow: Flow) -> None:
        """Lay out the summary, the buttons, the lessons, the skills and where it all came from."""
        report = self._open_class.report()
        pupil = (
            next((each for each in report.pupils if each.id == self._id), None) if report else None
        )
        if not (report and pupil):
            flow.paragraph(
                tr("This pupil is no longer in the class.")
                if report
                else tr("Reading the results…")
            )
            return
        flow.paragraph(_summary_of(pupil, report), flow.page.theme.text)
        buttons = [
            Button("code", tr("Type a code"), self._add_code),
            Button("rename", tr("Rename"), partial(self._rename, pupil)),
            Button("move", tr("Move to a class"), self._move),
            Button("merge", tr("Merge two rows"), self._merge),
            Button("erase", tr("Erase"), self._erase),
        ]
        flow.buttons(buttons, 105)
        self._fill_sources(flow, pupil)
        flow.heading(tr("Skills"))
        draw_skills(flow, [(skill.name, skill.count_of(pupil), skill.prime) for skill in SKILLS])
        if pupil.days:
            flow.heading(tr("Day by day"))
            draw_days(flow.page, flow.take(190), pupil.days)

    def _fill_sources(self, flow: Flow, pupil: Pupil) -> None:
        if self._sections is None or self._sections[0] is not pupil:
            report = self._open_class.report()
            assert report
            self._sections = pupil, _sections_of(pupil, report, self._clock)
        for heading, lines in self._sections[1]:
            flow.heading(heading)
            for cell, (title, state) in zip(
                flow.cells(len(lines), flow.columns_of(300, 3), 46, 2), lines, strict=True
            ):
                flow.page.describe(tr("{name}: {value}", name=title, value=state), cell)
                if flow.page.shows(cell):
                    top, bottom = cell.cut_top(24)
                    flow.page.write(title, top, 16, align=LEFT)
                    flow.page.write(state, bottom.cut_top(18)[0], 14, flow.page.theme.muted, LEFT)
        if pupil.filed.counts or pupil.codes:
            flow.heading(tr("Handed in"))
        for source, counts in pupil.filed.counts.items():
            label = tr("Links from {name}", name=counts.name)
            detail = tr("Choose this if they are somebody else’s, or to remove them.")
            form.row(
                flow,
                Button(f"source {source}", label, partial(self._take_back, source, label)),
                detail,
            )
        for place, (typed, said) in enumerate(pupil.codes.items()):
            label = tr("Code {code}", code=typed.code)
            remove = partial(self._remove, Filed(codes=(typed,)), label)
            end = form.row(
                flow,
                Button(f"typed {place} {typed.code}", label, remove),
                describe_lesson_result(said),
                24,
            )
            flow.page.icon("bin", end, 22, flow.page.theme.muted)

    # What has been handed in

    async def _add_code(self) -> None:
        fields = [Field("code", tr("Result code"))]
        question = TextQuestion(
            self.navigator, self._notices, tr("Type a code"), fields, tr("Add"), read_code
        )
        if (
            result := await self.navigator.ask(question)
        ) and self._id in self._players.roster.players:
            self._filing.file_code(self._id, result, self._clock.now_ms)
            if await self._players.is_saved():
                self._notices.toast(describe_lesson_result(result))

    async def _remove(self, filed: Filed, label: str) -> None:
        if await confirm(self.navigator, tr("Remove this code?"), label, tr("Keep"), tr("Remove")):
            self._gradebook.remove(self._id, filed)

    async def _take_back(self, source: str, label: str) -> None:
        text = tr("This is all that has been handed in under that name from one device.")
        choices = [
            Button("no", tr("Keep")),
            Button("give", tr("Give to another pupil")),
            Button("remove", tr("Remove")),
        ]
        answer = await self.navigator.ask(Dialog(self.navigator, label, text, choices))
        if answer == "remove":
            self._filing.take_back(self._id, source)
        elif answer == "give" and (other := await self._ask_other_pupil(tr("Whose is it?"))):
            self._filing.take_back(self._id, source, other)

    async def _ask_other_pupil(self, title: str) -> str | None:
        roster, open_class = self._players.roster, self._open_class
        return await self.navigator.ask(
            PupilChooser(
                self.navigator,
                title,
                roster,
                self._gradebook,
                open_class.id,
                open_class.order,
                self._id,
            )
        )

    # The pupil

    async def _rename(self, pupil: Pupil) -> None:
        def read(name: str, surname: str) -> tuple[str, str]:
            name, surname = clean_name(name), " ".join(surname.split())
            if surname != old_surname and surname not in name:
                raise BadInput("the surname has to be a part of the name")
            return name, surname if surname in name else ""

        old_surname = split_name(pupil.player.name, pupil.player.surname)[1]
        fields = [
            Field("name", tr_context("of a pupil, whole", "Name"), pupil.player.name),
            Field("surname", tr("The surname in it, for sorting"), old_surname),
        ]
        question = TextQuestion(
            self.navigator, self._notices, tr("Rename"), fields, tr("Rename"), read, can_paste=False
        )
        if answer := await self.navigator.ask(question):
            name, surname = answer
            self._players.change(self._id, lambda old: old._replace(name=name, surname=surname))

    async def _move(self) -> None:
        chooser = ClassChooser(
            self.navigator, tr("To which class?"), self._gradebook, self._open_class.id
        )
        if (class_id := await self.navigator.ask(chooser)) is not None:
            told = tr(
                "{name} is now in {group}.",
                name=self.title,
                group=class_title(self._gradebook, class_id),
            )
            self._players.change(self._id, lambda old: old._replace(class_id=class_id))
            self.navigator.dismiss(self)
            if await self._players.is_saved():
                self._notices.toast(told)

    async def _merge(self) -> None:
        async def merge() -> None:
            with showing_errors(self.navigator, tr("Nothing was merged")):
                await self._players.merge(gone, self._id)

        gone = await self._ask_other_pupil(tr("Who is the same pupil?")) or ""
        if other := self._players.roster.players.get(gone):
            text = tr(
                "{name} gets all the games and results of {other}, whose row goes. "
                "It cannot be undone.",
                name=self.title,
                other=other.name,
            )
            if await confirm(
                self.navigator, tr("Merge the two?"), text, tr("Keep apart"), tr("Merge")
            ):
                self._tasks.queue_store_task(merge)

    async def _erase(self) -> None:
        text = tr(
            "All the games and results of {name} go, and there is no way back.", name=self.title
        )
        if await confirm(self.navigator, tr("Erase for good?"), text, tr("Keep"), tr("Erase")):
            self.navigator.dismiss(self)
            if await self._players.erase_all([self._id]):
                self._notices.toast(tr("Erased."))


def _summary_of(pupil: Pupil, report: ClassReport) -> str:
    games = tr_plural("{count:,} game", "{count:,} games", pupil.games)
    stars = tr_plural("{count} star", "{count} stars", pupil.stars)
    sentences = [tr("{group}. {games}, {stars}.", group=report.title, games=games, stars=stars)]
    if pupil.last_played:
        sentences.append(tr("Last played: {date}.", date=format_date(pupil.last_played)))
    return " ".join([*sentences, describe_mastery(pupil.mastery, pupil.weak_primes)])


def _sections_of(pupil: Pupil, report: ClassReport, clock: WallClock) -> list[_Section]:
    def line(item: Item, result: ItemResult | None) -> tuple[str, str]:
        day = format_date(clock.day_of(result.played)) if result else ""
        return item_title(item), f"{describe_result(result)} {day}".strip()

    sections, listed = list[_Section](), set[str]()
    for assignment in (each for each in report.assignments if each.is_for(pupil.ids)):
        results = pupil.results_in(assignment)
        sections.append(
            (
                assignment_title(assignment),
                [line(item, results.get(item.id)) for item in assignment.items],
            )
        )
        listed.update(results)
    others = [
        line(report.item(key), result) for key, result in pupil.results.items() if key not in listed
    ]
    return [*sections, (tr("Other lessons"), others)] if others else sections
