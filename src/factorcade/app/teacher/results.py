"""Adding results: links that were scanned or pasted, short codes, and exported profiles."""

from collections.abc import Sequence
from functools import partial

from factorcade.app.saving import describe_unsaved
from factorcade.app.teacher.choosers import PupilChooser
from factorcade.app.teacher.open_class import OpenClass
from factorcade.core.clock import WallClock
from factorcade.core.errors import BadInput
from factorcade.core.ids import IdSource
from factorcade.core.messages import Message
from factorcade.core.requests import File, Paste, PickFiles
from factorcade.core.tasks import NextFrame, Refused, Tasks
from factorcade.i18n import tr, tr_plural
from factorcade.learn.hand_in import HandIn
from factorcade.learn.hand_in_links import write_hand_in
from factorcade.learn.result_codes import LessonResult, write_code
from factorcade.store.formats import Export, Player
from factorcade.store.names import is_numbered_player, shown_name
from factorcade.store.place import Memory
from factorcade.store.players import Players
from factorcade.teach.arrivals import Arrival, author_of, describe_arrival, read_file, read_text
from factorcade.teach.filing import Filing
from factorcade.teach.report import class_title, names_in
from factorcade.ui.navigator import Navigator
from factorcade.ui.notices import Notices
from factorcade.ui.widgets import Button, form
from factorcade.ui.widgets.dialog import showing_errors
from factorcade.ui.widgets.field import Field
from factorcade.ui.widgets.flow import Flow

_MOST_PROBLEMS_SHOWN = 40


