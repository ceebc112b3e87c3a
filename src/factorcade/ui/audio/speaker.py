"""Playing notes at the current player's volume."""

from collections.abc import Callable, Iterable, Sequence

from factorcade.store.players import Players
from factorcade.ui.audio.sound import Note, samples
from factorcade.ui.view import Effect, Sound


class Speaker:
    """Turns notes into sounds for the host, unless the sound is off."""

    def __init__(self, emit: Callable[[Effect], None], players: Players) -> None:
        """`emit` hands an effect to the host."""
        self._emit = emit
        self._players = players
        self._muted_for_now = False
        self.is_muted_by_teacher = False

    @property
    def silent(self) -> bool:
        """Whether the sound is off."""
        return self.is_muted_by_teacher or self._muted_for_now or self._players.preferences.muted

    def mute_for_now(self) -> None:
        """Switch the sound off for this run, without changing anyone's settings."""
        self._muted_for_now = True

    def toggle(self) -> None:
        """Switch the sound on or off, and keep that in the player's settings."""
        if self.is_muted_by_teacher:
            return
        muted, self._muted_for_now = not self.silent, False
        self._players.profile.change_preferences(lambda old: old._replace(muted=muted))

    def prepare(self, notes: Iterable[Note]) -> None:
        """Work out some notes now, so that no frame of an animation has to."""
        for note in () if self.silent else notes:
            samples(note.pitch, note.ms)

    def play(self, notes: Sequence[Note]) -> None:
        """Play some notes, each after its own delay."""
        if self.silent:
            return
        volume = self._players.preferences.volume / 100
        for note in notes:
            self._emit(Sound(samples(note.pitch, note.ms), note.delay_ms, note.loudness * volume))
