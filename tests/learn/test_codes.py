from datetime import date
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.clock import WallClock
from factorcade.core.codes import SYMBOLS
from factorcade.core.errors import BadInput
from factorcade.games.registry import GAMES
from factorcade.learn.challenge import daily_challenge, games_with_challenges, new_challenge
from factorcade.learn.result_codes import LessonResult, read_code, write_code
from factorcade.learn.share_links import read_share_link
from factorcade.ui.input.events import Activate, Opened, TimeZone

from helpers import Player

DAY = 86_400_000
MENUS = games_with_challenges()
outcomes = st.builds(
    LessonResult,
    st.integers(0, 999),
    st.integers(0, 3),
    st.sets(st.sampled_from([2, 3, 7, 13, 53])).map(sorted),
)


@pytest.mark.parametrize("game", MENUS)
def test_every_choice_of_settings_has_a_code_and_starts(game):
    choices = MENUS[game].choices
    for seed, values in enumerate(product(*choices.values())):
        setup = new_challenge(game, dict(zip(choices, values, strict=True)), seed * 40_009)
        assert read_share_link(setup.assignment.id) == setup
        assert not GAMES[game].start(setup).result.over


@given(outcomes)
def test_a_code_survives_being_read_aloud(outcome):
    code = write_code(outcome)
    heard = " ".join(code.lower().replace("0", "o").replace("1", "l").replace("-", "–"))
    assert read_code(f"\u00a0{heard}.\r\n") == outcome


@pytest.mark.parametrize(
    ("code", "read"),
    [
        (daily_challenge("pfactris", date(1970, 1, 1)).assignment.id, read_share_link),
        (write_code(LessonResult(7, 2, [3])), read_code),
    ],
)
def test_every_single_slip_is_noticed(code, read):
    code = code.replace("-", "")
    slips = set()
    for place in range(len(code)):
        head, tail = code[:place], code[place + 1 :]
        slips |= {
            head + symbol + rest for symbol in ("", *SYMBOLS) for rest in (tail, code[place:])
        }
        slips.add(head + tail[:1] + code[place] + tail[1:])
    for slip in slips - {code}:
        with pytest.raises(BadInput):
            read(slip)


def test_the_daily_challenge_changes_at_local_midnight(launch):
    def daily(game, ms):
        return daily_challenge(game, WallClock(0, ms).today)

    assert daily("tactics", 5 * DAY) == daily("tactics", 6 * DAY - 1) != daily("tactics", 6 * DAY)

    def offered(minutes):
        player = launch().do("challenges")
        player.frame(TimeZone(minutes))  # As when the clocks change under an open tab.
        return player.text

    assert offered(60) == offered(600) != offered(-60)


@pytest.mark.parametrize("asleep", [False, True])
def test_a_screen_left_open_over_midnight_offers_the_new_day(launch, asleep):
    player = launch()
    player.now_ms += DAY - 5000
    yesterday = player.do("challenges").text
    tomorrow = daily_challenge("tactics", date(2026, 1, 2))
    if asleep:  # The first that the app hears of the new day is the press.
        player.now_ms += DAY / 2
        player.frame(Activate("daily tactics"))
    else:
        assert player.wake_ms <= 5000
        player.wait(5000)
        assert (tomorrow.assignment.id in player.text, player.text != yesterday) == (True, True)
        player.do("daily tactics")
    assert player.match.setup == tomorrow


def test_friends_get_the_same_numbers_whatever_their_moves(launch, tmp_path):
    maker = launch(seed=None, address="https://school.example/").do(
        "challenges", "max+", "make", "copy", "play"
    )
    typed = Player(tmp_path / "b", seed=None).do("challenges", "code")
    typed.type("code", maker.match.setup.assignment.id.lower())
    typed.do("done")
    linked = Player(tmp_path / "c", seed=None, link=maker.clipboard.partition("#")[2])
    dealt = []
    for player, keys in ((maker, ["left"]), (typed, ["right"] * 2), (linked, [])):
        player.press(*"w+tg", "space")
        assert (player.state.max_number, player.state.mode) == (30, "sprint")
        player.until(
            lambda p=player: p.state.landed > 5,
            lambda p=player, k=keys: (p.press(*k), p.hold("down")),
        )
        dealt.append([e.text for e in player.effects if "is falling" in getattr(e, "text", "")][:4])
    assert dealt[0] == dealt[1] == dealt[2] != []


def test_a_challenge_has_its_own_record_and_is_played_again_unchanged(launch):
    player = launch(seed=None).do("challenges", "daily pfactris", "pause")
    setup = player.match.setup
    player.play_to_the_end(lambda: player.hold("down"))
    assert list(player.profile.index.tables) == [("pfactris", f"challenge {setup.assignment.id}")]
    assert player.do("again").match.setup == setup


def test_a_bad_link_says_why_and_leaves_the_game_alone(launch):
    player = launch("pfactris")
    player.frame(Opened("c=AAAAA-AAAAA"))
    assert "typing slip" in player.text
    assert player.do("ok").view.title == "Pfactris"
