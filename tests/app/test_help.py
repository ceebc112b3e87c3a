"""Each caption on a help page makes a claim, and the rules must bear it out."""

import pytest

from factorcade.core.cells import Divided, Fell
from factorcade.games.divisor_war.rules.events import Broke, Exploded, RowsCleared
from factorcade.games.pfactris.rules.events import Emptied, Matched, PrimeRow
from factorcade.games.registry import GAMES
from factorcade.games.tactics.rules.events import Played
from factorcade.play.registry import PRESENTATIONS


class Worked:
    """An example after the rules have worked it through."""

    def __init__(self, spec, position):
        self.before, self.after, self._events, _ = spec.evaluate_position(position)
        self.board = spec.report(self.after)["board"]
        self.divisions = [(*event.numbers, event.divisor) for event in self.each(Divided)]

    def each(self, kind):
        return [event for event in self._events if isinstance(event, kind)]

    def moved(self, kind, points):
        (event,) = self.each(Played)
        return (event.move.kind, self.after.points) == (
            kind,
            points,
        ) and self.after.board != self.before.board

    def sides(self):
        """Where the landed tile's partner was, in each division."""
        return [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in (e.spots for e in self.each(Divided))]


BELOW, LEFT, RIGHT = (0, -1), (-1, 0), (1, 0)
ALL_SIDES = Worked(GAMES["pfactris"], {"board": [". *30 .", ". . .", "9 2 25"]})
"""The example of the order has nothing on its right, so here it gets a tile there."""
CLAIMS = {
    "6 ÷ 3 = 2 and 3 ÷ 3 = 1. The 1 vanishes.": lambda w: (
        w.divisions == [(6, 3, 3)] and w.board == [". 2 ."]
    ),
    "6 and 4 share the divisor 2.": lambda w: w.divisions == [(6, 4, 2)],
    "The tile goes on: below, then left, then right.": lambda w: (
        w.sides() == [BELOW, LEFT] and ALL_SIDES.sides() == [BELOW, LEFT, RIGHT]
    ),
    "9 and 4 share no divisor.": lambda w: not w.divisions and w.board == [". 9 .", ". 4 ."],
    "Exact Division: 4 does not divide 6.": lambda w: (
        w.after.division == "exact" and w.board == [". 6 .", ". 4 ."]
    ),
    "The 10 only slid down to the 5. It did not land there.": lambda w: (
        w.each(Fell) and w.board == ["5 10 ."]
    ),
    "The 5s come to touch, and blink out.": lambda w: (
        [e.number for e in w.each(Matched)] == [5] and "5" not in "".join(w.board)
    ),
    "A row of primes: 3 + 5 + 7 = 15.": lambda w: (
        [(e.numbers, e.points) for e in w.each(PrimeRow)] == [((3, 5, 7), 15)]
    ),
    "An empty board: score ×10!": lambda w: (
        w.board == [] and w.each(Emptied) and w.after.score == 10 * w.each(Divided)[0].points
    ),
    "6 and 4 are both divided by 2.": lambda w: w.divisions == [(6, 4, 2)],
    "3 ÷ 3 = 1, so the top piece breaks.": lambda w: (
        w.divisions[0] == (3, 6, 3) and [e.piece for e in w.each(Broke)] == ["a"]
    ),
    "A full row of debris is cleared.": lambda w: [e.rows for e in w.each(RowsCleared)] == [(0,)],
    "6 and 4 belong to one piece.": lambda w: not w.divisions and w.board == ["6a .", "4a 3a"],
    "On top only: neighbours do nothing.": lambda w: (
        w.after.level.contacts == "stacked" and w.board == ["6 4b"]
    ),
    "Sides too: now they do.": lambda w: (
        w.after.level.contacts == "all" and w.divisions == [(6, 4, 2)]
    ),
    "A bomb clears its circle, then prime debris above 10.": lambda w: (
        [(e.destroyed > 0, e.big_primes) for e in w.each(Exploded)] == [(True, (13,))]
    ),
    "Cycle row 2 right: 1 point.": lambda w: w.moved("R", 1) and w.after.done.top.row == 1,
    "Turn a block clockwise: 1 point.": lambda w: w.moved("C", 1),
    "Swap two pieces: 5 points.": lambda w: w.moved("H", 5),
}
EXAMPLES = [
    (presentation.spec, example)
    for presentation in PRESENTATIONS.values()
    if not presentation.spec.played_on
    for topic in presentation.help
    for example in topic.examples
]


@pytest.mark.parametrize(("spec", "example"), EXAMPLES, ids=[str(e.caption) for _, e in EXAMPLES])
def test_the_rules_do_what_the_caption_says(spec, example):
    assert CLAIMS[str(example.caption)](Worked(spec, example.position))


@pytest.mark.parametrize(("spec", "example"), EXAMPLES, ids=[str(e.caption) for _, e in EXAMPLES])
def test_the_claim_would_notice_a_wrong_example(spec, example):
    others = [other.position for game, other in EXAMPLES if game is spec and other is not example]
    assert not all(CLAIMS[str(example.caption)](Worked(spec, position)) for position in others)


def test_no_claim_is_left_over():
    assert set(CLAIMS) == {str(example.caption) for _, example in EXAMPLES}
