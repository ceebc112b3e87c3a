"""Hand-in links: what they hold, finding them in any text, and reading their QR codes back."""

import base64
import random
import textwrap
import zlib
from urllib.parse import quote

import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st

from factorcade.core.errors import BadInput, NewerVersion
from factorcade.games.drills import skills
from factorcade.learn.hand_in import HandIn
from factorcade.learn.hand_in_links import find_hand_ins, write_hand_in
from factorcade.learn.mastery import TIMES_TABLES
from factorcade.learn.result_codes import CODED_PRIMES
from factorcade.learn.share_links import read_handed_out
from factorcade.store.gradebook_formats import (
    MOST_ITEMS,
    ClassAssignment,
    CoachCounts,
    Item,
    ItemResult,
)
from factorcade.store.links import write_assignment_link
from factorcade.ui.input.events import Opened
from factorcade.ui.widgets import qr
from tools._images import image_of

from classroom import SITE, assign, made_up_hand_in, made_up_link
from helpers import Player

SEVENS = ClassAssignment(
    "19b76daa8a6087439611e", "Sevens", 1_767_225_600_000, (Item("lesson-41"), Item("lesson-42"))
)
ADA, BEN = made_up_hand_in("Ada Okoro", SEVENS, [3, 0]), made_up_hand_in("李明", SEVENS, [1], [7])
SKILLS = [*map(skills.table, TIMES_TABLES), *skills.TOPICS]


def found_in(text):
    return [link.content for link in find_hand_ins(text)]


@st.composite
def hand_ins(draw):
    last, counts = 1000 * draw(st.integers(10**6, 2 * 10**9)), st.tuples(*[st.integers(0, 900)] * 2)
    result = st.builds(
        ItemResult,
        st.sampled_from(["lesson-3", "lesson-067", "own-0123abcd-345", "NZP0H-20K7D", ""]),
        st.integers(0, 10**6).map(lambda earlier: last - 1000 * earlier),
        st.integers(0, 500),
        st.booleans(),
        st.integers(0, 3),
        st.integers(0, 10**45),
        st.just(SEVENS.id),
        st.just(""),
    )
    name = draw(st.sampled_from(["Ada", "Łucja O'Neil", "李明", "=1+1", "सीता"]))
    primes = draw(st.dictionaries(st.sampled_from(CODED_PRIMES), counts))
    drilled = draw(st.dictionaries(st.sampled_from(SKILLS), counts))
    results = draw(st.lists(result, max_size=MOST_ITEMS))
    return HandIn(
        "0123456789ab", SEVENS.id, tuple(results), CoachCounts(name, last, 9, 2, primes, drilled)
    )


@given(hand_ins())
def test_a_link_gives_back_all_that_went_in(hand_in):
    assert found_in(f"{SITE}#{write_hand_in(hand_in)}") == [hand_in]


@pytest.mark.parametrize(
    "dress",
    [
        lambda link: f"Here is my homework: {link}. Thanks",
        lambda link: f"{link} and then some words that are made of letters",
        lambda link: f'<a href="{link}">homework</a>',
        lambda link: f"[homework]({link})",
        lambda link: f"Ada,27/12/2026,{link},handed in",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 60)),
        lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
        lambda link: f"https://safe.example/?url={quote(quote(link, safe=''), safe='')}",
        lambda link: link.lower(),
        lambda link: link.partition("#")[2],
    ],
)
def test_links_are_found_however_a_platform_has_dressed_them(dress):
    assert found_in("\n".join(dress(f"{SITE}#{write_hand_in(h)}") for h in (ADA, BEN))) == [
        ADA,
        BEN,
    ]


def test_a_link_with_any_letter_changed_or_cut_off_is_refused_and_spoils_no_other():
    link, other = write_hand_in(ADA), write_hand_in(BEN)
    for place in range(2, len(link) - 1):  # The last letter has bits to spare.
        changed = link[:place] + ("B" if link[place] == "A" else "A") + link[place + 1 :]
        for damaged in (link[:place], changed):
            error, whole = found_in(f"#{damaged}\n{SITE}#{other}")
            assert (str(error), whole) == ("the link is damaged or cut short", BEN)


