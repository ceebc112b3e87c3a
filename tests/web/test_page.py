"""The page around the games: its size, its history, text boxes, files and sound."""

from base64 import b64decode

import pytest

from factorcade.ui.audio.sound import samples

from browser import LAPTOP
from helpers import TESTS

FORM = (TESTS / "form.py").read_text() + "navigator.push(Form(navigator))"


def request(tab, text):
    """Make a request in a tap on the form, and give a function that waits for its answer."""
    answer = tab.prepare(text, refused="refused: ")
    tab.run("screen.action = services.request")
    tab.tap("go")
    return answer


def test_back_goes_back_one_screen_and_leaves_only_from_the_menu(new_tab, server):
    tab = new_tab()
    tab.page.goto("data:text/html,elsewhere")
    tab.open(server.address + "#divisor%2Dwar")
    assert (tab.page.title(), tab.page.url) == ("Divisor War – Factorcade", server.address)
    tab.tap("level 10 20", "help")
    assert tab.depth == 3
    tab.tap("back")
    for depth in (1, 0):
        tab.page.evaluate("history.back()")
        tab.until(lambda depth=depth: tab.depth == depth)
        tab.settle()
    tab.page.evaluate("location.hash = 'tactics'")
    tab.until(lambda: tab.has("pattern Chevrons"))
    assert (tab.reload().depth, tab.has("pattern Chevrons")) == (1, True)
    for way, depth in (("back", 0), ("forward", 1), ("back", 0)):
        tab.page.evaluate(f"history.{way}()")
        tab.until(lambda depth=depth: tab.depth == depth)
        tab.settle()
    tab.page.go_back()
    assert tab.page.url.endswith("elsewhere")


def test_hiding_the_tab_pauses_and_then_nothing_runs(phone):
    phone.play("pfactris", "seed=1")
    phone.tap("pause")
    assert not phone.ask("play.controller.paused")
    phone.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        window.requestAnimationFrame = () => 1;
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert phone.ask("play.controller.paused")
    phone.saved()
    phone.until(lambda: phone.ask("bridge.app._wake_ms is None"))
    last_frame = phone.ask("services.clock.now_ms")
    phone.page.wait_for_timeout(300)
    assert phone.ask("services.clock.now_ms") == last_frame


def test_sharp_whole_and_clear_of_notches_in_both_orientations(new_tab, server):
    tab = new_tab(device_scale_factor=3).open(server.address)
    layouts = [((360, 640), (0, 0)), ((640, 360), (0, 0)), ((390, 844), (47, 0))]
    for game in ("", "pfactris", "divisor-war", "tactics"):
        if game:
            tab.play(game, "1, {'target': 'Star'}, board=('Dice',)" if game == "tactics" else "1")
        for (width, height), (top, side) in [*layouts, ((844, 390), (0, 47))]:
            insets = {"top": top, "bottom": top, "left": side, "right": side}
            tab.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
            tab.page.set_viewport_size({"width": width, "height": height})
            wanted = [width, height, 3, [top, side, top, side]]
            tab.until(lambda w=wanted: tab.ask("list(vars(bridge.app._window).values())") == w)
            canvas = tab.page.locator("canvas").evaluate("c => [c.width, c.height]")
            assert canvas == [3 * width, 3 * height]
            for control in tab.ask(
                "[c.id for c in bridge.app._view.controls if c.role == 'button' and not c.scrolls]"
            ):
                x, y, w, h = tab.control(control).bounding_box().values()
                assert min(w, h) > 43.9, (game, width, control)
                assert side <= x <= width - side - w and top <= y <= height - top - h


