"""The server is killed again and again while a class hands in."""

import http.client
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from itertools import count
from random import Random

import pytest

from factorcade.teach.live import messages as m

from helpers import TESTS
from live import LESSONS, Books, Client, Status, classroom_in, eventually, free_port, lesson_played

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="it kills processes")]

KILLS, PUPILS = 50, 8


def is_of_a_starting_worker(traceback):
    """One whose server is killed just then fails inside multiprocessing, before any of our code."""
    return "in spawn_main" in traceback and not re.search(r'File ".*/factorcade/', traceback)


def test_no_confirmed_result_is_lost_or_doubled(data):
    Books(data).add_class("5b", [f"Pupil {letter}" for letter in "ABCDEFGH"])
    with classroom_in(data) as server:
        keys = [server.join(f"5bp{n}") for n in range(PUPILS)]
        server.teach("goal", m.NewGoal(7, 2000))
    client, chance = Client(free_port()), Random(1)
    confirmed, unconfirmed, refusals = [[] for _ in keys], [None] * PUPILS, []
    is_over, cut_off = threading.Event(), Counter()

    def hand_in_for_ever(n):
        """As a tablet does, it sends each game until that is confirmed, and never after."""
        for seed in count(n * 100_000):
            unconfirmed[n] = game = lesson_played(seed=seed)
            while not is_over.is_set():
                try:
                    refusals.append(client.hand_in(keys[n], game).refusal)
                    confirmed[n].append(game.id)
                    break
                except (OSError, http.client.HTTPException, Status) as error:
                    cut_off[n] += not isinstance(error, ConnectionRefusedError)
                    time.sleep(0.05)
            else:
                return

    tablets = [threading.Thread(target=hand_in_for_ever, args=[n]) for n in range(PUPILS)]
    for thread in tablets:
        thread.start()
    command = [sys.executable, TESTS / "live_server.py", data, str(client.port)]
    try:
        for kill in range(KILLS):
            before = len(refusals)
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
            ) as running:
                try:
                    assert running.stdout.readline(), running.stderr.read()
                    eventually(lambda before=before: len(refusals) > before)
                    time.sleep(chance.uniform(0, 0.15))
                finally:  # Every other time its workers die too, perhaps in the middle of a write.
                    (os.killpg if kill % 2 else os.kill)(running.pid, signal.SIGKILL)
                # The pipe closes only when the workers have ended as well.
                errors = running.communicate(timeout=60)[1].decode()
                assert all(map(is_of_a_starting_worker, errors.split("Traceback")[1:])), errors
    finally:
        is_over.set()
        for thread in tablets:
            thread.join()
    assert cut_off.total() >= KILLS and set(refusals) == {""}

    with classroom_in(data) as server:
        stored = [[game.id for game in server.games_of(key)] for key in keys]
        for n, ids in enumerate(stored):
            assert [each for each in ids if each != unconfirmed[n].id] == confirmed[n]
        counts = list(map(len, stored))
        eventually(
            lambda: [sum(r.tries for r in p.results) for p in server.view().pupils] == counts
        )
        assert server.view().goal_count == 8 * sum(counts)
    books = Books(data)
    assert [books.pupil(f"5bp{n}").results[LESSONS[0]].tries for n in range(PUPILS)] == counts
