"""Whole games of the modes, played by simulated players, for the tests."""

from functools import cache
from random import Random

from factorcade.core.match import Record
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.duel.computer import OPPONENTS, Style, simulate
from factorcade.games.falling.bots import play_to_the_end
from factorcade.games.falling.strategies import careful, reads_no_number
from factorcade.games.registry import GAMES, start_match
from factorcade.learn.ghosts import ghost_of
from factorcade.store.links import write_ghost_link
from factorcade.store.saves import GameInProgress


def careful_game(setup, seconds=1, slips=0):
    """With `slips`, that share of the pieces is dropped without reading."""
    luck, match = Random(setup.seed), start_match(setup)

    def strategy(planner, state):
        return (reads_no_number if luck.random() < slips else careful)(planner, state)

    play_to_the_end(match, GAMES[setup.game].planner, strategy, seconds * 60)
    return match


def duel_of(rival, **options):
    """A finished duel, of a quick and careful first player against a computer or a blind one."""
    return _duel_of(rival, tuple(options.items())).copy()


@cache
def _duel_of(rival, options):
    setup = Setup("duel", 1, {"max": 20, "rival_max": 30, "rival": rival, **dict(options)})
    match = start_match(setup)
    other = OPPONENTS[rival].style if rival else Style(reads_no_number, 150)
    simulate(match, (Style(careful, 120), other))
    return match


def cut_short(match, seconds):
    """The same game, as it stood after some time."""
    ticks = seconds * 60
    count = sum(tick <= ticks for tick, _ in match.record.timed_actions())
    earlier = start_match(match.setup)
    actions = " ".join(match.record.actions.split()[:count])
    list(earlier.follow(Record(match.setup, actions, ticks)))
    return earlier


def link_of(match, name):
    return write_ghost_link(ghost_of(match.record, name))


def give(player, name, match):
    """Add a finished game to a player's, or with no name to the current player's."""
    services, players = player.services, player.services.players
    key = (players.roster.named(name) or players.add([name])[0]) if name else player.profile.id
    game = GameInProgress(services.ids.new_id(), match, {})
    players.profile_of(key).record_result(game, services.clock.now_ms)
    player.finish_work()
    player.frame()
    return player


def show(player, match):
    """Put a game on the screen as it stands."""
    player.services.starter.show(GameInProgress(player.services.ids.new_id(), match, {}))
    player.frame()
    return player


def show_the_end(player, match):
    """Put a finished game on the screen, and wait for its card."""
    show(player, match).until(lambda: player.screen.floats)
    player.finish_work()
    player.wait(600)
    return player
