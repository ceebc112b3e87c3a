"""The cache of summaries saves reading their files, and never changes what is found."""

import random
import shutil

import pytest

from factorcade.core.requests import Read, Write
from factorcade.core.rules import Result
from factorcade.core.setup import Assignment
from factorcade.core.tasks import Answer, run_now
from factorcade.hosts.folder import Folder
from factorcade.store import games_cache, history
from factorcade.store.cache_lines import CachedGame, dump_line, load_line
from factorcade.store.document_store import DocumentStore
from factorcade.store.formats import SUMMARY, Summary
from factorcade.store.profile import Profile

from helpers import TESTS, factorcade, files_in

CACHE = "players/first/games-1.cache"


@pytest.fixture(autouse=True)
def small_numbers(monkeypatch):
    monkeypatch.setattr(games_cache, "GAMES_PER_LINE", 8)
    for module in (games_cache, history):
        monkeypatch.setattr(module, "WORTH_CACHING", 3)


def path_of(data, number):
    return data / f"players/first/games/game{number:02}.json"


def put_game(data, number, score=None):
    """As a release that knows nothing of the cache writes it."""
    tally = {"pieces": 20 + number, "cancels": number}
    result = Result(score or number % 7, "endless common 9", True, False, True, tally)
    game = Summary(f"game{number:02}", "pfactris", 1000 * number, 600, result, {7: (number, 9)})
    path_of(data, number).parent.mkdir(parents=True, exist_ok=True)
    path_of(data, number).write_bytes(SUMMARY.dump(game))


@pytest.fixture
def cached(data):
    for number in range(20):
        put_game(data, number)
    assert start(data)[1] == 20
    return data


def start(data, before=lambda request: None):
    """Give what a start finds, and how many games' files it reads to find that."""
    folder, warnings, files = Folder(data), [], set()

    def serve(pending):
        if isinstance(pending.request, Read):
            files.update(key for key in pending.request.keys if "/games/" in key)
        return before(pending.request) or folder.serve(pending)

    profile = Profile("first", DocumentStore(warnings.append))
    run_now(profile.history.load(update_cache=True), serve)
    return (profile.index.games, profile.index.tables, profile.index.latest, warnings), len(files)


def without_the_cache(data):
    copy = shutil.copytree(data, data.with_name("copy"), ignore=shutil.ignore_patterns("*.cache"))
    return start(copy)[0]


def test_a_later_start_reads_only_the_new_games_and_writes_nothing(cached):
    put_game(cached, 20)
    before = files_in(cached)
    assert start(cached) == (without_the_cache(cached), 1)
    assert files_in(cached) == before


@pytest.mark.parametrize(
    "change",
    [
        lambda data: put_game(data, 12, score=9),
        lambda data: [put_game(data, number) for number in range(20, 30)],
        lambda data: path_of(data, 12).unlink(),
        lambda data: path_of(data, 12).write_bytes(b"{"),
        lambda data: shutil.rmtree(data / "players/first/games"),
        lambda data: (data / CACHE).unlink(),
        lambda data: (data / CACHE).write_bytes(b""),
        lambda data: (data / CACHE).write_bytes(b"\0" * 99),
        lambda data: (data / CACHE).write_bytes((data / CACHE).read_bytes()[:-20]),
        lambda data: (data / CACHE).write_bytes((data / CACHE).read_bytes() * 2),
    ],
)
def test_a_stale_or_damaged_cache_is_noticed_and_rebuilt(cached, change):
    change(cached)
    expected = without_the_cache(cached)
    assert start(cached)[0] == expected
    assert start(cached) == ((*expected[:3], []), 0)
    lines = (cached / CACHE).read_bytes().splitlines() if expected[0] else []
    assert sorted(game.summary.id for line in lines for game in load_line(line)) == sorted(
        expected[0]
    )
    assert (cached / CACHE).exists() == bool(lines)


def test_a_game_that_a_newer_release_has_changed_is_still_named(cached):
    path_of(cached, 12).write_text('{"format": "factorcade-game", "version": 3}')
    for _ in range(2):
        (games, *_, warnings), _ = start(cached)
        assert (len(games), "game12.json is left untouched" in warnings[0]) == (19, True)


def test_no_garbled_line_gives_other_games(cached):
    line, chance = (cached / CACHE).read_bytes().splitlines()[0], random.Random(1)
    for place in range(len(line)):
        garbled = line[:place] + chance.randbytes(chance.randrange(3)) + line[place + 1 :]
        assert load_line(garbled) in ([], load_line(line))


def test_a_line_holds_every_field():
    result = Result(7**9000, "drill", True, False, True, {"z": 1, "right: table 7": 2})
    lesson = Assignment("lesson", "own-100", "Łucja’s\n", "text", (3, 5))
    game = Summary("a", "pfactris", 1, 2, result, {7: (3, 4), 2: (0, 1)}, lesson, 5, 6)
    for record in (game, lesson):
        assert all(getattr(record, name) != usual for name, usual in record._field_defaults.items())
    assert load_line(dump_line([CachedGame(9, game)])) == [(9, game)]


def test_the_sample_is_used(data):
    shutil.copytree(TESTS / "samples/games-cache-1", data)
    found, files_read = start(data)
    assert (found, len(found[0]) > 3, files_read) == (without_the_cache(data), True, 0)


def test_a_store_that_refuses_the_cache_only_costs_time(cached):
    def refuse(request):
        return Answer(0, refusal="no room") if CACHE in repr(request) else None

    assert start(cached, refuse)[0] == without_the_cache(cached)


def test_screens_and_reports_are_the_same_from_the_cache(launch, data):
    shutil.copytree(TESTS / "samples/games-cache-1", data)
    (data / CACHE).unlink()
    for number in range(20):
        put_game(data, number)

    def all_that_is_shown():
        scores, player = factorcade("scores", "--json").stdout, launch()
        steps = ["records", "tab pfactris", "back", "challenges", "back", "learn", "coach"]
        return [scores, player.text, *(player.do(step).text for step in [*steps, "back", "back"])]

    from_the_files = all_that_is_shown()
    assert (data / CACHE).exists()
    assert all_that_is_shown() == from_the_files


def test_erasing_a_player_removes_the_cache(launch, cached):
    player = launch()
    player.services.tasks.start(player.services.players.erase_all(["first"]))
    player.frame()
    player.finish_work()
    assert not [name for name in files_in(cached) if "first" in name]


def test_no_cache_is_written_for_a_player_who_has_just_been_erased(cached):
    def erase(request):
        if isinstance(request, Write):
            shutil.rmtree(cached / "players")

    (cached / CACHE).unlink()
    start(cached, erase)
    assert not (cached / "players").exists()
