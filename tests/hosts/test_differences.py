"""The edits that lead from one view's shapes to the next."""

import random

from factorcade.hosts.differences import Edit, ShapeHistory
from factorcade.ui.draw.shapes import Box


def boxes(letters):
    return [Box(0, 0, 1, 1, letter) for letter in letters]


def edits(old, new):
    history = ShapeHistory()
    history.edits_to(boxes(old))
    return history.edits_to(boxes(new))


def test_the_edits_always_lead_to_the_new_shapes():
    chance, history, shapes = random.Random(1), ShapeHistory(), []
    for _ in range(2000):
        new, place = boxes(chance.choices("abcdefg", k=chance.randrange(10))), 0
        for kept, dropped, added in history.edits_to(new):
            shapes[place + kept : place + kept + dropped] = added
            place += kept + len(added)
        assert shapes == new


def test_equal_shapes_need_no_edit():
    assert edits("abc", "abc") == []


def test_a_shape_that_comes_twice_does_not_disturb_those_between():
    assert edits("xpabcpy", "XpabcpY") == [Edit(0, 1, boxes("X")), Edit(5, 1, boxes("Y"))]


def test_only_the_shape_that_has_moved_is_dropped_and_added():
    assert edits("abcdx", "xabcd") == [Edit(0, 0, boxes("x")), Edit(4, 1, [])]
    assert edits("xabcd", "abcdx") == [Edit(0, 1, []), Edit(4, 0, boxes("x"))]
