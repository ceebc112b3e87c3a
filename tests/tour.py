"""A walk through every screen, for the layout test and the contact sheets."""

from contests import careful_game, cut_short, duel_of, give, link_of, show, show_the_end

from factorcade.core.requests import File, StorageRisk
from factorcade.core.rules import Result
from factorcade.core.setup import AIDS, LESSON, Assignment, Setup
from factorcade.games.registry import main_games
from factorcade.learn import course
from factorcade.learn.challenge import daily_challenge
from factorcade.learn.simulated_players import drops_wrong
from factorcade.store.formats import Summary
from factorcade.ui.input.events import Dropped, HostError, Opened, Wheel

from classroom import made_up_link
from helpers import Player, played
from live_tour import live_tour

PUPIL = "O'Neil"
_WORDIEST_STEPS = {"pfactris": "pfactris-7", "divisor-war": "divisor-war-4", "tactics": "tactics-1"}
LONG_NAME = "Maximiliane Wolfeschlegelstein"


def every_screen(data, size, language="en", **settings):
    """Both tours, and then the screens of a live classroom."""
    yield from tour(data, size, language, **settings)
    yield from tour_of_contests(data / "contests", size, language, **settings)
    yield from live_tour(data / "live", size, language, **settings)


def tour(data, size, language="en", **settings):
    """Gives the name of each stop, and the player standing there."""
    walks = (_games, _lessons, _learning, _records, _teaching, _players, _settings, _trouble)
    yield from _walk(walks, data, size, language, settings)


def tour_of_contests(data, size, language="en", **settings):
    """Likewise for the modes, rivals and ghosts, which need other players and other games."""
    yield from _walk([_contests], data, size, language, settings, has_seen_tutorials=True)


def _walk(walks, data, size, language, settings, has_seen_tutorials=False):
    player = Player(data, size=size, device_languages=(language,))
    player.touch = min(size) < 500
    player.profile.change_preferences(lambda old: old._replace(**settings))
    if has_seen_tutorials:
        player.past_tutorials()
    for walk in walks:
        for name in walk(player):
            player.frame(ms=0)
            player.app.transition.update(1000)
            player.frame(ms=0)
            yield name, player
            player.services.notices.toasts.update(60_000)
        player.navigator.home()
        player.frame()


def pages(player, name, most=3):
    """A page that scrolls, from its top down."""
    yield name
    for part in range(2, most + 1):
        scroll = player.screen.cursor.scroll
        player.frame(Wheel(player.size[1] * 0.85))
        if player.screen.cursor.scroll < scroll + 60:
            return
        yield f"{name} {part}"


def _show(player, match):
    show(player, match).do("pause")


def _games(player):
    yield "menu"
    player.do("pfactris")
    yield "tutorial offer"
    player.do("skip")
    yield "pfactris start"
    player.do("help")
    yield from pages(player, "pfactris help", 2)
    player.navigator.home()
    _show(player, played("pfactris", 45, options={"max": 50, "score": "7" * 40}))
    yield "pfactris"
    player.navigator.home()
    player.frame()
    player.do("divisor-war", "skip")
    yield "levels"
    player.do("level 20 20")
    yield "divisor war start"
    player.navigator.home()
    _show(player, played("divisor-war", 22, options={"max": 50, "target": 100}))
    yield "divisor war"
    player.press("r")
    yield "a message in a game"
    player.navigator.home()
    buttons = player.profile.preferences.buttons
    player.profile.change_preferences(lambda old: old._replace(buttons=True))
    for game, options in (("pfactris", {"max": 100}), ("divisor-war", {"max": 100, "target": 100})):
        _show(player, played(game, 14, options=options, aids=AIDS, gravity=False))
        player.do("pad hint")
        yield f"{game} with aids"
        player.navigator.home()
    player.profile.change_preferences(lambda old: old._replace(buttons=buttons))
    player.play("pfactris", options={"max": 50, "height": 6}, seed=5)
    player.press("space")
    player.play_to_the_end(lambda: player.hold("down"))
    player.wait(1000)
    yield "game over"
    player.do("replay")
    player.wait(3000)
    yield "replay"
    player.navigator.home()
    player.frame()
    player.do("tactics", "skip", "boards")
    yield "tactics easy to hard"
    player.do("order pattern")
    yield from pages(player, "tactics boards", 2)
    for maker in ("shuffle", "editor"):
        player.do(maker)
        yield f"tactics {maker}"
        player.do("back")
    player.do("pattern Star")
    yield "tactics"
    player.do("hint")
    player.wait(500)
    yield "tactics hint"
    player.do("boards")
    player.solve_chevrons([(0, 1), (0, -1)])
    player.wait(2000)
    yield "tactics solved"
    for aside in ("solution", "shortcuts"):
        player.do(aside)
        player.wait(900)
        yield f"tactics {aside}"
    player.do("back", "back")
    player.press("esc")
    yield "finished board"
    player.do("back", "back")
    yield "menu with saves"


