"""Playing game after game keeps nothing but the history. Objects are counted, not bytes."""

import gc
import sys
import weakref
from types import FunctionType, ModuleType

import pytest

from factorcade.hosts.desktop import memory


@pytest.fixture
def no_automatic_collection():
    """In the window, it comes only a few times an hour."""
    was_enabled = gc.isenabled()
    gc.freeze()
    gc.disable()
    yield
    gc.unfreeze()
    if was_enabled:
        gc.enable()


def test_closed_games_are_freed(launch, no_automatic_collection, monkeypatch):
    monkeypatch.setattr(memory, "CLOSINGS_PER_COLLECTION", 2)
    player, reclaimer, matches = launch(), memory.Reclaimer(), weakref.WeakSet()
    player.past_tutorials()
    for game in ("pfactris", "divisor-war", "duel") * 2:
        player.play(game)
        player.press("Space")
        player.wait(1000, frame_ms=100)
        reclaimer.follow(player.view.depth)
        matches.add(player.match)
        player.navigator.home()
        player.wait(500, frame_ms=100)
        reclaimer.follow(player.view.depth)
        assert len(matches) <= 2


def references_kept(player):
    """Count those that the app holds outside the history, and the entries of limitless caches."""
    history = player.profile.history
    seen, waiting, count = {id(history), id(history.index), id(player)}, [player.app], 0
    while waiting:
        referents = gc.get_referents(waiting.pop())
        count += len(referents)
        for each in referents:
            if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
                seen.add(id(each))
                waiting.append(each)
    modules = [module for name, module in sys.modules.items() if name.startswith("factorcade.")]
    functions = {id(each): each for module in modules for each in vars(module).values()}.values()
    caches = [each.cache_info() for each in functions if hasattr(type(each), "cache_info")]
    return count + sum(cache.currsize for cache in caches if cache.maxsize is None)


def drop(player):
    player.press("Space")
    player.screen.command("fast")


def test_more_games_add_only_to_the_history(launch):
    player, kept = launch(), []
    player.past_tutorials()
    for seed in range(12):
        for game in ("pfactris", "divisor-war"):
            player.play(game, seed=seed, pieces=1, options={"max": 100})
            player.until(lambda: player.screen.floats, lambda: drop(player))
            player.navigator.home()
            player.wait(1000, frame_ms=500)
        kept.append(references_kept(player))
    assert len(player.profile.index.games) == 24
    assert kept[-1] - kept[5] < 12  # Less than one for each game since then.
