"""What becomes of a handed-in game: it is checked, counted once, filed, shown, and erased."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest
from contests import careful_game, duel_of
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.errors import BadInput
from factorcade.core.match import Record
from factorcade.core.setup import Assignment, Setup
from factorcade.core.tasks import run_to_end
from factorcade.games.falling.bots import follow_hints
from factorcade.games.registry import GAMES, start_match
from factorcade.learn import course
from factorcade.learn.assignments import item_for
from factorcade.learn.challenge import read_challenge
from factorcade.learn.hand_in import make_hand_in
from factorcade.learn.simulated_players import drops_right, play
from factorcade.server.classroom import room, schema, seat
from factorcade.server.classroom.database import DATABASE_FILE, FOLDER
from factorcade.server.classroom.erasing import forget_erased_pupils
from factorcade.store.gradebook_formats import Filed
from factorcade.teach.custom_lesson import Plan, make_lesson
from factorcade.teach.live import messages as m
from factorcade.teach.live.checking import check_game
from factorcade.teach.live.leaders import leaders_of
from factorcade.teach.report import is_stuck

from helpers import TESTS, Player, factorcade
from live import LESSONS, Books, Status, classroom_in, eventually, lesson_played, new_game_id

SEVENS = LESSONS[0]


def shown(server, place=0):
    return [(r.item, r.tries, r.stars) for r in server.view().pupils[place].results]


def in_the_gradebook(data, pupil_id="5bp0"):
    return [(r.item, r.tries, r.stars) for r in Books(data).pupil(pupil_id).results.values()]


def test_a_game_counts_once_however_it_arrives(server, data):
    key, game = server.join("5bp0"), lesson_played()
    assert server.hand_in(key, game) == m.Receipt(1)
    assert server.hand_in(key, game) == server.hand_in(server.join("5bp0"), game) == m.Receipt(0)
    assert server.hand_in(key, game._replace(id=new_game_id())) == m.Receipt(0)
    eventually(lambda: shown(server) == [(SEVENS, 1, 3)])

    books = Books(data)
    assignment = books.gradebook.assignments_of("5b")[0]
    link = make_hand_in("5bp0", "Ada Okoro", server.games_of(key), assignment)
    books.gradebook.file("5bp0", link.filed)
    pupil = books.save().pupil("5bp0")
    assert (pupil.results_in(assignment)[SEVENS].tries, pupil.games, pupil.stars) == (1, 1, 3)
    assert "Ada Okoro" in factorcade("report", "--csv", "-", "--class", "5B").stdout


def test_a_game_that_goes_on_replaces_its_beginning(server):
    key, whole = server.join("5bp0"), lesson_played()
    actions = whole.record.actions.split()[:10]
    ticks = sum(int(action.partition(":")[0]) for action in actions)
    begun = whole._replace(record=Record(whole.record.setup, " ".join(actions), ticks))
    for game in (begun, whole, begun):
        assert server.hand_in(key, game).refusal == ""
    assert [(game.id, game.stars) for game in server.games_of(key)] == [(whole.id, 3)]


def test_the_teacher_sees_who_is_where_idle_lost_and_stuck(server, monkeypatch):
    ada, ben, _ = (server.join(key) for key in ("5bp0", "5bp1", "5bp2"))
    proving = m.Activity("pfactris", "lesson", SEVENS, "prove", 3, 1)
    server.report(ada, proving, 59)
    server.report(ben, m.Activity(), 130)
    for seed in (1, 2):
        server.hand_in(ben, lesson_played(seed=seed, passes=False))
    eventually(lambda: shown(server, 1) == [(SEVENS, 2, 0)])
    rows = server.view().pupils
    assert [row.presence for row in rows] == ["active", "idle", "absent", "absent"]
    assert (rows[0].activity, rows[1].idle_minutes) == (proving, 2)
    assert is_stuck(rows[1].results[0])
    monkeypatch.setattr(seat, "LOST_SECONDS", 0)
    assert server.view().pupils[0].presence == "lost"


def test_it_says_when_no_tablet_gets_through(server, monkeypatch):
    code = server.open_joining()
    assert not server.view().is_unreached
    monkeypatch.setattr(room, "_UNREACHED_MS", -1)
    assert server.view().is_unreached
    server.call("names", "", m.Joining(code), m.NameList)
    assert not server.view().is_unreached


def forgeries():
    real = course.only_the_proof(course.new_attempt(course.find(SEVENS).setup, 1))
    twos = course.find("lesson-28").setup.drill
    for easier in (real.drill._replace(drops=1), twos._replace(parts=real.drill.parts)):
        yield play(real._replace(drill=easier), drops_right, Random(1)).record
    honest = lesson_played().record
    yield honest._replace(setup=honest.setup._replace(game="chess"))
    yield honest._replace(actions="0:cheat")
    yield honest._replace(ticks=-1)


def test_the_server_believes_only_the_rules(server, data):
    key = server.join("5bp0")
    for record in forgeries():
        assert server.hand_in(key, m.PlayedGame(new_game_id(), record)).refusal, record
    assert server.hand_in(key, lesson_played()._replace(id="../x")).refusal
    assert server.games_of(key) == []

    for invented in ("lesson-041", "x" * 70):
        record = lesson_played().record
        setup = record.setup._replace(assignment=record.setup.assignment._replace(id=invented))
        server.hand_in(key, m.PlayedGame(new_game_id(), record._replace(setup=setup)))
    lost = lesson_played(passes=False)._replace(chances={7: (500, 0)}, age_ms=-(10**15))
    claim = m.write_message(lost).replace(b'"record"', b'"result":{"won":true},"record"')
    server.post("pupil/game", key, claim)
    server.hand_in(key, lost)
    eventually(lambda: shown(server) == [(SEVENS, 1, 0)])
    assert Books(data).pupil("5bp0").mastery.primes[7].taken <= 16  # Those of the invented lessons.
    assert in_the_gradebook(data) == [(SEVENS, 1, 0)]


def test_the_work_of_checking_is_limited(monkeypatch):
    monkeypatch.setattr("factorcade.teach.live.checking.MOST_STEPS", 20)
    with pytest.raises(BadInput, match="too long to be checked"):
        check_game(lesson_played(), 10**12, {})


def test_all_that_the_course_starts_is_accepted():
    for kind in ("lesson", "puzzle", "board", "finale"):
        for entry in course.entries(kind):
            setup = entry.setup
            if setup.drill or kind == "finale":
                setup = course.new_attempt(setup, 5)
            check_game(m.PlayedGame(new_game_id(), Record(setup)), 10**12, {})


def raced(race, pieces, **changes):
    match = start_match(read_challenge(race.challenge)._replace(**changes))
    run_to_end(follow_hints(match, GAMES["pfactris"].planner, pieces))
    return m.PlayedGame(new_game_id(), match.record), match.result.score


def race_under_way(server, monkeypatch, keys, seconds_ago=280):
    monkeypatch.setattr(m, "COUNTDOWN_MS", -1000 * seconds_ago)
    server.teach("race", m.NewRace("pfactris", 300))
    race = server.view().race
    for key in keys:
        assert server.report(key, m.Activity("pfactris", "challenge", race.challenge)).race == race
    return race


def test_the_modes_and_the_duel_are_kept_with_their_own_results(server):
    key = server.join("5bp0")
    setups = [Setup("pfactris", 1, {"mode": mode}) for mode in ("sprint", "marathon")]
    matches = [*(careful_game(setup, seconds=6) for setup in setups), duel_of(rival=2)]
    for match in matches:
        assert server.hand_in(key, m.PlayedGame(new_game_id(), match.record)).refusal == ""
    kept = {game.result.table: game.result for game in server.games_of(key)}
    assert kept == {match.result.table: match.result for match in matches}


def test_a_race_shows_the_leaders_and_never_the_last(server, monkeypatch):
    keys = [server.join(f"5bp{n}") for n in range(4)]
    race = race_under_way(server, monkeypatch, keys)
    assert server.report(server.join("6ap0", "6a")).race is None
    games, scores = zip(*(raced(race, pieces) for pieces in (10, 55, 30, 0)), strict=True)
    for key, game in zip(keys, games, strict=True):
        server.hand_in(key, game)
    assert server.projector().leaders == (("Ben", scores[1]), ("Cleo", scores[2]))
    server.teach("switches", m.Switches(hides_names=True))
    assert server.projector().leaders == (("", scores[1]), ("", scores[2]))
    server.teach("race", m.NewRace("pfactris", 300))
    assert server.projector().leaders == ()


def test_those_who_only_watch_a_race_do_not_expose_its_last(server, monkeypatch):
    keys = [server.join(f"5bp{n}") for n in range(4)]
    race = race_under_way(server, monkeypatch, keys[:2])
    for key, pieces in zip(keys, (50, 15), strict=False):
        server.hand_in(key, raced(race, pieces)[0])
    for key in keys:
        server.report(key)
    assert [leader.name for leader in server.projector().leaders] == ["Ada"]


def test_only_the_real_deal_in_the_real_time_counts_for_a_race(server, monkeypatch):
    key = server.join("5bp0")
    race = race_under_way(server, monkeypatch, [key], seconds_ago=0)
    practice = Assignment("practice", race.challenge)
    server.hand_in(key, raced(race, 4, assignment=practice, numbers=(7,))[0])
    server.hand_in(key, raced(race, 55)[0])  # It takes longer than the race has run.
    assert server.projector().leaders == ()

    race = race_under_way(server, monkeypatch, [key], seconds_ago=320)
    server.hand_in(key, raced(race, 55)[0])  # Too late.
    assert server.projector().leaders == ()
    game, score = raced(race, 30)
    server.hand_in(key, game._replace(sent=race.ends))  # Only the network was slow.
    assert server.projector().leaders == (("Ada", score),)


def test_a_teachers_own_lesson_and_one_for_a_single_pupil(server, data):
    own = make_lesson(Plan("pfactris", "multiples of 7"))
    ada, dev = server.join("5bp0"), server.join("5bp3")
    books = Books(data).assign("5b", "extra", "Help", item_for(own))
    extra = books.gradebook.contents.assignments["extra"]
    books.gradebook.put_assignment(extra._replace(pupils=("5bp3",)))
    books.save()
    eventually(lambda: server.report(dev).assignment.id == "extra")
    assert server.report(ada).assignment.id == server.view().assignment.id == "work5b"

    attempt = course.new_attempt(own, 1)
    for drops, is_refused in ((1, True), (attempt.drill.drops, False)):
        setup = attempt._replace(drill=attempt.drill._replace(drops=drops))
        game = m.PlayedGame(new_game_id(), play(setup, drops_right, Random(1)).record)
        assert bool(server.hand_in(dev, game).refusal) == is_refused
    server.hand_in(ada, lesson_played())
    eventually(lambda: shown(server) and shown(server, 3) == [(own.assignment.id, 1, 3)])
    assert [row.assigned for row in server.view().pupils[2:]] == [LESSONS, (own.assignment.id,)]


def test_of_two_tabs_the_one_in_use_counts(server):
    key, playing = server.join("5bp0"), m.Activity("tactics")
    server.report(key, playing, 2, "", "one")
    server.report(key, m.Activity(), 600, "", "two")
    assert server.view().pupils[0][2:4] == ("active", playing)


def test_a_fault_in_the_background_is_told_and_ends_nothing(data, monkeypatch):
    Books(data).add_class("5b")
    with pytest.raises(AssertionError, match="ZeroDivisionError"), classroom_in(data) as server:
        with monkeypatch.context() as broken:
            broken.setattr(server.opened.classroom.folder, "file", lambda filed: 1 / 0)
            server.hand_in(server.join("5bp0"), lesson_played())
            eventually(lambda: "a fault in Factorcade" in server.view().problem)
        eventually(lambda: shown(server) and not server.view().problem)


@given(st.lists(st.integers(1, 6), max_size=12), st.integers(0, 5), st.booleans())
def test_nobody_who_is_last_is_ever_shown(scores, without_score, fewest_wins):
    by_id, racers = dict(enumerate(scores)), len(scores) + without_score
    leaders = [by_id[key] for key in leaders_of(by_id, racers, fewest_wins)]
    ranked = sorted(scores, reverse=not fewest_wins)
    assert leaders == ranked[: len(leaders)]
    if racers > 1:
        assert len(leaders) <= racers / 2
        assert without_score or ranked[-1] not in leaders


def test_everybody_fills_the_goal_and_each_game_once(server):
    ada, ben, eve = server.join("5bp0"), server.join("5bp1"), server.join("6ap0", "6a")
    server.hand_in(ada, lesson_played(seed=9)._replace(age_ms=500))
    server.teach("goal", m.NewGoal(7, 500))
    game = lesson_played(seed=1)
    for key, played in ((ada, game), (ada, game), (ben, lesson_played(seed=2)), (eve, game)):
        server.hand_in(key, played)
    assert server.projector().goal_count == server.view().goal_count == 16  # Eight drops each.


def test_results_wait_while_the_gradebook_cannot_be_written(data):
    Books(data).add_class("5b")
    blocked = data / "players/5bp0/results.json.new"
    blocked.mkdir()
    with classroom_in(data) as server:
        server.hand_in(server.join("5bp0"), lesson_played())
        eventually(lambda: server.view().problem)
    shutil.rmtree(blocked, ignore_errors=True)
    with classroom_in(data) as server:
        eventually(lambda: shown(server) == [(SEVENS, 1, 3)])
    assert in_the_gradebook(data) == [(SEVENS, 1, 3)]


def all_bytes(data):
    return b"".join(path.read_bytes() for path in data.rglob("*") if path.is_file())


def traces_of_a_lesson(server):
    key, game = server.join("5bp0"), lesson_played()
    server.hand_in(key, game)
    server.call("pupil/belongings", key, m.Belongings(m.Preferences(address="their-own-words")))
    card = server.teach("cards", m.Empty(), m.Cards).cards[0][1]
    server.hand_in(server.join("5bp1"), lesson_played(seed=2))
    eventually(lambda: shown(server) and shown(server, 1))
    return key, [text.encode() for text in ("Okoro", "5bp0", game.id, card, "their-own-words")]


def test_erasing_a_pupil_leaves_no_byte_of_them(server, data):
    key, traces = traces_of_a_lesson(server)
    assert all(trace in all_bytes(data) for trace in traces)
    Books(data).erase("5bp0")
    eventually(lambda: len(server.view().pupils) == 3)
    eventually(lambda: not [trace for trace in traces if trace in all_bytes(data)])
    with pytest.raises(Status, match="401"):
        server.hand_in(key, lesson_played(seed=3))
    assert shown(server) == [(SEVENS, 1, 3)]


def test_nor_if_they_are_erased_while_no_server_runs(data):
    Books(data).add_class("5b")
    with classroom_in(data) as server:
        _, traces = traces_of_a_lesson(server)
    Books(data).erase("5bp0")
    forget_erased_pupils(data, pytest.fail)
    assert not [trace for trace in traces if trace in all_bytes(data)]


def test_results_under_a_wrong_name_can_be_removed_for_good(server, data):
    server.hand_in(server.join("5bp0"), lesson_played(passes=False))
    eventually(lambda: shown(server))
    server.teach("release", m.Release("5bp0", removes_results=True))
    assert (shown(server), Books(data).pupil("5bp0").filed) == ([], Filed())
    server.hand_in(server.join("5bp0"), lesson_played(seed=2))
    eventually(lambda: shown(server) == [(SEVENS, 1, 3)])


def test_two_rows_that_are_merged_keep_their_games_and_tablets(server, data):
    keys = [server.join(key) for key in ("5bp0", "5bp1")]
    for seed, key in enumerate(keys):
        server.hand_in(key, lesson_played(seed=seed, passes=bool(seed)))
    eventually(lambda: shown(server) and shown(server, 1))
    teacher = Player(data)
    teacher.services.tasks.start(teacher.services.players.merge("5bp0", "5bp1"))
    teacher.frame()
    teacher.finish_work()
    eventually(lambda: shown(server) == [(SEVENS, 2, 3)])
    assert [(server.report(k).name, len(server.games_of(k))) for k in keys] == [("Ben Lind", 2)] * 2
    assert in_the_gradebook(data, "5bp1") == [(SEVENS, 2, 3)]


def test_the_database_is_migrated_whole_or_not_at_all(tmp_path):
    path = shutil.copy(TESTS / "samples/classroom-1" / FOLDER / DATABASE_FILE, tmp_path)
    later = (*schema.STEPS, "ALTER TABLE pupils ADD COLUMN desk TEXT DEFAULT 'front';")
    with pytest.raises(BadInput, match="cannot be opened"):
        schema.connect(path, (*schema.STEPS, later[-1] + " DROP TABLE missing;"))
    with closing(schema.connect(path, later)) as connection:
        assert ("5bp0", "front") in connection.execute("SELECT id, desk FROM pupils")
    with pytest.raises(BadInput, match="newer Factorcade"):
        schema.connect(path)
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(later),)


@pytest.mark.parametrize(
    ("name", "words"), [(DATABASE_FILE, "cannot be opened"), ("teacher-key.txt", "delete it")]
)
def test_a_damaged_file_is_named_and_left_alone(data, name, words):
    (data / FOLDER).mkdir(parents=True)
    (data / FOLDER / name).write_bytes(b"not what it was" * 99)
    with pytest.raises(BadInput, match=f"{name} .*{words}"), classroom_in(data):
        pass
    assert (data / FOLDER / name).read_bytes() == b"not what it was" * 99


def test_a_data_folder_has_one_server(server, data):
    with pytest.raises(BadInput, match="running already"), classroom_in(data):
        pass
