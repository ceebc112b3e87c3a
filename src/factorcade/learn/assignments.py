"""A teacher's assignments: what their items are, and how a player has done in them."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from factorcade.core.errors import BadInput
from factorcade.core.setup import CHALLENGE, LESSON, Setup
from factorcade.games.registry import GAMES
from factorcade.i18n import format_score, tr, tr_plural
from factorcade.learn import course
from factorcade.learn.challenge import read_challenge
from factorcade.store.formats import Summary, recency
from factorcade.store.gradebook_formats import ClassAssignment, Item, ItemResult
from factorcade.store.links import read_assignment_link, write_assignment_link
from factorcade.store.profile import Profile

_RECEIVED = "assignments"
"""The entry of the settings' `choices` that has the link of each assignment, by its id."""


# Items


def item_for(setup: Setup) -> Item:
    """Return the item that stands for a lesson or a challenge."""
    assert setup.assignment
    is_own = setup.kind == LESSON and not course.entry_for(setup.assignment)
    return Item(setup.assignment.id, setup if is_own else None)


def setup_of(item: Item) -> Setup | None:
    """Return what an item's game starts from, or None if this release cannot tell."""
    return item.setup or _setup_with_id(item.id)


@lru_cache(maxsize=4096)
def _setup_with_id(item_id: str) -> Setup | None:
    if entry := course.find(item_id):
        return entry.setup if entry.setup.kind == LESSON else None
    with suppress(BadInput):
        challenge = read_challenge(item_id)
        return challenge if item_for(challenge).id == item_id else None
    return None


def is_challenge(item_id: str) -> bool:
    """Return whether an item is a challenge, which has a score and no stars."""
    setup = _setup_with_id(item_id)
    return setup is not None and setup.kind == CHALLENGE


def item_title(item: Item) -> str:
    """Return the name of a lesson or a challenge."""
    setup = setup_of(item)
    if setup and setup.kind == CHALLENGE:
        return tr("{game} challenge {code}", game=GAMES[setup.game].title, code=item.id)
    if setup and setup.assignment and (setup.assignment.title or not item.setup):
        return course.title_of(setup.assignment)
    return tr("Lesson {number}", number=course.entry_number(item.id))


def usual_title(items: Sequence[Item]) -> str:
    """Return what an assignment is called if the teacher has typed no title."""
    if len(items) < 2:
        return "".join(map(item_title, items))
    first, more = item_title(items[0]), len(items) - 1
    return tr_plural("{first} and {count} more", "{first} and {count} more", more, first=first)


def assignment_title(assignment: ClassAssignment) -> str:
    """Return the title to show for an assignment."""
    return assignment.title or usual_title(assignment.items)


def check_playable(assignment: ClassAssignment) -> ClassAssignment:
    """Return an assignment. Raises BadInput if it has an item that this release does not know."""
    if not all(map(setup_of, assignment.items)):
        raise BadInput("it has a lesson or a challenge from a newer Factorcade")
    return assignment


# Results


def games_by_item(games: Iterable[Summary]) -> dict[str, list[Summary]]:
    """Return a player's games of each lesson and challenge, by its id."""
    found: dict[str, list[Summary]] = {}
    for game in games:
        if game.assignment and game.assignment.kind in (LESSON, CHALLENGE):
            found.setdefault(game.assignment.id, []).append(game)
    return found


def best_score(item_id: str, scores: Collection[int]) -> int:
    """Return the best of some scores in a challenge, or 0 if there are none."""
    setup = _setup_with_id(item_id)
    choose = min if setup and GAMES[setup.game].fewest_wins else max
    return choose(scores, default=0)


def result_of(item_id: str, games: Sequence[Summary], assignment_id: str = "") -> ItemResult:
    """Sum up one or more games of the same lesson or challenge."""
    ended = [game.result for game in games if game.result.over]
    scores = [result.score for result in ended if result.ranked] if is_challenge(item_id) else []
    stars = max(game.stars for game in games)
    played = max(map(recency, games))
    passed = bool(stars or scores)
    return ItemResult(
        item_id, played, len(ended), passed, stars, best_score(item_id, scores), assignment_id
    )


def results_in(assignment: ClassAssignment, played: dict[str, list[Summary]]) -> list[ItemResult]:
    """Return a result for each item that has been played since an assignment was made.

    `played` is what `games_by_item` gives.
    """
    results = []
    for item in assignment.items:
        if since := [game for game in played.get(item.id, ()) if recency(game) >= assignment.made]:
            results.append(result_of(item.id, since, assignment.id))
    return results


def lesson_results(played: dict[str, list[Summary]]) -> list[ItemResult]:
    """Return a result for each lesson that has ever been played, the latest first."""
    results = [result_of(key, games) for key, games in played.items() if not is_challenge(key)]
    return sorted(results, key=lambda result: result.played, reverse=True)


def describe_result(result: ItemResult | None) -> str:
    """Tell in a few words how a lesson or a challenge stands."""
    if result is None:
        return tr("Not started.")
    if result.stars:
        return tr_plural("{count} star.", "{count} stars.", result.stars)
    if result.passed:
        return tr("Score: {score}.", score=format_score(result.score))
    if result.tries:
        return tr_plural("Not passed in {count} try.", "Not passed in {count} tries.", result.tries)
    return tr("Begun, not finished.")


# On a pupil's device


def received_assignments(profile: Profile) -> list[ClassAssignment]:
    """Return the assignments that a player has opened, the latest first."""
    links = profile.preferences.choices.get(_RECEIVED, {}).values()
    found = filter(None, map(_read_kept, links))
    return sorted(found, key=lambda assignment: assignment.id, reverse=True)


def assignment_with(profile: Profile, item_id: str) -> ClassAssignment | None:
    """Return the latest of a player's assignments that has a lesson, if any has."""
    received = received_assignments(profile)
    return next((each for each in received if item_id in dict(each.items)), None)


def has_assignments(profile: Profile) -> bool:
    """Return whether a player has ever opened an assignment."""
    return _RECEIVED in profile.preferences.choices


@lru_cache(maxsize=1024)
def _read_kept(link: int | str) -> ClassAssignment | None:
    with suppress(BadInput):  # It was kept by a newer version.
        return check_playable(read_assignment_link(str(link)))
    return None


def receive_assignment(
    profile: Profile, assignment: ClassAssignment, now_ms: int
) -> ClassAssignment:
    """Keep an assignment among a player's settings, and return it as it is kept.

    All that is played from now on has to count for it, even if this device's clock is behind. It
    sets the player's language only the first time, so a child can go back to their own.
    """
    earlier = [each.made for each in received_assignments(profile) if each.id == assignment.id]
    made = min(assignment.made, max(now_ms, profile.index.latest + 1), *earlier)
    kept = assignment._replace(made=made)
    link = write_assignment_link(kept)
    profile.change_preferences(
        lambda old: old._replace(
            choices={
                **old.choices,
                _RECEIVED: {**old.choices.get(_RECEIVED, {}), assignment.id: link},
            }
        )
    )
    if assignment.language and not earlier:
        profile.change_preferences(lambda old: old.with_language(assignment.language))
    return kept
