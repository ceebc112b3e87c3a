"""The notes that both hosts play."""

from cmath import exp
from itertools import pairwise
from math import tau

import pytest

from factorcade.ui.audio.sound import MIDDLE_C_HZ, SAMPLE_RATE, divisor_notes, samples


def strength(wave, pitch):
    turn = tau * MIDDLE_C_HZ * 2 ** (pitch / 12) / SAMPLE_RATE
    return abs(sum(value * exp(1j * turn * n) for n, value in enumerate(wave)))


@pytest.mark.parametrize("pitch", range(-24, 46, 3))
def test_a_note_is_in_tune_and_starts_and_ends_without_a_click(pitch):
    wave = memoryview(samples(pitch, 360)).cast("h")
    assert len(wave) == SAMPLE_RATE * 360 // 1000
    assert strength(wave, pitch) > max(strength(wave, pitch + off) for off in (-0.2, 0.2))
    assert wave[0] == 0 and abs(wave[-1]) < 60 and 5000 < max(wave) < 10_000
    steepest = 12_000 * tau * MIDDLE_C_HZ * 2 ** (pitch / 12) / SAMPLE_RATE + 250
    assert max(abs(b - a) for a, b in pairwise(wave)) < steepest


def test_each_prime_has_its_pitch_and_chains_rise():
    def pitches(divisor, place_in_chain=0):
        return [note.pitch for note in divisor_notes(divisor, place_in_chain)]

    assert pitches(2) < pitches(3) < pitches(5) < pitches(7) < pitches(47)
    assert pitches(12) == pitches(2) + pitches(2) + pitches(3)
    assert pitches(7) < pitches(7, place_in_chain=1) < pitches(7, place_in_chain=2)
