"""What the server knows of one pupil and their tablets."""

import asyncio
import time
from typing import NamedTuple

from factorcade.core.setup import CHALLENGE
from factorcade.server.classroom.jobs import Share
from factorcade.server.classroom.news import News
from factorcade.store.gradebook_formats import ItemResult
from factorcade.teach.live.messages import Activity, Presence, Report

IDLE_SECONDS = 60
LOST_SECONDS = 15
_MOST_TABS = 10
_ABSENT_SECONDS = 45 * 60
"""A tablet that has been silent for this long belongs to an earlier lesson."""


class _Heard(NamedTuple):
    when: float
    last_input: float
    activity: Activity


class Seat:
    """One pupil's place. Nothing of it but `tablets`, `card` and `changes` is stored."""

    def __init__(self) -> None:
        self.tablets: tuple[str, ...] = ()
        """The digest of each one's key."""
        self.card = ""
        self.changes = 0
        self.share = Share()
        self.results: tuple[ItemResult, ...] = ()
        self.assigned: tuple[str, ...] = ()
        self.last_challenge = ""
        """By which it is known who has taken part in a race."""
        self.lock = asyncio.Lock()
        """Held while the pupil's rows change, or a job of theirs runs."""
        self.news = News()
        self._heard: dict[tuple[str, str], _Heard] = {}
        """By tablet and tab, the latest last."""

    def hear(self, tablet: str, report: Report) -> None:
        """Take a tablet's report."""
        now = time.monotonic()
        idle = max(0, min(report.idle_seconds, 24 * 3600))
        self._heard.pop((tablet, report.tab), None)
        self._heard[tablet, report.tab] = _Heard(now, now - idle, report.activity)
        if len(self._heard) > _MOST_TABS:
            del self._heard[next(iter(self._heard))]
        if report.activity.kind == CHALLENGE:
            self.last_challenge = report.activity.item

    def attendance(self) -> tuple[Presence, Activity, int]:
        """Return whether the pupil is there, what they are doing, and their idle minutes.

        Of several tablets or tabs, the one that was touched last counts.
        """
        now = time.monotonic()
        heard = [each for (tablet, _), each in self._heard.items() if tablet in self.tablets]
        if there := [each for each in heard if now - each.when < LOST_SECONDS]:
            latest = max(there, key=lambda each: each.last_input)
            idle = latest.when - latest.last_input
            if idle >= IDLE_SECONDS:
                return Presence.IDLE, latest.activity, int(idle // 60)
            return Presence.ACTIVE, latest.activity, 0
        if any(now - each.when < _ABSENT_SECONDS for each in heard):
            return Presence.LOST, max(heard, key=lambda each: each.when).activity, 0
        return Presence.ABSENT, Activity(), 0

    @property
    def is_present(self) -> bool:
        """Whether a tablet of theirs is reporting."""
        return self.attendance()[0] in (Presence.ACTIVE, Presence.IDLE)
