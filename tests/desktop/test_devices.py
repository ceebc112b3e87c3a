"""Text, files, pads and painting, in a real window whose frames the test runs."""

import ctypes
import os
import random
import struct
import subprocess
import time
from pathlib import Path

import pygame
import pytest
from PIL import ImageGrab

from benchmarks._scenes import CHAINS, begin
from factorcade.app.launch import Launch
from factorcade.core.requests import Copy, File, Paste, PickFiles, SaveFile
from factorcade.core.setup import Setup
from factorcade.core.tasks import Refused
from factorcade.hosts.desktop import files
from factorcade.hosts.desktop.painter import picture_of
from factorcade.hosts.desktop.repaint import Repainter
from factorcade.hosts.desktop.system import read_system
from factorcade.hosts.desktop.window import Desktop
from factorcade.hosts.filenames import safe_name
from factorcade.hosts.folder import Folder
from factorcade.hosts.pads import Pads
from factorcade.ui.input.events import Dropped, Key, Pointer, System

from form import Form
from helpers import require


class Rig:
    def __init__(self, data):
        self.desktop = Desktop(Launch(1), Folder(data))
        self.services, self.seen = self.desktop.app.services, []
        self.navigator = self.services.navigator
        self.until(lambda: self.navigator.stack)
        handle = self.xdotool("search", "--sync", "--onlyvisible", "--pid", os.getpid())
        self.xdotool("windowfocus", "--sync", handle)
        self.until(pygame.key.get_focused)

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=60).strip()

    def until(self, done):
        deadline = time.monotonic() + 60
        while True:
            inputs = self.desktop.gather()
            self.seen += inputs
            self.desktop.frame(10, inputs)
            if result := done():
                return result
            assert time.monotonic() < deadline, f"it never happened: {self.seen[-9:]}"
            time.sleep(0.005)

    def ask(self, request):
        answers = []

        async def task():
            try:
                answers.append(await request)
            except Refused as refusal:
                answers.append(f"refused: {refusal}")

        self.services.tasks.start(task())
        return self.until(lambda: answers)[0]


@pytest.fixture
def rig(display, data, monkeypatch):
    for name, value in display.items():
        monkeypatch.setenv(name, value)
    pygame.display.quit()
    try:
        yield Rig(data)
    finally:
        pygame.display.quit()


def program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


def test_typing_and_pasting(rig):
    rig.navigator.push(form := Form(rig.navigator))
    rig.xdotool("key", "q", "Tab")
    rig.until(lambda: form.cursor.focus == "name")
    rig.xdotool("key", "O", "apostrophe", "N", "space", "x", "BackSpace", "Return")
    rig.until(lambda: form.submitted)
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="李"))  # As an input method does.
    assert rig.ask(Copy("Łucja")) is None
    rig.xdotool("key", "ctrl+v", "Return")
    rig.until(lambda: form.submitted == 2)
    assert form.name.value == "O'N 李Łucja"
    assert rig.ask(Paste()) == "Łucja"


def test_files_come_and_go(rig, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DOWNLOAD_DIR", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    paths = [Path(rig.ask(SaveFile(File("../a.csv", data)))) for data in (b"1", b"2")]
    assert paths == [tmp_path / "Downloads" / name for name in ("_a.csv", "_a (2).csv")]
    both = [File("_a.csv", b"1"), File("_a (2).csv", b"2")]

    for path in (*paths, tmp_path):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    pygame.event.post(pygame.Event(pygame.DROPCOMPLETE))
    rig.until(lambda: Dropped((*both, File(tmp_path.name, b""))) in rig.seen)

    monkeypatch.setenv("PATH", str(tmp_path))
    program(tmp_path, "kdialog", f"printf '%s\\n' '{paths[0]}' '{paths[1]}'")
    assert rig.ask(PickFiles(many=True)) == both
    program(tmp_path, "zenity", "exit 1")
    assert rig.ask(PickFiles()) == []

    monkeypatch.setenv("HOME", str(paths[0]))
    assert rig.ask(SaveFile(both[0])).startswith("refused: Not a directory")


def test_without_a_file_dialog_it_says_to_drop_the_file(monkeypatch, tmp_path):
    require("Xvfb")  # Other systems have dialogs and settings of their own.
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(Refused, match="drop the file on the window"):
        files.pick(False)


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("Łucja 李.json", "Łucja 李.json"),
        ("..\\..\\a:b\n.csv", "_.._a_b_.csv"),
        (".bashrc", "factorcade.bashrc"),
        ("-rf", "rf"),
        ("nul.txt", "_nul.txt"),
        ("", "factorcade"),
        ("李" * 999 + ".html", "李" * 40 + ".html"),
        ("\ud800", "_"),
    ],
)
def test_file_names(name, safe):
    assert safe_name(name) == safe


