"""A display of one's own, for the tests and the benchmarks."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_display(size="1400x900"):
    """Gives the environment variables with which a window opens on it."""
    read, write = os.pipe()
    command = f"Xvfb -displayfd {write} -screen 0 {size}x24 -noreset -nolisten tcp".split()
    with subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(write)
            with os.fdopen(read) as pipe:
                number = pipe.readline().strip()
            yield {
                "DISPLAY": f":{number}",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "none",
            }
        finally:
            server.terminate()
