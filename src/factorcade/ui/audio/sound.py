"""Every sound is made here, from arithmetic, so that all hosts play the same samples."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, exp, sin, tau
from typing import NamedTuple

from factorcade.core.arithmetic import is_prime, prime_factors

SAMPLE_RATE = 16_000
MIDDLE_C_HZ = 261.63
_SHORTEST_LOOP = 160
"""Rounding so many samples to a whole number detunes a note by 0.06 semitones at most."""
_ATTACK = 40
"""Starting at full strength would click."""


class Note(NamedTuple):
    """One note of a sound effect."""

    pitch: int
    """Semitones above middle C."""
    ms: int = 180
    delay_ms: int = 0
    loudness: float = 1


def tune(*pitches: int, gap_ms: int = 90) -> tuple[Note, ...]:
    """Return notes of some pitches, one after another."""
    return tuple(Note(pitch, delay_ms=place * gap_ms) for place, pitch in enumerate(pitches))


TICK = (Note(19, 30, loudness=0.25),)
THUD = (Note(-12, 90, loudness=0.8),)
CRACK = (Note(-5, 70, 160, 0.7), Note(-11, 90, 200, 0.7))
BOOM = (Note(-24, 360), Note(-23, 360), Note(-17, 180))
SPARKLE = tune(12, 16, 19, gap_ms=70)
FANFARE = tune(0, 4, 7, 12, 16)
SIGH = tune(4, 0, -5, gap_ms=160)

# A pentatonic scale, so that any two primes sound well together.
_SCALE = [octave + step for octave in (0, 12, 24) for step in (0, 2, 4, 7, 9)]
_PRIMES = [number for number in range(2, 48) if is_prime(number)]
_PITCHES = dict(zip(_PRIMES, _SCALE, strict=True))
_HIGHEST_RISE = 12


def divisor_notes(divisor: int, place_in_chain: int) -> Sequence[Note]:
    """A note for each prime in the divisor, two semitones higher for each link of a chain."""
    rise = min(2 * place_in_chain, _HIGHEST_RISE)
    pitches = [_PITCHES.get(prime, _SCALE[-1]) + rise for prime in prime_factors(divisor)]
    return tune(*pitches[:4], gap_ms=70)


@lru_cache(maxsize=256)
def samples(pitch: int, ms: int) -> bytes:
    """A soft bell: a sine and a fainter octave, dying away.

    A note must be ready within the frame that wants it. So only its first few waves are worked
    out, and the rest are fainter copies of those.
    """
    length = SAMPLE_RATE * ms // 1000
    fade = -5.5 / length
    loop = _first_waves(pitch, fade)
    # As the 32-bit digits of one number, all samples are scaled by one multiplication.
    digits = sum([value << 32 * n for n, value in enumerate(loop)])
    copies = b"".join(
        (digits * int(0xFFFF * exp(fade * start))).to_bytes(4 * len(loop), "little", signed=True)
        for start in range(0, length, len(loop))
    )
    wave = array("h", copies)[1 : 2 * length : 2]
    wave[:_ATTACK] = array("h", [value * n // _ATTACK for n, value in enumerate(loop[:_ATTACK])])
    return wave.tobytes()


def _first_waves(pitch: int, fade: float) -> list[int]:
    period = SAMPLE_RATE / (MIDDLE_C_HZ * 2 ** (pitch / 12))
    waves = ceil(_SHORTEST_LOOP / period)
    length = round(waves * period)
    turn = tau * waves / length
    overtone = 2000 if period > 4 else 0  # Higher than that, it would fold back out of tune.
    return [
        int(exp(fade * n) * (8000 * sin(turn * n) + overtone * sin(2 * turn * n)))
        for n in range(length)
    ]
