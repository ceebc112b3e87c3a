"""A few deals of what `benchmarks/balance.py` measures on many."""

from itertools import product

import pytest
from contests import careful_game

from factorcade.core.setup import Setup
from factorcade.games.divisor_war.medals import BRONZE, GOLD, SILVER, limits_of, medal_for
from factorcade.games.divisor_war.rules.levels import RANGES, Level


def wins_of_the_careful(setup, deals=10, seconds=0):
    setups = [setup._replace(seed=seed) for seed in range(deals)]
    return sum(
        careful_game(each, seconds).result.score > careful_game(each, 0, slips=1).result.score
        for each in setups
    )


def test_care_pays_in_the_easiest_level_of_divisor_war_as_it_did_not_in_version_1():
    setup = Setup("divisor-war", options={"max": 10, "target": 20})
    assert wins_of_the_careful(setup._replace(version=1)) <= 4
    assert wins_of_the_careful(setup._replace(version=2)) >= 8


@pytest.mark.parametrize("mode", ["marathon", "sprint"])
def test_three_seconds_of_thought_beat_dropping_at_once(mode):
    assert wins_of_the_careful(Setup("pfactris", options={"mode": mode}), 4, seconds=3) == 4


@pytest.mark.parametrize(("most", "target"), list(product(RANGES, (20, 50, 100))))
def test_every_level_with_a_target_has_three_medals(most, target):
    limits = limits_of(Level(most, target, "stacked", 2).table)
    assert target <= limits[GOLD] < limits[SILVER] < limits[BRONZE]


def test_a_medal_is_for_a_completed_level_of_the_newest_rules():
    setup = Setup("divisor-war", 1, {"max": 20, "target": 20}, 2)
    result = careful_game(setup).result
    limits = limits_of(result.table)

    def medal(pieces, **changes):
        return medal_for(result._replace(tally={"pieces": pieces}, **changes))

    assert [medal(most) for most in limits.values()] == [GOLD, SILVER, BRONZE]
    assert [medal(most + 1) for most in limits.values()] == [SILVER, BRONZE, 0]
    assert medal(1, won=False) == medal(1, ranked=False) == 0
    for other in (setup._replace(version=1), setup._replace(aids=("hints",))):
        assert medal(1, table=careful_game(other).result.table) == 0
