"""Files, links and codes from outside: limits, and fuzzing of the readers."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.errors import BadInput
from factorcade.core.requests import File
from factorcade.core.setup import Assignment, Setup
from factorcade.games.tactics.top_file import TOP_FILE
from factorcade.learn.result_codes import read_code
from factorcade.learn.share_links import read_share_link
from factorcade.store.document import checksum
from factorcade.store.formats import read_any
from factorcade.store.links import write_link
from factorcade.teach.typed_numbers import read_numbers
from factorcade.ui.input.events import Dropped

from helpers import TESTS, files_in

SAMPLES = TESTS / "samples"
ODD = [
    None,
    True,
    -1,
    0,
    1,
    7,
    10**9,
    10**25,
    1.5,
    "",
    "x",
    "../../x",
    "\ud800",
    "9" * 50,
    [],
    {},
    [[]],
    "tactics",
    "lesson",
]


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def sealed(document):
    if "check" in document:
        body = {k: v for k, v in document.items() if k not in ("format", "version", "check")}
        document["check"] = checksum(body)
    return json.dumps(document).encode()


def places(value):
    for key in (
        list(value)
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else ()
    ):
        yield value, key
        yield from places(value[key])


@pytest.mark.parametrize(
    "name",
    [
        "profile-1.json",
        "lessons-profile-1.json",
        "replay-1.json",
        "setup-1.json",
        "journey-profile-2.json",
        "setup-2.json",
    ],
)
def test_a_changed_file_opens_and_plays_or_is_refused_and_changes_nothing(launch, tmp_path, name):
    chance, outcomes = random.Random(name), set()
    for attempt in range(150):
        document = sample(name)
        holder, key = chance.choice(list(places(document)))
        if chance.random() < 0.15:
            del holder[key]
        else:
            holder[key] = chance.choice(ODD)
        data = tmp_path / str(attempt)
        player = type(launch())(data)
        player.frame(Dropped((File(name, sealed(document)),)))
        player.finish_work()
        refused = "It cannot be opened" in player.text
        outcomes.add(refused)
        if refused:
            assert files_in(data) == {}
            continue
        for _ in range(4):
            player.press("enter")
            player.wait(2000, frame_ms=200)
        player.navigator.home()
        for player_id in list(player.services.players.roster.present)[1:]:
            player.frame()
            player.do(
                "players",
                f"player {player_id}",
                "learn",
                "coach",
                "back",
                "back",
                "class",
                "export",
                "csv",
                "html",
                "back",
                "back",
                "records",
            )
            for tab in player.ids("tab")[::-1]:
                player.do(tab)
            for row in (*player.ids("save"), *player.ids("game")[:2]):
                player.do(row)
                player.wait(500)
                del player.navigator.stack[2:]
                player.frame()
    assert outcomes == {True, False}


@given(
    st.binary(max_size=60)
    | st.text('{}[]",:#=sc-0123456789AZaz ;\t\n', max_size=60).map(str.encode)
)
def test_noise_gives_a_plain_error_or_a_value(data):
    text = data.decode("latin-1")
    readers = [
        lambda: read_any(data),
        lambda: TOP_FILE.load(data),
        lambda: read_share_link(text),
        lambda: read_share_link("s=" + text),
        lambda: read_code(text),
        lambda: read_numbers(text),
    ]
    for read in readers:
        try:
            read()
        except BadInput as error:
            assert str(error).count("\n") == 0


def test_a_link_with_any_letter_changed_or_cut_off_is_refused():
    setup = Setup("pfactris", 5, numbers=(6, 7, 8, 42))
    link = write_link(setup)
    assert read_share_link(f"https://school.example/games/#{link}.") == setup
    for place in range(2, len(link)):
        for changed in (
            link[:place],
            link[:place] + ("B" if link[place] == "A" else "A") + link[place + 1 :],
        ):
            with suppress(BadInput):
                assert read_share_link(changed) == setup


def with_record(**changes):
    document = sample("replay-1.json")
    document["record"] |= changes
    return sealed(document)


def with_setup(**changes):
    document = sample("setup-1.json")
    document["setup"] |= changes
    return sealed(document)


PAST_A_LIMIT = {
    "larger than 32 MB": lambda: b" " * (32 * 2**20 + 1),
    "nested more than 16": lambda: b"[" * 100_000,
    "more than 2,000,000 values": lambda: b"[" + b"0," * 3_000_000 + b"0]",
    "far too long": lambda: b"9" * 5000,
    "more than 50,000 games": lambda: sealed(
        sample("profile-1.json") | {"games": [{"when": 0}] * 50_001}
    ),
    "at most 48 hours": lambda: with_record(ticks=10**9),
    "at most 500,000 actions": lambda: with_record(actions="0:left " * 500_001),
    "between 4 and 40 cells": lambda: with_setup(options={"width": 100}),
    "above 9,999": lambda: with_setup(numbers=[999_999_937]),
    "newer Factorcade .factorcade-replay version 3": lambda: sealed(
        sample("replay-1.json") | {"version": 3}
    ),
    "needs a newer Factorcade": lambda: with_setup(version=2),
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_past_a_limit_it_is_refused_by_name(cause):
    with pytest.raises(BadInput, match=cause):
        read_any(PAST_A_LIMIT[cause]())


def test_a_link_that_unpacks_to_too_much_is_refused():
    with pytest.raises(BadInput, match="far too long"):
        read_share_link(write_link(Setup("pfactris", numbers=(2,) * 100_000)))


@pytest.mark.parametrize(
    ("field", "error"),
    [
        ("id", "an id has at most 60 letters"),
        ("title", "a title has at most 60 letters"),
        ("text", "an instruction has at most 300 letters"),
    ],
)
def test_an_error_says_which_text_is_too_long(field, error):
    setup = Setup("pfactris", assignment=Assignment("lesson", **{field: "x" * 301}))
    with pytest.raises(BadInput, match=f"{error}, but .* has 301"):
        read_share_link(write_link(setup))