def test_painting_only_what_changed_gives_the_whole_picture(phone):
    phone.play("divisor-war", "seed=5")
    phone.page.evaluate("""() => {
        const { painter } = factorcade, { canvas, context } = painter;
        const show = painter.show.bind(painter);
        const pixels = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
        Object.assign(window, { compared: 0, worst: 0 });
        painter.show = (view) => {
            show(view);
            const partial = pixels();
            canvas.dispatchEvent(new Event("contextrestored"));
            const whole = pixels();
            let wrong = 0;
            for (let n = 0; n < whole.length; n++) wrong += Math.abs(whole[n] - partial[n]) > 80;
            Object.assign(window, { compared: compared + 1, worst: Math.max(worst, wrong) });
        };
    }""")
    phone.until(lambda: phone.ask("state.broken") > 1, lambda: phone.press("Space"))
    phone.tap("help")
    phone.swipe((180, 500), 0, -200)
    assert phone.page.evaluate("[compared > 10, worst]") == [True, 0]


def test_it_follows_the_settings_of_the_system(phone):
    looks = "[(system := bridge.app._system).dark, system.high_contrast, system.reduced_motion]"
    assert phone.ask(looks) == [True, False, False]
    phone.page.emulate_media(color_scheme="light", contrast="more", reduced_motion="reduce")
    phone.until(lambda: phone.ask(looks) == [False, True, True])
    phone.change(
        "from factorcade.ui.view import FullScreen; bridge.app._effects.append(FullScreen())"
    )
    phone.until(lambda: phone.page.evaluate("!!document.fullscreenElement"))


def test_text_boxes(phone):
    phone.change(FORM)
    assert phone.control("go").inner_html() == "&lt;b&gt;Go&lt;/b&gt;"
    phone.stroke(phone.page.locator("input").evaluate("e => [e.offsetLeft + 20, e.offsetTop + 20]"))
    phone.until(lambda: phone.focus == "name")
    phone.page.keyboard.type("Łucja x")
    phone.press("Backspace")
    composing = {"text": "li", "selectionStart": 2, "selectionEnd": 2}
    phone.devtools.send("Input.imeSetComposition", composing)
    phone.page.set_viewport_size({"width": 360, "height": 320})  # An on-screen keyboard.
    phone.settle()
    phone.page.keyboard.insert_text("李")
    assert phone.ask("screen.name.value, bridge.app._window.height") == ["Łucja 李", 640]
    phone.press("Enter", "Tab", "a", "Enter", "b")
    assert phone.ask("screen.submitted, screen.names.value") == [1, "a\nb"]
    phone.change("screen.name.set('')")
    assert phone.control("name").input_value() == ""
    phone.press("Escape")
    assert phone.depth == 0


def test_files_and_the_clipboard(phone, site, server, tmp_path):
    phone.change(FORM)
    with phone.page.expect_download() as download:
        answer = request(phone, r"SaveFile(File('../Łu:cja.csv', b'\x00\xff'))")
    assert download.value.suggested_filename == "_Łu_cja.csv"
    assert (download.value.path().read_bytes(), answer()) == (b"\x00\xff", "Downloads/_Łu_cja.csv")

    (tmp_path / "李.txt").write_bytes(b"\xfe")
    with phone.page.expect_file_chooser() as chooser:
        answer = request(phone, "PickFiles(many=True)")
    chooser.value.set_files([tmp_path / "李.txt"])
    assert answer() == [["李.txt", r"b'\xfe'"]]

    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert request(phone, "Copy('=1+1')")() is None
    assert request(phone, "Paste()")() == "=1+1"

    folder = next(path for path in site if path.startswith("app-")).split("/")[0]
    server.site[f"{folder}/assets/table"] = b"\x01"
    assert request(phone, "Asset('table')")() == r"b'\x01'"
    assert request(phone, "Asset('none')")() == "refused: none could not be downloaded"
    assert "404" in phone.errors.pop()

    phone.run("""
        handle, screen.inputs = bridge.app._handle, []
        bridge.app._handle = lambda event: screen.inputs.append(repr(event))
    """)
    phone.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["6"], "six"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    dropped = "Dropped(files=(File(name='six', data=b'6'),))"
    phone.until(lambda: dropped in phone.ask("screen.inputs"))


