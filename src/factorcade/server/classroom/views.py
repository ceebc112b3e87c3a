"""What a tablet, the teacher and the projector are each told of a class."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from factorcade.games.registry import GAMES
from factorcade.hosts.clock import now_ms
from factorcade.learn.challenge import read_challenge
from factorcade.server.classroom.classroom import Classroom
from factorcade.server.classroom.database import RoomSettings
from factorcade.server.classroom.news import HELD_SECONDS, revision_of
from factorcade.server.classroom.room import Room
from factorcade.server.classroom.school import Enrolled
from factorcade.teach.live.leaders import leaders_of, short_names
from factorcade.teach.live.messages import (
    JoinRequest,
    Leader,
    Orders,
    ProjectorView,
    PupilRow,
    TeacherView,
)

View = TypeVar("View", TeacherView, ProjectorView)

_LOOK_SECONDS = 1
_GATHERING_SECONDS = 0.05


def orders_for(classroom: Classroom, pupil: Enrolled) -> Orders:
    """Return what a pupil's tablet has to do."""
    class_id = pupil.player.class_id
    room = classroom.rooms.get(class_id) or Room(class_id, RoomSettings(""))
    assignment = room.assignment(classroom.register_of(room), pupil)
    return Orders(
        pupil.player.name,
        assignment and assignment.for_pupils,
        room.is_paused,
        room.is_muted,
        room.race,
        room.settings.goal,
    )


async def teacher_view(classroom: Classroom, room: Room) -> TeacherView:
    """Return how a class is doing."""
    await classroom.read_results(room)
    register, settings, rows = classroom.register_of(room), room.settings, []
    for pupil in register.pupils:
        seat = classroom.seats[pupil.id]
        attendance = seat.attendance()
        rows.append(
            PupilRow(
                pupil.id,
                pupil.player.name,
                *attendance,
                seat.results,
                bool(seat.tablets),
                seat.assigned,
            )
        )
    names = {row.id: row.name for row in rows}
    requests = [
        JoinRequest(each.number, names[each.pupil])
        for each in room.applicants.values()
        if each.pupil in names and not each.is_refused
    ]
    return TeacherView(
        tuple(rows),
        tuple(requests),
        room.assignment(register),
        settings.code if room.is_joining else "",
        settings.projector_key,
        room.is_paused,
        room.is_muted,
        settings.hides_names,
        room.race,
        settings.goal,
        sum(classroom.seats[row.id].share.cancels for row in rows),
        room.is_unreached,
        classroom.backlog.problem,
    )


async def projector_view(classroom: Classroom, room: Room) -> ProjectorView:
    """Return what the whole class may see."""
    register, settings, race = classroom.register_of(room), room.settings, room.race
    seats = {pupil.id: classroom.seats[pupil.id] for pupil in register.pupils}
    leaders = []
    if race:
        shares = {key: seat.share.race_score for key, seat in seats.items()}
        scores = {key: score for key, score in shares.items() if score is not None}
        fewest_wins = GAMES[read_challenge(race.challenge).game].fewest_wins
        names = short_names({pupil.id: pupil.player for pupil in register.pupils})
        racers = {key for key, seat in seats.items() if seat.last_challenge == race.challenge}
        leaders = [
            Leader("" if settings.hides_names else names[key], scores[key])
            for key in leaders_of(scores, len(racers | scores.keys()), fewest_wins)
        ]
    assignment = room.assignment(register)
    return ProjectorView(
        register.name,
        settings.code if room.is_joining else "",
        settings.secret if room.is_joining else "",
        sum(seat.is_present for seat in seats.values()),
        room.is_paused,
        race,
        tuple(leaders),
        settings.goal,
        sum(seat.share.cancels for seat in seats.values()),
        assignment.language if assignment else "",
    )


async def next_view(
    classroom: Classroom,
    room: Room,
    make_view: Callable[[Classroom, Room], Awaitable[View]],
    seen: str,
) -> View:
    """Return a view once it differs from the one last seen, or after `HELD_SECONDS`.

    The room's news shows at once. What the pupils are doing changes all the time, so that is
    looked at only once a second.
    """
    deadline = time.monotonic() + HELD_SECONDS
    news_seen, _, revision_seen = seen.partition(" ")
    while True:
        if news_seen == str(room.news.count) and not classroom.is_stopping:
            await room.news.wait(_LOOK_SECONDS)
        if seen:
            await asyncio.sleep(_GATHERING_SECONDS)  # Results often come several at a time.
        news_seen = str(room.news.count)
        view = await make_view(classroom, room)
        revision = revision_of(view)
        if revision != revision_seen or time.monotonic() > deadline or classroom.is_stopping:
            return view._replace(revision=f"{news_seen} {revision}", now=now_ms())
