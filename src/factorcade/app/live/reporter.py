"""Tells the server what the current pupil is doing, and gets the teacher's orders in return."""

from collections.abc import Callable
from itertools import count

from factorcade.app.live.connection import RETRY_MS, CallFailed
from factorcade.app.live.courier import Courier, PupilServices
from factorcade.core.tasks import Future
from factorcade.teach.live.messages import Activity, Orders, Report

_LEAST_GAP_MS = 1000
_LONGEST_GAP_MS = 8000
"""The server answers within five seconds, so by now the report must have been lost."""
_OFFLINE_MS = 10_000


class Reporter:
    """Reports whenever it has got an answer, and sooner if the activity changes."""

    def __init__(
        self,
        services: PupilServices,
        courier: Courier,
        make_report: Callable[[], Report],
        on_orders: Callable[[Orders], None],
    ) -> None:
        self._connection, self._tasks = services.connection, services.tasks
        self._courier = courier
        self._make_report = make_report
        self._on_orders = on_orders
        self._reported = Activity()
        self._sent = self._answered = 0
        """The numbers of the latest report, and of the latest that has been answered."""
        self._has_failed = False
        self._wait: Future[None] | None = None
        self._heard_at = self._connection.running_ms
        self.orders: Orders | None = None
        self.is_stopped = False

    @property
    def silent_ms(self) -> float:
        """For how long the server has not answered."""
        return self._connection.running_ms - self._heard_at

    @property
    def is_offline(self) -> bool:
        """Whether the server has been out of reach for more than a moment."""
        return self._has_failed and self.silent_ms > _OFFLINE_MS

    def notice(self, activity: Activity) -> None:
        """Report soon if the pupil is doing something else by now."""
        if activity != self._reported and not self._has_failed:
            self._connection.cut_short(self._wait)

    async def run(self) -> None:
        """Go on until it is stopped, or the tablet is signed out."""
        for self._sent in count(1):
            if self.is_stopped or self._courier.is_signed_out:
                return
            sent_at = self._connection.running_ms
            self._wait = self._connection.timer(_LONGEST_GAP_MS)
            self._tasks.start(self._report(self._sent))
            await self._wait
            waited = self._connection.running_ms - sent_at
            self._has_failed |= waited >= _LONGEST_GAP_MS and self._answered < self._sent
            if (rest := (RETRY_MS if self._has_failed else _LEAST_GAP_MS) - waited) > 0:
                await self._connection.timer(rest)

    async def _report(self, number: int) -> None:
        seen = self.orders.revision if self.orders and not self._has_failed else ""
        report = self._make_report()._replace(seen=seen)
        self._reported = report.activity
        try:
            orders = await self._courier.call("report", report, Orders)
        except CallFailed:
            self._has_failed |= number == self._sent
        else:
            if number > self._answered and not self.is_stopped:
                self._answered, self._has_failed = number, False
                self.orders, self._heard_at = orders, self._connection.running_ms
                self._connection.set_server_time(orders.now)
                self._on_orders(orders)
        if number == self._sent:
            self._connection.cut_short(self._wait)
