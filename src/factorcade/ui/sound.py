"""Every sound is made here, from arithmetic, so that all hosts play the same samples."""

from array import array
from collections.abc import Sequence
from functools import lru_cache
from math import exp, sin, tau
from typing import NamedTuple

from factorcade.core.arith import is_prime, prime_factors

SAMPLE_RATE = 16_000
MIDDLE_C_HZ = 261.63


class Note(NamedTuple):
    pitch: int
    """Semitones above middle C."""
    ms: int = 180
    delay_ms: int = 0
    loudness: float = 1


def tune(*pitches: int, gap_ms: int = 90) -> tuple[Note, ...]:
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


def divisor_notes(divisor: int, links: int) -> Sequence[Note]:
    """A note for each prime in the divisor, two semitones higher for each link of a chain."""
    rise = min(2 * links, _HIGHEST_RISE)
    pitches = [_PITCHES.get(prime, _SCALE[-1]) + rise for prime in prime_factors(divisor)]
    return tune(*pitches[:4], gap_ms=70)


@lru_cache(maxsize=128)
def samples(pitch: int, ms: int) -> bytes:
    """A soft bell: a sine and a fainter octave, dying away."""
    length = SAMPLE_RATE * ms // 1000
    turn, fade = tau * MIDDLE_C_HZ * 2 ** (pitch / 12) / SAMPLE_RATE, -5.5 / length
    wave = [
        int(exp(fade * n) * (8000 * sin(turn * n) + 2000 * sin(2 * turn * n)))
        for n in range(length)
    ]
    attack = 40  # Starting at full strength would click.
    wave[:attack] = [value * n // attack for n, value in enumerate(wave[:attack])]
    return array("h", wave).tobytes()