def test_it_works_on_a_plain_address_in_a_classroom(new_tab, server):
    tab = new_tab(service_workers="allow", timezone_id="Asia/Kolkata")
    address = server.address.replace("127.0.0.1", "classroom.test")
    tab.open(address + "index.html?from=mail")
    assert not tab.page.evaluate("isSecureContext")
    assert tab.ask("services.launch.address, services.clock.utc_offset_minutes") == [address, 330]
    tab.change(FORM)
    assert request(tab, "Write({'a': b'1'})")() is True
    assert request(tab, "Copy('code')")() is None
    assert request(tab, "Paste()")().startswith("refused: the browser allows pasting only")
    tab.control("name").focus()
    tab.press("Control+v")
    assert tab.ask("screen.name.value") == "code"


def test_the_browser_plays_the_same_samples(new_tab, server):
    tab = new_tab(LAPTOP).open(server.address)
    tab.page.evaluate("""() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (time) {
            const samples = Int16Array.from(this.buffer.getChannelData(0), (n) => n * 32768);
            window.heard = new Uint8Array(samples.buffer).toBase64();
            start.call(this, time);
        };
    }""")
    tab.press("F2")
    ring = "from factorcade.ui.audio.sound import Note; services.speaker.play([Note(7, 120)])"
    heard = tab.until(lambda: tab.page.evaluate("window.heard"), lambda: tab.change(ring))
    there, here = (memoryview(data).cast("h") for data in (b64decode(heard), samples(7, 120)))
    assert max(abs(a - b) for a, b in zip(there, here, strict=True)) <= 1


def test_without_audio_it_plays_silently(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script("delete window.AudioContext; delete window.AudioBuffer")
    tab.open(server.address).play("divisor-war", "seed=1")
    tab.until(lambda: "play silently" in tab.announced, lambda: tab.press("F2"))
    tab.until(lambda: tab.ask("bool(state.grid)"), lambda: tab.press("Space"))


@pytest.mark.parametrize("part", ["main.js", "pyodide.asm.wasm", "library-", "bundle.zip"])
def test_a_failed_load_says_so_and_can_be_tried_again(new_tab, server, site, part):
    tab, path = new_tab(), next(path for path in site if part in path)
    del server.site[path]
    tab.page.goto(server.address + "#tactics")
    tab.page.get_by_text("could not be loaded").wait_for()
    assert part in tab.page.text_content("#cause")
    if part == "main.js":
        server.site[path] = site[path]
        with tab.page.expect_navigation():
            tab.page.get_by_role("button", name="Try again").click()
        assert tab.ready().has("pattern Chevrons")
        assert tab.page.locator("progress").evaluate("bar => bar.value") == 1
    tab.page.close()
    tab.errors.clear()


def test_a_crash_is_said_in_words_and_costs_no_move(phone):
    phone.play("pfactris", "seed=1")
    phone.tap("pause")
    phone.press("ArrowLeft")
    phone.run("screen.draw = lambda page: 1 / 0")
    phone.page.keyboard.press("Tab")
    phone.until(lambda: "Something went wrong" in phone.text)
    assert "ZeroDivisionError: division by zero" in phone.errors[0]
    phone.tap("menu", "continue pfactris")
    phone.until(lambda: phone.has("pause"))
    phone.tap("pause")
    phone.press("ArrowLeft")

    # A fault in the page's own scripts stops the app.
    phone.page.evaluate("factorcade.painter.show = () => { throw new Error('planted') }; 0")
    phone.page.keyboard.press("ArrowLeft")
    phone.page.get_by_text("the game has stopped").wait_for()
    assert phone.page.text_content("#cause") == "planted"
    phone.page.reload()
    phone.ready().until(lambda: phone.has("pause"))
    assert phone.ask("play.controller.match.record.actions").count("left") >= 2
    phone.errors.clear()
