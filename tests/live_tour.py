"""A walk through the live classroom's screens. A script answers in place of the server.

So it can show a full class, long names and every kind of trouble at once. What the screens do is
tested against a real server, in `live_classroom`.
"""

from factorcade.app.launch import Role
from factorcade.learn.challenge import games_with_challenges, new_challenge
from factorcade.store.formats import Export, Player
from factorcade.store.gradebook_formats import ItemResult
from factorcade.teach.live import messages as m
from factorcade.ui.input.events import ServerAnswer, Wheel

from live import Books, Tablet

NAMES = ["Maximiliane Wolfeschlegelstein", "Łucja Nowak", "O'Neil"]
NAMES += [f"Ana Day {number}" for number in range(27)]
LESSONS = [f"lesson-{number}" for number in range(36, 48)]
CODE, GOAL = "8888-8888", m.Goal(13, 2000, 0)


class Scripted(Tablet):
    """`answers` has a message or a status for each route. Any other call waits for ever."""

    def __init__(self, data, role, size, settings, answers, **options):
        self.answers, self._held = answers, []
        super().__init__(data, None, role, size=size, **options)
        self.touch, self.settings = min(size) < 500, settings
        self.profile.change_preferences(lambda old: old._replace(**settings))

    def send(self, call):
        self._held.append(call)

    def hears(self, **answers):
        """Answer the calls that are waiting, and those that they lead to."""
        self.answers |= answers
        for ms in (0, 0, 0, 0, 0, 1100, 0, 0):
            self.frame(ms=ms)
            self.finish_work()
            for call in self._held.copy():
                if (answer := self.answers.get(call.path.rpartition("/")[2])) is not None:
                    self._held.remove(call)
                    self._answers.put(ServerAnswer(call.ticket, *self._written(answer)))
        self.frame(ms=0)
        return self

    def _written(self, answer):
        if isinstance(answer, int):
            return answer, ""
        timed = answer._replace(now=int(self.now_ms)) if "now" in answer._fields else answer
        return 200, m.write_message(timed).decode()

    def race(self, starts_in, seconds=120):
        game, settings = next(iter(games_with_challenges().items()))
        starts = int(self.now_ms) + 1000 * starts_in
        code = new_challenge(game, settings.usual, 1).assignment.id
        return m.Race(code, starts, starts + 1000 * seconds)


def live_tour(data, size, language="en", **settings):
    """Gives the name of each stop, and the player standing there."""
    assignment = (
        Books(data / "teacher").add_class("5b", NAMES, LESSONS).gradebook.assignments_of("5b")[0]
    )
    for walk, role in (
        (_pupil, Role.PUPIL),
        (_teacher, Role.TEACHER),
        (_projector, Role.PROJECTOR),
    ):
        player = Scripted(data / role, role, size, settings, {}, device_languages=(language,))
        for name in walk(player, assignment):
            player.frame(ms=0)
            player.app.transition.update(1000)
            player.frame(ms=0)
            yield name, player
            player.services.notices.toasts.update(60_000)


def _pupil(pupil, assignment):
    yield "menu in a classroom"
    pupil.do("join class").screen.use_code(CODE)
    yield "asking the server"
    pupil.hears(names=0)
    yield "cannot join"
    names = tuple((f"5bp{n}", name) for n, name in enumerate(NAMES))
    pupil.do("retry").hears(names=m.NameList("5B", names))
    yield "pick your name"
    pupil.do("pupil 5bp0")
    yield "is this you"
    pupil.do("yes").hears(join=m.Admission(waiting_as=716))
    yield "name in use"
    export = Export(Player(NAMES[1], ("5bp0",)), m.Preferences(**pupil.settings), {}, (), {}, ())
    orders = m.Orders(NAMES[1], assignment.for_pupils)
    pupil.hears(join=m.Admission(("5bp0",)), progress=m.Progress(export, 0), report=orders)
    pupil.hears(report=orders._replace(is_paused=True))
    yield "paused by the teacher"
    pupil.hears(report=orders._replace(race=pupil.race(5, 15)))
    yield "countdown"
    pupil.wait(5000)
    yield "racing"
    pupil.wait(15_000, frame_ms=500)
    yield "time is up"
    pupil.do("ok").to_the_proof().answer().do("back")
    for _ in range(12):
        pupil.hears(report=0, game=0)
    yield "results not sent"
    pupil.do("offline")
    yield "no connection"
    pupil.do("ok", "back", "back").hears(report=401, game=401).hears()
    yield "signed out"


def _rows():
    for n, name in enumerate(NAMES):
        passed = [ItemResult(each, 0, 1, True, 1 + n % 3) for each in LESSONS[: n % 13]]
        failed = [ItemResult(LESSONS[n % 13], 0, 2)] if n % 7 == 0 else []
        presence = [m.Presence.ACTIVE] * 5 + list(m.Presence)
        part = ("prove", "watch", "try")[n % 3]
        activity = m.Activity("pfactris", "lesson", LESSONS[n % 12], part, n % 8, n % 3)
        yield m.PupilRow(
            f"5bp{n}", name, presence[n % 9], activity, 2, (*passed, *failed), n < 9, tuple(LESSONS)
        )


def _teacher(teacher, assignment):
    teacher.hears()
    yield "gradebook in a classroom"
    view = m.TeacherView(tuple(_rows()), (), assignment, CODE, goal=GOAL, goal_count=1234)
    teacher.do("live").hears(watch=view)
    yield "live lesson"
    for part in (2, 3):
        teacher.frame(Wheel(teacher.size[1] * 0.85))
        yield f"live lesson {part}"
    for button, stop in (
        ("race", "which race"),
        ("goal", "which goal"),
        ("assignment", "which work"),
    ):
        teacher.do(button)
        yield stop
        teacher.do("back")
    teacher.do("pupil 5bp7")
    yield "one live pupil"
    teacher.do("release")
    yield "free the name"
    teacher.do("no", "end")
    yield "end the lesson"
    requests = (m.JoinRequest(716, NAMES[0]), m.JoinRequest(203, NAMES[1]))
    teacher.do("no").hears(
        watch=view._replace(requests=requests, is_unreached=True, is_paused=True)
    )
    teacher.screen.cursor.move_to("yes to all")
    yield "trouble in a live lesson"


def _projector(projector, _):
    view = m.ProjectorView("5B", CODE, "8" * 32, 28)
    projector.hears(projector=view)
    yield "projector"
    projector.hears(projector=view._replace(race=projector.race(5), goal=GOAL, goal_count=1234))
    yield "projector counts down"
    leaders = tuple(map(m.Leader, NAMES, (123456, 980, 980, 412, 77)))
    racing = view._replace(race=projector.race(-30), leaders=leaders)
    projector.hears(projector=racing._replace(goal=GOAL, goal_count=1234))
    yield "projector with everything"
    projector.hears(projector=racing._replace(code="", race=projector.race(-200)))
    yield "projector after a race"
    projector.hears(projector=view._replace(code="", goal=GOAL, goal_count=2000))
    yield "projector with a goal"
    projector.hears(projector=view._replace(is_paused=True))
    yield "projector paused"
    projector.hears(projector=0)
    yield "projector without a server"