def test_a_damaged_link_is_named_by_its_line_and_its_pupil():
    (link,) = find_hand_ins(f"Homework\n\n#{write_hand_in(ADA)[:-20]}")
    assert (link.line, link.name) == (3, "Ada Okoro")


def sealed(body, version=1):
    data = bytes([version]) + (len(body) + 7).to_bytes(2) + body
    return "#h=" + base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode().rstrip("=")


def test_fuzzed_links_with_a_right_checksum_give_a_sound_hand_in_or_a_plain_error():
    symbols = write_hand_in(ADA)[2:]
    body, chance = base64.b32decode(symbols + "=" * (-len(symbols) % 8))[3:-4], random.Random(3)
    assert found_in(sealed(body)) == [ADA]
    kinds = set()
    for _ in range(3000):
        at = chance.randrange(len(body))
        noise = chance.choice(
            [chance.randbytes(chance.randint(0, 3)), b"\xff" * chance.randint(1, 900)]
        )
        (content,) = found_in(sealed(body[:at] + noise + body[at + chance.randint(0, 3) :]))
        kinds.add(type(content))
        if isinstance(content, HandIn):
            content.filed.check()
    assert kinds == {HandIn, BadInput}


def test_a_newer_link_and_a_text_past_the_limit_say_so():
    assert isinstance(found_in(sealed(b"anything", version=2))[0], NewerVersion)
    with pytest.raises(BadInput, match="larger than 1 MB"):
        found_in("#h=A" * 300_000)


def test_an_assignments_link_is_refused_if_damaged_too_large_or_from_a_newer_release():
    link = write_assignment_link(SEVENS)
    assert read_handed_out(f"{SITE}#{link}.") == SEVENS
    for place in range(2, len(link) - 1):
        with pytest.raises(BadInput):
            read_handed_out(link[:place])
    bomb = base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode()
    with pytest.raises(BadInput, match="far too long"):
        read_handed_out(f"a={bomb}")
    with pytest.raises(BadInput, match="newer Factorcade"):
        read_handed_out(write_assignment_link(SEVENS._replace(items=(Item("lesson-99"),))))


# QR codes


def scanned(player):
    player.wait(1000)
    (code,) = zxingcpp.read_barcodes(image_of(player))
    return code.text


def test_both_qr_codes_are_read_back_from_screenshots(launch, tmp_path):
    teacher = launch(address=SITE).do("class")
    assignment = assign(teacher, "lesson-41", "lesson-42", "lesson-43")
    link = scanned(teacher.do(f"share {assignment.id}"))
    pupil = Player(tmp_path / "phone", size=(360, 640), address=SITE, link=link.partition("#")[2])
    pupil.do("add").type("name", "Maximiliane Wolfeschlegelstein")
    pupil.do("done", "play lesson-41").to_the_proof().prove(wrong=1).do("hand in")
    text = scanned(pupil)
    assert text == pupil.do("copy").clipboard
    teacher.frame(Opened(text.partition("#")[2]))
    teacher.finish_work()
    assert "1 of 3 passed" in teacher.do("new pupil").text


def test_a_qr_code_stays_coarse_enough_for_a_phones_screen():
    usual = made_up_link("Maximiliane Wolfeschlegelstein", SEVENS, [3, 2], [7])
    assert len(qr.modules_of(usual)) <= 53
    results = (ItemResult(f"own-{n:08x}-345", 0, 40, True, 3) for n in range(MOST_ITEMS))
    everything = dict.fromkeys(CODED_PRIMES, (70, 70)), dict.fromkeys(SKILLS, (70, 70))
    counts = CoachCounts("李" * 60, SEVENS.made, 20_000, 36, *everything)
    largest = write_hand_in(HandIn(ADA.source, SEVENS.id, tuple(results), counts))
    assert len(qr.modules_of(f"{SITE}#{largest}")) <= 93