class ResultsScreen(form.ScrollingScreen):
    """Files what it is given, asks whose the rest is, and lists what it has done."""

    def __init__(
        self,
        navigator: Navigator,
        notices: Notices,
        tasks: Tasks,
        players: Players,
        open_class: OpenClass,
        clock: WallClock,
        ids: IdSource,
    ) -> None:
        super().__init__(navigator, Message("Add results"), "paste")
        self._notices = notices
        self._tasks = tasks
        self._players = players
        self._roster, self._gradebook = players.roster, players.gradebook
        self._filing = Filing(players.roster, players.gradebook)
        self._open_class = open_class
        self._clock = clock
        self._ids = ids
        self._field = Field("links", tr("Links, or one short code"), lines=True)
        self._waiting: list[Arrival] = []
        """Whose these are has to be asked, the first one now."""
        self._suggested: list[str] = []
        self._filed: list[str] = []
        self._problems: list[str] = []
        self._unfiled = 0
        """How many batches are still on their way to the gradebook."""

    def memory(self) -> Memory:
        """Return what has been typed, and the links and codes that still wait for an answer."""
        links = [write_hand_in(each) for each in self._waiting if isinstance(each, HandIn)]
        codes = [write_code(each) for each in self._waiting if isinstance(each, LessonResult)]
        return {"links": self._field.value, "waiting": "\t".join([*links, *codes])}

    def recall(self, memory: Memory) -> None:
        """Ask about them again."""
        self._field.set(str(memory.get("links", "")))
        for text in filter(None, str(memory.get("waiting", "")).split("\t")):
            self.add_text(text)

    # Taking results in

    def add_text(self, text: str) -> bool:
        """File the hand-in links in a text, or its one short code. Return False if it has none."""
        arrivals, problems = read_text(text)
        self._take(arrivals, problems)
        return bool(arrivals)

    def take_files(self, files: Sequence[File]) -> bool:
        """File the profiles and the links in some files."""
        self._tasks.start(self._add_files(files))
        return True

    async def _add_files(self, files: Sequence[File]) -> None:
        arrivals, problems = list[Arrival](), list[str]()
        for file in files:
            found = read_file(file)
            arrivals, problems = arrivals + found.arrivals, problems + found.problems
            await NextFrame()
        self._take(arrivals, problems)

    async def _add_typed(self) -> None:
        if self.add_text(self._field.value):
            self._field.set("")

    async def _paste(self) -> None:
        with showing_errors(self.navigator, tr("Nothing could be pasted")):
            self.add_text(await Paste())

    async def _pick_files(self) -> None:
        with showing_errors(self.navigator, tr("It cannot be opened")):
            if files := await PickFiles(many=True):
                await self._add_files(files)

    def _take(self, arrivals: Sequence[Arrival], problems: list[str]) -> None:
        self._problems = problems
        for problem in problems[:1]:
            self._notices.announce(problem)
        self._waiting += [each for each in arrivals if each not in self._waiting]
        self.cursor.scroll = 0
        self._file_soon()

    # Filing

    def _file_soon(self, answered: tuple[str, Arrival] | None = None) -> None:
        async def file() -> None:
            try:
                await self._gradebook.load_classes()
                if answered:
                    await self._file(*answered)
                for arrival in self._waiting.copy():
                    if pupil_id := self._owner_of(arrival):
                        self._waiting.remove(arrival)
                        await self._file(pupil_id, arrival)
                self._prepare_question()
            finally:
                self._unfiled -= 1

        self._unfiled += 1
        self._tasks.queue_store_task(file)

    def _class_of(self, arrival: Arrival) -> str | None:
        return self._filing.class_of(arrival) if isinstance(arrival, HandIn) else None

    def _likely_class(self, arrival: Arrival) -> str:
        known = self._class_of(arrival)
        return self._open_class.id if known is None else known

    def _owner_of(self, arrival: Arrival) -> str:
        if isinstance(arrival, Export) and (
            known := self._roster.known_as(arrival.player.known_as)
        ):
            return known
        author = author_of(arrival)
        return self._filing.owner_of(author, self._class_of(arrival)) if author else ""

    async def _file(self, pupil_id: str, arrival: Arrival) -> None:
        if pupil_id not in self._roster.players:  # Erased in another window just now.
            self._waiting.append(arrival)
            return
        await self._gradebook.load_results([pupil_id])
        before, is_news = self._gradebook.filed_for(pupil_id), False
        if isinstance(arrival, HandIn):
            self._filing.file(pupil_id, arrival)
            self._open_class.choose(self._gradebook.class_of(pupil_id), arrival.assignment)
        elif isinstance(arrival, LessonResult):
            self._filing.file_code(pupil_id, arrival, self._clock.now_ms)
        else:
            try:
                is_news = (await self._players.import_profile(arrival, pupil_id)).changed_games > 0
            except (BadInput, Refused) as error:
                self._problems.append(
                    tr("{name}: {reason}.", name=shown_name(arrival.player.name), reason=error)
                )
                return
        is_news = is_news or self._gradebook.filed_for(pupil_id) != before
        what = describe_arrival(arrival, self._gradebook) if is_news else tr("Nothing new.")
        self._filed.insert(0, tr("{name}. {detail}", name=self._name_of(pupil_id), detail=what))

    def _name_of(self, pupil_id: str) -> str:
        class_id = self._gradebook.class_of(pupil_id)
        name = names_in(class_id, self._gradebook, self._roster.players).get(pupil_id, "")
        return tr("{name}, {group}", name=name, group=class_title(self._gradebook, class_id))

    # Asking

    def _prepare_question(self) -> None:
        author = author_of(self._waiting[0]) if self._waiting else None
        class_id = self._likely_class(self._waiting[0]) if self._waiting else ""
        self._suggested = self._filing.suggestions(author, class_id) if author else []

    async def _answer(self, arrival: Arrival, pupil_id: str) -> None:
        """With no `pupil_id` it is skipped. This is a task, so that a double press counts once."""
        if arrival in self._waiting:
            self._waiting.remove(arrival)
            self._file_soon((pupil_id, arrival) if pupil_id else None)

    async def _choose_pupil(self, arrival: Arrival) -> None:
        class_id, order = self._likely_class(arrival), self._open_class.order
        title = tr("Whose is it?")
        chooser = PupilChooser(
            self.navigator, title, self._roster, self._gradebook, class_id, order
        )
        if pupil_id := await self.navigator.ask(chooser):
            await self._answer(arrival, pupil_id)

    async def _add_pupil(self, arrival: Arrival, name: str) -> None:
        pupil = Player(name, class_id=self._likely_class(arrival))
        (pupil_id,) = self._roster.add([pupil], self._ids.new_id)
        self._roster.in_use.add(pupil_id)
        self._players.save_soon()
        await self._answer(arrival, pupil_id)

    # Showing

    def fill(self, flow: Flow) -> None:
        """Lay out any question, what has been done, and the ways to add more."""
        if self._unfiled:
            flow.paragraph(tr("Filing…"))
        elif self._waiting:
            self._fill_question(flow, self._waiting[0])
        if self._problems:
            flow.heading(tr("Skipped: {count:,}", count=len(self._problems)))
        for problem in self._problems[:_MOST_PROBLEMS_SHOWN]:
            form.problem(flow, problem)
        self._fill_filed(flow)
        form.entry(flow, self._field, height=76)
        buttons = [
            Button("paste", tr("Paste"), self._paste, primary=not self._waiting),
            Button("add", tr("Add"), self._add_typed),
            Button("files", tr("Choose files"), self._pick_files),
        ]
        flow.buttons(buttons, 100)
        flow.paragraph(
            tr(
                "Point this device’s camera at a pupil’s QR code, and open the link. Or paste any "
                "text with hand-in links in it, such as a page of messages. Files can be such "
                "texts, or pupils’ exported profiles."
            )
        )

    def _fill_filed(self, flow: Flow) -> None:
        if not self._filed:
            return
        if problem := self._players.writes.problem:
            form.problem(flow, describe_unsaved(problem))
        elif self._gradebook.unsaved:
            flow.heading(tr("Saving…"))
        else:
            flow.heading(tr("Filed: {count:,}", count=len(self._filed)))
        for line in self._filed:
            flow.paragraph(line, flow.page.theme.text)

    def _fill_question(self, flow: Flow, arrival: Arrival) -> None:
        author, count = author_of(arrival), len(self._waiting)
        flow.heading(tr("Whose is this?"))
        what = describe_arrival(arrival, self._gradebook)
        told = (
            tr("From {name}. {detail}", name=shown_name(author.name), detail=what)
            if author
            else what
        )
        flow.paragraph(told, flow.page.theme.text)
        if isinstance(arrival, HandIn) and arrival.assignment not in (
            "",
            *self._gradebook.contents.assignments,
        ):
            form.problem(
                flow,
                tr(
                    "Its assignment was not made here. If your gradebook is in another browser or "
                    "on another device, have the pupil copy the link, and paste it there."
                ),
            )
        buttons = [
            Button(f"is {key}", self._name_of(key), partial(self._answer, arrival, key))
            for key in self._suggested
            if key in self._roster.present
        ]
        buttons.append(Button("other", tr("Choose a pupil"), partial(self._choose_pupil, arrival)))
        if author and not is_numbered_player(author.name):
            name = class_title(self._gradebook, self._likely_class(arrival))
            add = partial(self._add_pupil, arrival, author.name)
            buttons.append(Button("new pupil", tr("A new pupil: {group}", group=name), add))
        flow.buttons(
            [*buttons, Button("skip", tr("Skip"), partial(self._answer, arrival, ""))], 160
        )
        if count > 1:
            flow.paragraph(
                tr_plural("{count:,} more is waiting.", "{count:,} more are waiting.", count - 1)
            )