def test_the_settings_of_gnome(monkeypatch, tmp_path):
    require("Xvfb")  # Other systems have dialogs and settings of their own.
    monkeypatch.setenv("PATH", str(tmp_path))
    assert read_system() == System()
    cases = "color-scheme) echo \"'prefer-light'\";; high*) echo true;; *) echo false;;"
    program(tmp_path, "gsettings", f"case $3 in {cases} esac")
    assert read_system() == System(dark=False, high_contrast=True, reduced_motion=True)


def test_f11_toggles_full_screen(rig):
    calls = []

    class Watched:
        """Without a window manager, a request for full screen shows nowhere else."""

        def __getattr__(self, name, window=rig.desktop._window):
            calls.append(name)
            return getattr(window, name)

    rig.desktop._window = Watched()
    for call in ("set_fullscreen", "set_windowed"):
        rig.xdotool("key", "F11")
        rig.until(lambda call=call: call in calls)
    assert calls.count("set_fullscreen") == 1


def load_sdl():
    loaded = Path("/proc/self/maps").read_text().split()
    return ctypes.CDLL(next(path for path in loaded if "libSDL2-" in path))


def attach_pad(rig, sdl):
    """Give a virtual pad's handle, and the id that its keys carry."""
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    rig.until(lambda: len(rig.desktop._game_pads._open) > index)
    return pad, sdl.SDL_JoystickInstanceID(pad)


def test_two_game_pads(rig):
    sdl = load_sdl()
    (first, first_id), (second, second_id) = attach_pad(rig, sdl), attach_pad(rig, sdl)
    sdl.SDL_JoystickSetVirtualAxis(first, 0, 30000)
    rig.until(lambda: Key("PadRight", device=first_id) in rig.seen)
    sdl.SDL_JoystickSetVirtualAxis(second, 0, 2000)  # A tremor of the other pad's stick.
    rig.until(lambda: rig.navigator.stack[0].cursor.focus == "tactics")  # Two steps, so it repeats.
    sdl.SDL_JoystickSetVirtualButton(second, 0, 1)
    rig.until(lambda: len(rig.navigator.stack) > 1)
    sdl.SDL_JoystickDetachVirtual(1)
    rig.until(lambda: Key("PadA", down=False, device=second_id) in rig.seen)
    released = Key("PadRight", down=False, device=first_id)
    assert released not in rig.seen
    sdl.SDL_JoystickDetachVirtual(0)
    rig.until(lambda: released in rig.seen)