def _contests(player):
    daily, friend = daily_challenge("pfactris", player.services.clock.today), "Ben"
    player.do("sprint")
    yield "sprint start"
    player.navigator.home()
    marathon = careful_game(Setup("pfactris", 1, {"mode": "marathon"}), seconds=9, slips=0.3)
    _show(player, cut_short(marathon, 330))
    yield "marathon"
    player.navigator.home()
    for seconds in (8, 6):
        give(player, friend, careful_game(daily, seconds + 1, slips=0.2))
        give(player, "", careful_game(daily, seconds + 3, slips=0.3))
    player.frame(Opened(link_of(careful_game(daily, 5), friend)))
    player.finish_work()
    yield "a friend's link"
    player.do("race", "pause").wait(14_000, frame_ms=200)
    yield "sprint with a ghost"
    player.navigator.home()
    show_the_end(player, careful_game(daily, 8, slips=0.3))
    yield "sprint over"
    player.do("send")
    yield "send a ghost"
    player.do("back", "replay", "worst")
    yield "a worst drop"
    player.navigator.home()
    player.frame()
    player.do("challenges")
    yield "rivals of the day"
    player.do("back", "records", "tab pfactris")
    player.do(f"table challenge {daily.assignment.id}")
    yield "rivals in a table"
    player.navigator.home()
    show_the_end(player, careful_game(Setup("divisor-war", 1, {"max": 20}, 2), slips=0.4))
    yield "a medal"
    player.navigator.home()
    player.frame()
    yield from _duels(player, player.services.players.roster.named(friend))


def _duels(player, friend):
    won = duel_of(rival=2)
    show_the_end(player, won)
    yield "duel won"
    player.do("replay", "worst")
    yield "duel replay"
    player.do("back", "duels")
    yield "opponents"
    player.do("start")
    yield "duel start"
    player.do("back")
    _show(player, cut_short(won, 50))
    player.wait(2000)
    yield "duel"
    player.do("back", "tab two", "partner+")
    yield from pages(player, "two players", 2)
    if not player.control("facing").selected:
        player.do("facing")
    player.do("start")
    yield "duel for two"
    player.do("back")
    two = duel_of(rival=0, partner=friend)
    _show(player, cut_short(two, 40))
    player.wait(2000)
    yield "face to face"
    player.navigator.home()
    show_the_end(player, two)
    yield "duel for two over"


def _lessons(player):
    player.with_sharing().do("learn")
    yield "map"
    player.do("lesson-28")
    yield "lesson teaching"
    player.go_on(4)
    player.wait(1000)
    yield "worked example"
    player.do("skip watch").go_on()
    yield "lesson try"
    player.answer(drops_wrong)
    yield "wrong drop"
    player.go_on().do("skip try")
    yield "proof begins"
    player.go_on().do("pad hint")
    yield "lesson hint"
    player.prove(wrong=2)
    player.wait(1000)
    yield "lesson lost"
    player.do("again").go_on().prove()
    player.wait(1000)
    yield "lesson over"
    player.do("hand in")
    yield "hand in"
    player.do("back", "leave", "lesson-28")
    yield "lesson again"
    player.press("esc")
    player.open("lesson-42").do("skip watch").go_on().answer(drops_wrong)
    yield "wrong piece"
    player.do("back")
    for _ in range(5):
        player.do("chapter+")
    yield "another chapter"
    player.do("test out").go_on().prove()
    player.wait(1500)
    yield "a prime wakes"
    player.do("leave", "chapter-", "finale-6")
    yield "finale card"
    player.do("start")
    yield "finale"
    player.play_to_the_end(lambda: player.hold("down"))
    player.let_go("down")
    player.wait(1000)
    yield "finale lost"
    player.do("missed")
    yield "missed chance"


