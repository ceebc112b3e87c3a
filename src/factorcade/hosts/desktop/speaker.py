"""Plays the app's samples."""

import pygame

from factorcade.ui.audio.sound import SAMPLE_RATE
from factorcade.ui.view import Sound


def open_speaker() -> bool:
    """Open the sound device, and return whether there is one."""
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    return True


def play(sound: Sound) -> None:
    """Play a sound after its delay, if there is a device."""
    if pygame.mixer.get_init():
        silence = bytes(2 * (SAMPLE_RATE * sound.delay_ms // 1000))
        chunk = pygame.mixer.Sound(buffer=silence + sound.samples)
        chunk.set_volume(sound.volume)
        chunk.play()
