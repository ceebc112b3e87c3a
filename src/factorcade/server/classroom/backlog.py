"""The results that the database has confirmed and the gradebook does not have yet."""

import asyncio

from factorcade.server.classroom.jobs import Outcome
from factorcade.server.classroom.news import News


class Backlog:
    """What has yet to reach the gradebook, by the id of each pupil."""

    def __init__(self) -> None:
        self.to_file: dict[str, Outcome] = {}
        self.to_sum_up: set[str] = set()
        """The pupils with games that have to be summed up before they can be filed."""
        self.problem = ""
        """Why results cannot be written to the gradebook just now."""
        self.lock = asyncio.Lock()
        """Held while results are filed or taken back."""
        self.news = News()

    def add(self, pupil_id: str, outcome: Outcome) -> None:
        """Note what a job has left to be done for a pupil."""
        if outcome.filed:
            self.to_file[pupil_id] = outcome
            self.to_sum_up.discard(pupil_id)
            self.news.tell()
        elif not outcome.refusal:
            self.to_sum_up.add(pupil_id)
