"""A walk through all the words of the course and the help, which the tour only samples."""

from factorcade.core.setup import BOARD, FINALE, PUZZLE, TUTORIAL
from factorcade.games.registry import GAMES
from factorcade.learn import course, journey
from factorcade.learn.simulated_players import drops_wrong
from factorcade.ui.input.events import Key, Pointer

from helpers import earlier_lessons, usual_setup
from tour import pages


def course_tour(player):
    """Gives the name of each stop, at which the player then stands."""
    for walk in (_lessons, _entries, _help):
        for name in walk(player):
            player.app.transition.update(1000)
            player.frame(ms=0)
            yield name


def _lessons(player):
    player.do("learn")
    for chapter in journey.CHAPTERS:
        yield f"chapter {chapter.number}"
        player.do("chapter+")
    for lesson in journey.lessons():
        player.navigator.home()
        player.open(lesson.id)
        for _ in range(len(course.teaching_of(lesson.setup)) + 1):
            yield lesson.id
            player.go_on()
        yield lesson.id
        player.do("skip watch").go_on()
        yield lesson.id
        player.answer(drops_wrong)
        yield lesson.id
        player.go_on().do("skip try")
        yield lesson.id
        player.go_on().answer(drops_wrong)
        yield lesson.id


def _entries(player):
    """A tutorial's words differ for keys, the mouse and touch."""
    devices = [
        (Key("KeyJ", "j", True), Key("KeyJ", "j", False)),
        *((Pointer("down", 0, 0, touch), Pointer("up", 0, 0, touch)) for touch in (False, True)),
    ]
    others = [entry for kind in (PUZZLE, BOARD, FINALE) for entry in course.entries(kind)]
    stops = [(entry, devices[-1]) for entry in [*others, *earlier_lessons()]]
    stops += [(entry, device) for device in devices for entry in course.entries(TUTORIAL)]
    for entry, device in stops:
        player.navigator.home()
        player.wait(2000, frame_ms=2000)
        player.frame(*device)
        player.services.starter.play(entry.setup)
        yield entry.id


def _help(player):
    for game in GAMES:
        player.navigator.home()
        player.play(**usual_setup(game, 1)._asdict())
        player.press("f1")
        yield from pages(player, f"help of {game}", 30)
