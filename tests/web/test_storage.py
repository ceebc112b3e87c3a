"""The store in IndexedDB."""

from zlib import crc32

from browser import serving


def answer(tab, request):
    wait = tab.prepare(request)
    tab.change("services.request()")
    return wait()


def test_requests(phone):
    names = ["a!", "a.b", "a0", "李", *(f"n{n}" for n in range(100))]
    assert answer(phone, f"Write({{f't/{{n}}': b'' for n in {names}}})")
    assert answer(phone, "Write({f't/a/games/{n}': b'1' for n in range(2000)} | {'t0': b''})")
    phone.page.evaluate("""() => {
        const { getAllKeys } = IDBObjectStore.prototype;
        window.walked = 0;
        IDBObjectStore.prototype.getAllKeys = function (...given) {
            const request = getAllKeys.apply(this, given);
            request.addEventListener("success", () => (walked += request.result.length));
            return request;
        };
    }""")
    assert sorted(answer(phone, "ListNames('t')")) == sorted([*names, "a"])
    assert phone.page.evaluate("walked") < 300
    assert len(answer(phone, "ListNames('t/a/games')")) == 2000
    checksums = answer(phone, "Checksums('t/a/games')")
    assert checksums == {str(n): crc32(b"1") for n in range(2000)}
    assert answer(phone, "Checksums('t')") == dict.fromkeys(names, 0)
    assert {"t", "t0"} <= set(answer(phone, "ListNames('')"))
    assert answer(phone, "ListNames('none')") == []

    assert not answer(phone, "Write({'x': b'1', 't0': None}, {'t0': None})")
    assert answer(phone, "Read(('x', 't0'))") == [None, "b''"]
    assert answer(phone, r"Write({'x': b'\xff', 't0': None}, {'t0': b'', 'x': None})")
    assert answer(phone, "Read(('x', 't0'))") == [r"b'\xff'", None]
    assert answer(phone, "Write({'u/all': bytes(range(256))})")
    assert answer(phone, "Checksums('u')") == {"all": crc32(bytes(range(256)))}


def test_two_copies_on_one_origin_keep_their_data_apart(new_tab, site):
    copies = {f"{copy}/{path}": data for copy in "ab" for path, data in site.items()}
    with serving(copies) as server:
        tab = new_tab().open(server.address + "a/")
        assert answer(tab, "Write({'x': b'a'})")
        assert answer(tab.open(server.address + "b/"), "Read(('x',))") == [None]


def test_two_tabs_that_finish_at_once_keep_both_scores(phone, new_tab, server):
    other = new_tab(beside=phone).open(server.address)
    boards = {
        phone: ("Stripes", "Chevrons", "D2 D3 D3 D4"),
        other: ("Chevrons", "Stripes", "U2 U3 U3 U4"),
    }
    for tab, (start, target, moves) in boards.items():
        tab.play("tactics", f"1, {{'target': {target!r}}}, board=({start!r},)")
        tab.run(f"""
            def finish():
                for move in {moves.split()}:
                    play.controller.act(move)
                navigator.home()
            import js
            from pyodide.ffi import create_proxy
            js.finish = create_proxy(finish)
        """)
        tab.page.evaluate("""() => {
            (window.channel = new BroadcastChannel("go")).onmessage = () => {
                finish();
                factorcade.frames.sendNow("wheel", 0);
            };
        }""")
    phone.page.evaluate("new BroadcastChannel('go').postMessage(1)")
    for tab in boards:
        tab.until(lambda tab=tab: tab.depth == 0)
        tab.saved()
    other.page.close()
    phone.reload()
    for start, target, _ in boards.values():
        table = f"{start} {target}"
        assert phone.until(lambda t=table: phone.ask(f"profile.best('tactics', {t!r})"))[0] == 4


def test_other_tabs_hear_of_a_write_but_only_once_they_show(phone, new_tab, server):
    other = new_tab(beside=phone).open(server.address)
    for tab in (phone, other):
        tab.saved()
    for tab in (phone, other):
        tab.page.evaluate("""() => {
            Object.assign(window, { calls: 0, messages: 0 });
            factorcade.store.watchOtherTabs(() => calls++);
            window.channel = new BroadcastChannel("factorcade /");
            channel.onmessage = () => messages++;
        }""")

    def hide(hidden):
        other.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    assert not answer(phone, "Write({'x': b'0'}, {'x': b'not there'})")
    assert answer(phone, "Write({'x': b'1'})")
    other.until(lambda: other.page.evaluate("calls") == 1)
    hide(True)
    assert answer(phone, "Write({'x': b'2'})") and answer(phone, "Write({'x': b'3'})")
    other.until(lambda: other.page.evaluate("messages") == 3)
    assert other.page.evaluate("calls") == 1
    hide(False)
    assert [tab.page.evaluate("calls") for tab in (phone, other)] == [0, 2]


def test_a_lost_connection_is_opened_again_through_a_frame(phone):
    """It imitates WebKit, where `tests/engines` loses a real one."""
    phone.saved()
    phone.page.evaluate("""() => {
        const lost = (name) => () => { throw new DOMException("", name); };
        IDBDatabase.prototype.transaction = lost("InvalidStateError");
        indexedDB.open = lost("UnknownError");
    }""")
    assert answer(phone, "Write({'x': b'1'}, {'x': None})") is True
    assert answer(phone.reload(), "Read(('x',))") == ["b'1'"]


def test_a_write_that_was_stored_as_the_connection_was_lost_is_no_conflict(phone):
    phone.saved()
    phone.page.evaluate("""() => {
        const { commit } = IDBTransaction.prototype;
        IDBTransaction.prototype.commit = function () {
            IDBTransaction.prototype.commit = commit;
            this.commit();
            throw new DOMException("", "UnknownError");
        };
    }""")
    assert answer(phone, "Write({'x': b'1'}, {'x': None})") is True
    assert answer(phone, "Write({'x': b'1'}, {'x': None})") is False


def test_with_a_full_quota_it_says_so_and_plays_on(new_tab, server):
    tab = new_tab()
    quota = {"origin": server.address.rstrip("/"), "quotaSize": 1}
    tab.devtools.send("Storage.overrideQuotaForOrigin", quota)
    tab.open(server.address)
    assert answer(tab, "Write({'x': b'1', 'y': bytes(99999)})") == "the browser’s storage is full"
    assert answer(tab, "Read(('x',))") == [None]
    tab.solve_chevrons()
    tab.until(lambda: any("storage is full" in warning for warning in tab.warnings))


def test_with_storage_refused_it_says_so_and_plays_on(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    tab.open(server.address)
    assert "the browser refuses storage (SecurityError)" in tab.announced
    tab.solve_chevrons()
