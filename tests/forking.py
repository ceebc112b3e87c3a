"""Trying something out at a stop of the tour, without disturbing the tour."""

import gc
import json
import os
import shutil
import traceback

import pytest

from factorcade.hosts.folder import Folder

FORKS = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(os, "fork"), reason="it returns to each stop by forking"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]

"""The marks of a test that uses `in_a_copy`."""


def in_a_copy(work):
    """Do some work in a copy of this process, and give its result. Here nothing changes."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        gc.disable()  # Collecting would copy all of the parent's memory.
        try:
            with os.fdopen(writing, "w") as pipe:
                json.dump(work(), pipe)
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        result = pipe.read()
    assert os.waitpid(child, 0)[1] == 0, "the copy failed, and has printed why"
    return json.loads(result)


def move_to_a_copy_of(data, player):
    """Let the player go on with a copy of the data folder, and give that folder."""
    copy = data.with_name(data.name + " copy")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(data, copy)
    player.disk = Folder(copy).serve
    return copy
