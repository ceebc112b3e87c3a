"""Puts the static site together."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.metadata import distribution
from importlib.resources import files
from string import Template

from factorcade import __version__
from factorcade.app.branding import APP_NAME, TAGLINE
from factorcade.i18n import language_code, tr, translate
from factorcade.site import Site
from factorcade.site.bundle import SPREADSHEET_PACKAGES, assets, python_archives, walk
from factorcade.site.runtime import VERSION, Runtime, version_of
from factorcade.ui.draw import typeset
from factorcade.ui.draw.theme import DARK

_PACKAGE = files("factorcade")
_OLDEST_BROWSERS = {"safari": "16.4", "chrome": "99", "firefox": "112"}
"""The first versions with the features that `boot.js` tests for."""


def build_site(runtime: Runtime, classroom: str | None = None) -> Site:
    """Return all the files of the web version.

    For a classroom's server, `classroom` is its address on the local network, or else empty.
    """
    bundle, library = python_archives(runtime)
    # Some hosts do not know that .mjs is JavaScript.
    engine = {
        name.replace(".mjs", ".js"): runtime[name]
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    }
    app = {
        **dict(walk(_PACKAGE / "hosts/web/page", "")),
        **{f"assets/{path}": data for path, data in assets().items()},
        "font.ttf": typeset.FONT.read_bytes(),
        "bundle.zip": bundle,
    }
    lock = {"info": json.loads(runtime["pyodide-lock.json"])["info"], "packages": {}}
    return assemble(engine, library, app, lock, version_of(runtime) or VERSION, classroom)


def assemble(
    engine: Site,
    library: bytes,
    app: Site,
    lock: object,
    pyodide_version: str = VERSION,
    classroom: str | None = None,
) -> Site:
    """Put the parts together. Each is named by a hash, so that no cache can mix two versions."""
    engine_folder, app_folder = f"runtime-{_digest(engine)}/", f"app-{_digest(app)}/"
    library_path = f"library-{_digest({'': library})}.zip"
    site = {
        **{engine_folder + name: data for name, data in engine.items()},
        **{app_folder + name: data for name, data in app.items()},
        **dict(walk(_PACKAGE / "hosts/icon", "")),
        library_path: library,
        "manifest.json": _manifest(),
        "licences.txt": _licences(pyodide_version),
    }
    large = (engine_folder + "pyodide.asm.wasm", library_path, app_folder + "bundle.zip")
    layout = {
        "version": __version__,
        "app": app_folder,
        "runtime": engine_folder,
        "library": library_path,
        "bundle": large[2],
        "bytes": sum(len(site[path]) for path in large),
        "lock": lock,
        "classroom": classroom,
        "scripts": [path for path in site if path.endswith(".js")],
    }
    page = _page(layout)
    offline = {
        "version": _digest({**site, "index.html": page}),
        "app": app_folder,
        "files": {path: _integrity(data) for path, data in site.items()},
    }
    worker = _fill("worker.js", site=json.dumps(offline, indent=2))
    return {**site, "index.html": page, "worker.js": worker.encode()}


def _digest(part: Site) -> str:
    digest = sha256()
    for path, data in sorted(part.items()):
        digest.update(path.encode() + sha256(data).digest())
    return digest.hexdigest()[:12]


def _integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def _fill(template: str, /, **values: object) -> str:
    return Template((_PACKAGE / "site" / template).read_text("utf-8")).safe_substitute(values)


def _page(layout: dict[str, object]) -> bytes:
    boot_texts = {
        "starting": tr("Starting…"),
        "tooOld": tr(
            "This browser cannot run the games. They need at least Safari or iOS {safari}, "
            "Chrome or Edge {chrome}, or Firefox {firefox}, with WebAssembly switched on.",
            **_OLDEST_BROWSERS,
        ),
        "notLoaded": tr(
            "The games could not be loaded. "
            "Check the connection, and that the browser is up to date."
        ),
        "blocked": tr(
            "The connection works, but a .zip file that the games need seems to be blocked. "
            "Ask whoever runs the network to allow .zip files from this site."
        ),
        "stopped": tr("Something went wrong, and the game has stopped. What was saved is safe."),
    }
    page_texts = {
        "language": language_code(),
        "name": translate(APP_NAME),
        "description": translate(TAGLINE),
        "loading": tr("Loading…"),
        "downloaded": tr("Downloaded"),
        "no_script": tr("The games need JavaScript, which is switched off in this browser."),
        "retry": tr("Try again"),
        "report": tr("Save a report of the error"),
        "file_ready": tr("The file is ready."),
        "share": tr("Save or send it"),
        "cancel": tr("Cancel"),
        "key": tr("Teacher’s key"),
        "key_help": tr(
            "Paste the key from the file that “factorcade classroom” names when it starts."
        ),
        "wrong_key": tr("That is not the teacher’s key."),
        "sign_in": tr("Sign in"),
    }
    # Inside a script, "</" would end it.
    boot = _fill(
        "boot.js", site=json.dumps(layout), texts=json.dumps(boot_texts).replace("</", "<\\/")
    )
    start = _fill("start.js")
    return _fill(
        "index.html",
        **{name: escape(text) for name, text in page_texts.items()},
        background=DARK.background,
        ink=DARK.text,
        app=layout["app"],
        style=_fill("style.css"),
        boot=boot,
        boot_hash=_integrity(boot.encode()),
        start=start,
        start_hash=_integrity(start.encode()),
    ).encode()


def _manifest() -> bytes:
    icons = [("192", 192, "any"), ("512", 512, "any"), ("full", 512, "maskable")]
    manifest = {
        "name": translate(APP_NAME),
        "description": translate(TAGLINE),
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": DARK.background,
        "theme_color": DARK.background,
        "icons": [
            {"src": f"icon-{name}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
            for name, n, use in icons
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _licence_of(package: str) -> str:
    found = [file for file in distribution(package).files or () if "LICEN" in file.name.upper()]
    return "\n\n".join(file.read_text("utf-8") for file in sorted(found))


def _licences(pyodide_version: str) -> bytes:
    packages = ("segno", *SPREADSHEET_PACKAGES)
    texts = {
        **{name[:-4]: text.decode() for name, text in walk(_PACKAGE / "site/licences", "")},
        "Nunito": (_PACKAGE / "ui/draw/font/OFL.txt").read_text("utf-8"),
        **{name: _licence_of(name) for name in packages},
    }
    opening = (
        f"This site includes Pyodide {pyodide_version}, whose source is at "
        "https://github.com/pyodide/pyodide, with Python and Emscripten's runtime inside it; "
        f"the font Nunito; and {', '.join(packages)}. "
        "Python's library is partly compiled, and lacks its comments "
        "and some modules, but is otherwise unchanged. Their licences follow.\n"
    )
    return "".join([opening, *(f"\n\n==== {n} ====\n\n{t}" for n, t in texts.items())]).encode()