def test_fingers_are_told_apart_and_neither_their_mouse_events_nor_a_trackpad_count(rig):
    sdl, window = load_sdl(), rig.desktop._window
    setup = Setup("tactics", 1, {"target": "Star"}, board=("Dice",))
    screen = rig.services.starter.play(setup)
    rig.until(lambda: True)

    def place(column, row):
        zoom = rig.desktop.app._view.zoom
        return [zoom * at for at in screen.view.hud.board.square(column, row).centre]

    def finger(kind, finger_id, at, window_id=window.id):
        """As an SDL_TouchFingerEvent, so that pygame reads it as it reads a real one."""
        x, y = (along / side for along, side in zip(at, window.size, strict=True))
        event = struct.pack("IIqq5fI", kind, 0, 1, finger_id, x, y, 0, 0, 1, window_id)
        assert sdl.SDL_PushEvent(ctypes.create_string_buffer(event, 56)) == 1

    finger(pygame.FINGERDOWN, 5, (2, 300))
    finger(pygame.FINGERDOWN, 6, place(1, 4))
    finger(pygame.FINGERMOTION, 6, place(2, 4))
    finger(pygame.FINGERUP, 6, place(2, 4))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=place(2, 2), button=1, touch=True))
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        finger(kind, 7, place(2, 2), window_id=0)
    finger(pygame.FINGERUP, 5, (2, 300))
    rig.until(lambda: any(e.phase == "up" and e.id == 5 for e in rig.seen if type(e) is Pointer))
    assert [str(move) for move in screen.controller.match.state.done] == ["R1"]


def test_shift_and_ctrl_are_keys_and_shortcuts_are_not(rig):
    rig.xdotool("key", "ctrl+Left", "ctrl+r", "alt+Right", "shift+Tab", "question", "F2")
    rig.until(lambda: Key("F2", down=False) in rig.seen)
    names = [key.name for key in rig.seen if type(key) is Key and key.down and not key.repeat]
    assert names == ["ctrl", "left", "ctrl", "shift", "tab", "shift", "?", "f2"]


def test_a_stick_keeps_to_one_direction_and_ignores_a_tremor():
    pads = Pads()
    assert pads.change(0, [], 0.5, 0) == []
    assert pads.change(0, [], 0.7, 0.65) == [Key("PadRight")]
    assert pads.repeats(5000) == []
    assert pads.change(0, [], 0.5, 0.8) == []
    assert pads.repeats(pads.wake_in()) == [Key("PadRight", repeat=True)]
    assert pads.change(0, [], 0, 0) == [Key("PadRight", down=False)]
    assert (pads.repeats(5000), pads.wake_in()) == ([], None)


@pytest.mark.parametrize("game", ["pfactris", "divisor-war", "tactics"])
def test_painting_only_what_changed_gives_the_whole_picture(launch, game):
    player, chance = launch(game, size=(520, 420)), random.Random(1)
    keys = ["space", "space", "enter", "left", "right", "down", "up"]
    repainter, surface, partial = Repainter(1), pygame.Surface(player.size), 0
    for _ in range(250):
        player.press(chance.choice(keys)) if chance.random() < 0.4 else player.wait(90, 90)
        partial += repainter.repaint(surface, player.view) not in ([], [surface.get_rect()])
        assert surface.get_buffer().raw == picture_of(player.view, player.size).get_buffer().raw
    assert partial > 10


@pytest.mark.parametrize("setup", [*CHAINS.values(), Setup("duel", 1)], ids=lambda each: each.game)
def test_so_does_painting_a_chain_or_a_duel_in_a_large_window(launch, setup):
    player = launch(size=(1280, 800))
    begin(player.services, setup)
    repainter, surface = Repainter(1), pygame.Surface(player.size)
    for _ in range(30):
        player.wait(170, 170)
        parts = repainter.repaint(surface, player.view)
        assert surface.get_buffer().raw == picture_of(player.view, player.size).get_buffer().raw
    assert sum(part.w * part.h for part in parts) < 1280 * 800 / 3


def test_the_screen_gets_every_part_that_was_painted(rig):
    def on_the_screen():
        x, y = rig.desktop._window.position
        return ImageGrab.grab((x, y, x + surface.width, y + surface.height)).tobytes()

    surface = rig.desktop._window.get_surface()
    animator = rig.services.starter.play(CHAINS["pfactris"]).controller.animator
    rig.navigator.top.controller.resume()
    for chain in (1, 2, 3):
        rig.until(lambda chain=chain: animator.scene.chain >= chain)
        painted, deadline = pygame.image.tobytes(surface, "RGB"), time.monotonic() + 20
        while on_the_screen() != painted:
            assert time.monotonic() < deadline
