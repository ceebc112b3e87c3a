"""Ghosts: a finished challenge that is sent to a friend, who plays the same deal against it."""

from bisect import bisect_right
from contextlib import suppress
from typing import Any, NamedTuple

from factorcade.core.errors import BadInput
from factorcade.core.match import Match, Record
from factorcade.core.rules import Result
from factorcade.core.setup import CHALLENGE, Setup
from factorcade.core.tasks import Work
from factorcade.games.registry import GAMES, start_match
from factorcade.learn.challenge import read_challenge
from factorcade.store.formats import Ghost
from factorcade.store.links import read_ghost_link, write_ghost_link
from factorcade.store.names import shown_name
from factorcade.store.preferences import Preferences
from factorcade.store.profile import Profile

MOST_KEPT = 5
MOST_STEPS = 50_000
_KEPT = "ghosts"
"""The entry of the settings' `choices` that has a link for each code, the latest last."""


class Moment(NamedTuple):
    """The ghost's game after one of its steps."""

    progress: int
    """See `progress_of`."""
    state: Any


class GhostRun(NamedTuple):
    """A ghost's whole game, as the rules have played it."""

    name: str
    moments: list[Moment]
    result: Result

    def state_beside(self, match: Match[Any]) -> Any:
        """Return the ghost's state at the point that a player's own match has reached."""
        if match.result.over:
            return self.moments[-1].state
        place = bisect_right(self.moments, progress_of(match), key=lambda moment: moment.progress)
        return self.moments[max(0, place - 1)].state


def progress_of(match: Match[Any]) -> int:
    """Return how far a game is: by its clock if it is against the time, and else by its drops."""
    spec = GAMES[match.setup.game]
    if spec.is_timed(match.setup):
        return match.clock
    # Where pieces are released, the tally counts one as soon as it appears.
    counts_early = spec.planner is not None and bool(spec.planner.release_actions)
    return match.result.pieces - (counts_early and _is_falling(match))


def _is_falling(match: Match[Any]) -> bool:
    planner = GAMES[match.setup.game].planner
    return planner is not None and planner.falling(match.state)


def can_be_sent(record: Record, result: Result) -> bool:
    """Return whether a game is a challenge that was played to its end, and has a score."""
    return record.setup.kind == CHALLENGE and result.ranked


def ghost_of(record: Record, name: str) -> Ghost:
    """Return the ghost of a game that `can_be_sent`."""
    assert record.setup.assignment
    return Ghost(record.setup.assignment.id, name, record.actions, record.ticks)


def run_ghost(ghost: Ghost) -> Work[GhostRun]:
    """Play a ghost's moves. Raises BadInput unless they are a finished game of its challenge."""
    match = start_match(read_challenge(ghost.code))
    moments, is_timed = [Moment(0, match.state)], GAMES[match.setup.game].is_timed(match.setup)
    for count, _ in enumerate(match.follow(Record(match.setup, ghost.actions, ghost.ticks))):
        if count > MOST_STEPS:
            raise BadInput("its game is too long")
        # Drop by drop, the ghost must not show where it steers the piece that the player has.
        if is_timed or not _is_falling(match):
            moments.append(Moment(progress_of(match), match.state))
        yield
    if not match.result.ranked:
        raise BadInput("its game does not end with a score")
    return GhostRun(shown_name(ghost.name), moments, match.result)


def keep_ghost(profile: Profile, ghost: Ghost) -> None:
    """Keep a ghost among a player's latest few, in place of any other for its challenge."""
    link = write_ghost_link(ghost)

    def change(old: Preferences) -> Preferences:
        others = [entry for entry in old.choices.get(_KEPT, {}).items() if entry[0] != ghost.code]
        kept = dict([*others, (ghost.code, link)][-MOST_KEPT:])
        return old._replace(choices={**old.choices, _KEPT: kept})

    profile.change_preferences(change)


def kept_ghosts(preferences: Preferences) -> list[Ghost]:
    """Return the ghosts that a player has been sent, the latest first."""
    ghosts = []
    for link in reversed(list(preferences.choices.get(_KEPT, {}).values())):
        with suppress(BadInput):  # It was kept by a newer version.
            ghosts.append(check_ghost(read_ghost_link(str(link))))
    return ghosts


def check_ghost(ghost: Ghost) -> Ghost:
    """Return a ghost with its code as it is written. Raises BadInput if that is no code."""
    assignment = read_challenge(ghost.code).assignment
    assert assignment
    return ghost._replace(code=assignment.id)


def ghost_for(profile: Profile, setup: Setup) -> Ghost | None:
    """Return the ghost that a player races in a game, if it is a challenge and they have one."""
    if not (setup.assignment and setup.kind == CHALLENGE):
        return None
    code = setup.assignment.id
    return next((ghost for ghost in kept_ghosts(profile.preferences) if ghost.code == code), None)
