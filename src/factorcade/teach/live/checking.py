"""Playing a handed-in record through the rules, to find out what it is worth."""

import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from factorcade.core.cells import Divided
from factorcade.core.drill import TRY, WATCH
from factorcade.core.errors import BadInput
from factorcade.core.match import Step
from factorcade.core.setup import CHALLENGE, CHAPTER_TEST, FINALE, LESSON, PRACTICE, Setup
from factorcade.games.drills.rules import progress_of
from factorcade.games.falling.highlights import Highlights
from factorcade.games.registry import GAMES, start_match
from factorcade.learn import course, journey
from factorcade.learn.challenge import read_challenge
from factorcade.store import limits
from factorcade.store.formats import SUMMARY, Replay, StoredGame
from factorcade.store.saves import GameInProgress, summary_of
from factorcade.teach.live.messages import GOAL_PRIMES, Cancels, PlayedGame
from factorcade.teach.live.summing_up import sum_up

MOST_STEPS = 100_000
MOST_SECONDS = 5
"""Of processor time. A lesson takes about 150 steps, and a hundredth of a second."""
LARGEST_SUMMARY = 8 * 1024
_LONGEST_NETWORK_DELAY_MS = 60_000


class CheckedGame(NamedTuple):
    """A game with the result that the rules give it."""

    game: StoredGame
    cancels: Cancels


def check_game(played: PlayedGame, now_ms: int, own_lessons: Mapping[str, Setup]) -> CheckedGame:
    """Play a game again. Raises BadInput if it is no true game, or is past a limit.

    `own_lessons` are those that the teacher has made, by id.
    """
    record, deadline = played.record, time.process_time() + MOST_SECONDS
    limits.check_record(record)
    if not _is_what_it_says(record.setup, own_lessons):
        raise BadInput("it is not the lesson or the challenge that it claims to be")
    match, divisors = start_match(record.setup), Counter[int]()
    spec, highlights = GAMES[record.setup.game], Highlights()
    for count, step in enumerate(match.follow(record), 1):
        if count > MOST_STEPS or time.process_time() > deadline:
            raise BadInput("it is too long to be checked")
        if not (own := spec.own_step(step)) or not own.events:
            continue
        highlights.watch(own)
        if _counts_for_the_goal(record.setup, own):
            divisors.update(event.divisor for event in own.events if isinstance(event, Divided))
    sent = played.sent if 0 <= now_ms - played.sent <= _LONGEST_NETWORK_DELAY_MS else now_ms
    when = sent - max(0, min(sent, played.age_ms))
    best_chain = 0 if record.setup.is_taught else highlights.best_chain
    summary = summary_of(
        GameInProgress(played.id, match, played.chances, best_chain=best_chain), when
    )
    summary.check()
    sum_up(played.id, "", [summary], ()).check()  # The gradebook's own limits are tighter.
    if len(SUMMARY.dump(summary)) > LARGEST_SUMMARY:
        raise BadInput("it is too long to be checked")
    cancels = {
        prime: sum(times for divisor, times in divisors.items() if divisor % prime == 0)
        for prime in GOAL_PRIMES
    }
    return CheckedGame(StoredGame(summary, Replay(record, match.result)), cancels)


def _counts_for_the_goal(setup: Setup, step: Step[object]) -> bool:
    """In a lesson's examples and tries, the right drop can be had without thinking."""
    return not setup.drill or progress_of(step.before).part not in (WATCH, TRY)


def _is_what_it_says(setup: Setup, own_lessons: Mapping[str, Setup]) -> bool:
    """A record brings its own setup, which could be an easier one under a lesson's id."""
    assignment = setup.assignment
    if assignment is None or assignment.kind == PRACTICE:
        return True
    if assignment.kind == CHALLENGE:
        return setup == read_challenge(assignment.id)
    real = _real_setup(assignment.id, own_lessons)
    if real is None:
        # A lesson from a link that is in no assignment has nothing to be compared with. It
        # is kept for the pupil, but `sum_up` leaves it out of the gradebook.
        return assignment.kind == LESSON and not _is_a_challenge_code(assignment.id)
    attempt = course.new_attempt(real, setup.seed)
    if assignment.kind == FINALE:
        attempt = attempt._replace(gravity=setup.gravity)  # A finale allows this aid.
    allowed = (attempt, course.only_the_proof(attempt)) if setup.kind == LESSON else (attempt,)
    return _without_words(setup) in map(_without_words, allowed)


def _real_setup(item_id: str, own_lessons: Mapping[str, Setup]) -> Setup | None:
    if entry := course.find(item_id):
        return entry.setup
    if item_id.startswith(CHAPTER_TEST) and (chapter := journey.chapter_of(item_id)):
        return chapter.test
    return own_lessons.get(item_id)


def _is_a_challenge_code(text: str) -> bool:
    with suppress(BadInput):
        read_challenge(text)
        return True
    return False


def _without_words(setup: Setup) -> Setup:
    assert setup.assignment
    return setup._replace(assignment=setup.assignment._replace(title="", text=""))