def _learning(player):
    player.do("learn")
    for game in main_games():
        setup = course.find(_WORDIEST_STEPS[game]).setup
        player.services.starter.play(setup)
        player.wait(100)
        yield f"{game} tutorial"
        player.do("skip")
    player.do("puzzles", "puzzle-19")
    yield "puzzle"
    player.follow(course.find("puzzle-19").solution)
    yield "puzzle solved"
    player.do("leave")
    yield "puzzles"
    player.do("path tactics", "board-15")
    yield "path board"
    player.follow(course.find("board-15").solution)
    yield "path board solved"
    player.do("leave")
    yield "path"
    for day in range(9):
        chances = {2: (8, 1), 3: (3 + day, 3), 5: (5, 2), 7: (day // 3, 3), 13: (1, 0), 17: (1, 1)}
        result = Result(40 + day, "round common 20", True, True, True, {"pieces": 9, "speed": 2})
        when = player.services.clock.now_ms - (9 - day) * 86_400_000
        assignment = Assignment(LESSON, "lesson-1", star_limits=(8, 20)) if day == 0 else None
        player.profile.index.add(
            Summary(f"game{day}", "pfactris", when, 9, result, chances, assignment)
        )
    player.do("back", "back", "coach")
    yield from pages(player, "progress")


def _records(player):
    player.do("records")
    yield from pages(player, "latest games", 2)
    player.do("tab pfactris")
    yield "best scores"
    player.do("table round common 20")
    yield "one table"
    player.navigator.home()
    player.frame()
    player.do("challenges")
    yield from pages(player, "challenges")
    player.do("make")
    yield "share a challenge"
    player.do("back")
    yield "own challenges"
    player.do("code")
    player.type("code", "7HJK2-MMMMM")
    player.do("done")
    yield "code with a slip"


def _teaching(player):
    player.do("class")
    yield "teacher with no class"
    player.do("list")
    player.type("class name", "5B")
    player.type("names", f"Łucja Nowak\n{PUPIL}\n{LONG_NAME}\n=1+1\nAna Day\nAna Day\nTotal: 6")
    yield "class list"
    player.do("check")
    yield "check the names"
    player.do("done")
    yield "pupils added"
    player.do("ok", "list")
    player.to_pick = [File("list.csv", "Nr;Name;Vorname\n1;Dvořák;Jiří".encode("cp1250"))]
    player.do("file")
    yield from pages(player, "choose the encoding", 2)
    player.do("back", "back", "new", "item lesson-41", "item lesson-43", "lesson")
    player.type("numbers", "6, 7, 8, 42, 11")
    yield from pages(player, "make a lesson")
    player.do("make")
    yield "too easy"
    player.do("yes", "challenge tactics")
    yield from pages(player, "new assignment", 2)
    player.do("make")
    yield from pages(player, "share an assignment", 2)
    link = player.do("copy", "back").clipboard.partition("#")[2]
    (assignment,) = player.services.players.gradebook.contents.assignments.values()
    player.clipboard = "\n".join(
        [
            made_up_link(LONG_NAME, assignment, [3, 2, 1], weak=[7]),
            made_up_link("Łucja Nowak", assignment, [2, 0, 0], weak=[7, 11]),
            made_up_link("Ana", assignment, [1]),
            made_up_link(PUPIL, assignment, [3])[:-9],
        ]
    )
    player.do("results", "paste")
    yield from pages(player, "whose is this", 2)
    player.do("other")
    yield "choose a pupil"
    player.do(player.labelled("Ana Day (2)"))
    player.frame(Dropped((File("broken.json", b"{"),)))
    player.finish_work()
    yield "results filed"
    player.do("back")
    yield from pages(player, "gradebook", 4)
    player.do(player.labelled("Łucja Nowak."))
    yield from pages(player, "a pupil", 2)
    player.do(player.ids("source")[0])
    yield "whose links"
    for button, stop in (("code", "type a code"), ("rename", "rename"), ("move", "move a pupil")):
        player.press("esc")
        player.do(button)
        yield stop
    player.do("back", "back", "export")
    yield "save or print"
    player.do("back", "assignments")
    yield "assignments"
    player.do(f"edit {assignment.id}")
    yield "one assignment"
    player.do("back", "back", "classes")
    yield "classes"
    player.do(player.ids("edit")[0], "delete")
    yield "delete a class"
    player.frame(Opened(link))
    yield "who is playing"
    player.do("player first")
    yield "an assignment"
    player.do("back")
    yield "my work"
    player.do("back")
    yield "menu of a pupil"


def _players(player):
    player.do("players")
    player.do(f"edit {player.services.players.roster.named(PUPIL)}")
    yield "one player"
    player.do("delete")
    yield "players"
    player.do(player.ids("erase")[0])
    yield "erase"
    player.do("no", "backup")
    yield "backup"
    player.services.storage.risk = StorageRisk(False, True, True)
    yield "backup in a browser"
    player.services.storage.risk = None


def _settings(player):
    player.do("about")
    yield "about"
    player.do("back", "language")
    yield "languages"
    player.do("back", "settings", "aid factors")
    yield from pages(player, "settings", 4)
    player.do("keys divisor-war")
    yield "keys"
    player.do("bind turn")
    yield "press a key"


def _trouble(player):
    player.disk_is_full = True
    player.do("sound")
    yield "not saved"
    player.do("not saved")
    yield "why it is not saved"
    player.do("ok", "continue divisor-war")
    yield "not saved in a game"
    player.disk_is_full, player.raises_errors = False, False
    player.wait(9000)
    player.frame(HostError(ZeroDivisionError()))
    player.finish_work()
    yield "error"
