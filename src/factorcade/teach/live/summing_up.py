"""What the gradebook is told of the games that a pupil has played in the live classroom."""

from collections.abc import Collection

from factorcade.learn.assignments import games_by_item, lesson_results, results_in
from factorcade.learn.course import find
from factorcade.learn.hand_in import HandIn, counts_of, source_of
from factorcade.store.formats import Summary
from factorcade.store.gradebook_formats import ClassAssignment, Filed


def sum_up(
    lasting_id: str, name: str, games: Collection[Summary], assignments: Collection[ClassAssignment]
) -> Filed:
    """Return what a hand-in link for every assignment would hold.

    A tablet plays under the pupil's own id, so a link from it has the same source as this, and a
    game that arrives both ways counts once. The coach's chances in free play are left out, as
    only the tablet vouches for them, and so are lessons that the server could not compare with
    the real ones.
    """
    known = {item.id for assignment in assignments for item in assignment.items}
    played = {key: of for key, of in games_by_item(games).items() if key in known or find(key)}
    assigned = [result for assignment in assignments for result in results_in(assignment, played)]
    counts = counts_of(
        name, [game._replace(chances={}) if game.chances else game for game in games]
    )
    return HandIn(source_of(lasting_id), "", (*assigned, *lesson_results(played)), counts).filed
