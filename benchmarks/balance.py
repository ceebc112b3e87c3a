"""Whether skill wins in the falling games, by simulated players. Every run is seeded."""

from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, product
from statistics import median

from benchmarks._report import report
from factorcade.core.rules import TICKS_PER_SECOND
from factorcade.core.setup import Setup
from factorcade.games.divisor_war.duel.computer import COMPUTER_RANGE, OPPONENTS, Style, simulate
from factorcade.games.divisor_war.medals import limits_of, medal_for
from factorcade.games.divisor_war.rules.duel.state import RANGES as DUEL_RANGES
from factorcade.games.divisor_war.rules.levels import CONTACTS, RANGES, Level
from factorcade.games.falling.bots import play_to_the_end
from factorcade.games.falling.strategies import careful, reads_no_number
from factorcade.games.registry import GAMES, start_match

_DEALS, _DUELS = 100, 60
_MINUTE = 60 * TICKS_PER_SECOND


def _play(setup, strategy, seconds):
    match = start_match(setup)
    play_to_the_end(match, GAMES[setup.game].planner, strategy, seconds * TICKS_PER_SECOND)
    return match.result, match.clock / _MINUTE


def _games(pool, setup, strategy, seconds=0):
    setups = [setup._replace(seed=seed) for seed in range(_DEALS)]
    return list(pool.map(_play, setups, [strategy] * _DEALS, [seconds] * _DEALS))


def _percent(outcomes):
    outcomes = list(outcomes)
    return 100 * sum(outcomes) / len(outcomes)


def _beats(games, others):
    """The higher score wins. If neither has one, as after two lost levels, more pieces broken."""

    def rank(result):
        return result.score, 0 if result.score else result.tally.get("broken", 0)

    return _percent(rank(a) > rank(b) for (a, _), (b, _) in zip(games, others, strict=True))


def levels(pool):
    print(f"Divisor War, {_DEALS} deals: the careful player beats the one who reads no number")
    old = [Level(10, 20, "stacked", 1), Level(20, 20, "stacked", 1)]
    new = [
        Level(most, target, contacts, 2)
        for contacts, most, target in product(CONTACTS, RANGES, (20, 50, 100))
    ]
    for level in old + new:
        setup = Setup("divisor-war", options=level.options, version=level.version)
        good, blind = (_games(pool, setup, each) for each in (careful, reads_no_number))
        report(f"  {level.table}", _beats(good, blind), "%", 80 if level in new else None, True)
        if limits_of(level.table):
            report("    careful, a medal", _percent(medal_for(r) > 0 for r, _ in good), "%")
            report(
                "    no number read, a medal", _percent(medal_for(r) > 0 for r, _ in blind), "%", 10
            )


def modes(pool):
    print(f"Pfactris, {_DEALS} deals: the same, against the better of 0 and 1 s a tile")
    for options in ({"mode": "marathon"}, *({"mode": "sprint", "max": n} for n in (9, 20, 50))):
        setup, name = Setup("pfactris", options=options), " ".join(map(str, options.values()))
        blind = [_games(pool, setup, reads_no_number, seconds) for seconds in (0, 1)]
        for seconds in (1, 3, 5):
            good = _games(pool, setup, careful, seconds)
            worst = min(_beats(good, each) for each in blind)
            report(
                f"  {name}, careful at {seconds} s a tile",
                worst,
                "%",
                95,
                True,
            )
            if options["mode"] == "marathon":
                report("    lasts, median", median(minutes for _, minutes in good), "min")
        if options["mode"] == "marathon":
            report("    no number read at 1 s lasts", median(m for _, m in blind[1]), "min")


def _duel(first, second, seed):
    """Each is a style and a range. They change sides from seed to seed."""
    players = (second, first) if seed % 2 else (first, second)
    match = start_match(Setup("duel", seed, {"max": players[0][1], "rival_max": players[1][1]}))
    simulate(match, (players[0][0], players[1][0]))
    return match.state.winner == seed % 2, match.clock / _MINUTE


def duels(pool):
    def compare(name, first, second, aim=None):
        played = list(pool.map(_duel, [first] * _DUELS, [second] * _DUELS, range(_DUELS)))
        lengths.extend(minutes for _, minutes in played)
        report(f"  {name}", _percent(won for won, _ in played), "%", aim, True)
        report("    median length", median(minutes for _, minutes in played), "min", 5)

    def person(seconds, max_number, strategy=careful):
        return Style(strategy, seconds * TICKS_PER_SECOND), max_number

    print(f"Duel, {_DUELS} each: the first named wins")
    lengths, computers = [], {n: (each.style, COMPUTER_RANGE) for n, each in OPPONENTS.items()}
    for weaker, stronger in pairwise(computers):
        compare(f"{stronger} against {weaker}", computers[stronger], computers[weaker], 65)
    for most in DUEL_RANGES:
        compare(f"careful at 6 s and 2–{most} against 2", person(6, most), computers[2], 65)
    for seconds in (1, 4):
        compare(
            f"no number read at {seconds} s against 2",
            person(seconds, 10, reads_no_number),
            computers[2],
        )
    for seconds, most in ((2, 10), (3, 10), (5, 10), (3, 20), (3, 30)):
        compare(
            f"2–{most} against 2–50, both careful at {seconds} s",
            person(seconds, most),
            person(seconds, 50),
            35,
        )
    report("  median length of them all", median(lengths), "min", 5)


def run():
    with ProcessPoolExecutor() as pool:
        modes(pool)
        duels(pool)
        levels(pool)
