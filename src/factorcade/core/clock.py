"""The date and time as a host last reported them. Nothing here reads a real clock."""

from datetime import date, timedelta

_DAY_MS = 24 * 60 * 60_000
_LOOK_AT_THE_DATE_MS = 30_000


class WallClock:
    """The time of day, for the dates of games and for the daily challenge."""

    def __init__(self, utc_offset_minutes: int, now_ms: int = 0) -> None:
        self.utc_offset_minutes = utc_offset_minutes
        self.now_ms = now_ms
        """Milliseconds since 1970, in UTC. The app sets it in every frame."""

    @property
    def today(self) -> date:
        """The date on the player's calendar."""
        return self.day_of(self.now_ms)

    @property
    def ms_to_next_look(self) -> int:
        """How soon to look at the date again: at midnight, and now and then in case it is set."""
        to_midnight = _DAY_MS - (self.now_ms + self.utc_offset_minutes * 60_000) % _DAY_MS
        return min(to_midnight, _LOOK_AT_THE_DATE_MS)

    def day_of(self, ms: int) -> date:
        """Return the date that the player's calendar showed at a moment."""
        minutes = ms // 60_000 + self.utc_offset_minutes
        return date(1970, 1, 1) + timedelta(days=minutes // (24 * 60))
