"""Puts the static site together."""

import json
from collections.abc import Mapping
from importlib.metadata import distribution
from importlib.resources import files
from types import MappingProxyType
from typing import NamedTuple

from factorcade import __version__
from factorcade.app.branding import APP_NAME, TAGLINE
from factorcade.i18n import ENGLISH, Catalogue, translate
from factorcade.i18n.conventions import Conventions
from factorcade.i18n.po_files import Translations
from factorcade.site import Site
from factorcade.site.bundle import SPREADSHEET_PACKAGES, assets, python_archives, walk
from factorcade.site.hashes import digest_of, integrity
from factorcade.site.page import write_page
from factorcade.site.runtime import VERSION, Runtime, version_of
from factorcade.site.templates import fill
from factorcade.ui.draw import typeset
from factorcade.ui.draw.theme import DARK

_PACKAGE = files("factorcade")
_WASM_GZIPPED = 0.37
"""The part of its size that the engine has on the network. The archives shrink no further."""


class SiteLanguages(NamedTuple):
    """The languages that a site offers besides English."""

    compiled: Mapping[str, bytes] = MappingProxyType({})
    """By their codes."""
    usual: str = ""
    """For players who have not chosen one. If it is empty, they follow their browser."""


_ONLY_ENGLISH = SiteLanguages()


def site_languages(translations: Translations, usual: str = "") -> SiteLanguages:
    """Compile all the languages on this computer."""
    codes = [code for code in translations.names if code != ENGLISH]
    return SiteLanguages({code: translations.compile(code) for code in codes}, usual)


def build_site(
    runtime: Runtime, classroom: str | None = None, languages: SiteLanguages | None = None
) -> Site:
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
    languages = languages or site_languages(Translations())
    return assemble(
        engine, library, app, lock, version_of(runtime) or VERSION, classroom, languages
    )


def assemble(
    engine: Site,
    library: bytes,
    app: Site,
    lock: object,
    pyodide_version: str = VERSION,
    classroom: str | None = None,
    languages: SiteLanguages = _ONLY_ENGLISH,
) -> Site:
    """Put the parts together. Each is named by a hash, so that no cache can mix two versions."""
    names = {code: f"languages/{code}.json" for code in languages.compiled}
    app = {**app, **{names[code]: data for code, data in languages.compiled.items()}}
    catalogues = {code: Catalogue(data) for code, data in languages.compiled.items()}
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
        "downloads": _shares({path: len(site[path]) for path in large}),
        "lock": lock,
        "classroom": classroom,
        "language": languages.usual,
        "languages": {
            ENGLISH: Conventions().name,
            **{code: each.conventions.name for code, each in catalogues.items()},
        },
        "scripts": [path for path in site if path.endswith(".js")],
    }
    page = write_page(layout, {ENGLISH: None, **catalogues})
    on_demand = {code: app_folder + name for code, name in names.items()}
    offline = {
        "version": _digest({**site, "index.html": page}),
        "app": app_folder,
        "files": {
            path: integrity(data) for path, data in site.items() if path not in on_demand.values()
        },
        "languages": {code: (path, integrity(site[path])) for code, path in on_demand.items()},
    }
    worker = fill("worker.js", site=json.dumps(offline, indent=2))
    return {**site, "index.html": page, "worker.js": worker.encode()}


def _shares(sizes: Mapping[str, int]) -> dict[str, tuple[int, float]]:
    """Return each file's size, and its share of the download, for the progress bar."""
    sent = {
        path: size * (_WASM_GZIPPED if path.endswith(".wasm") else 1)
        for path, size in sizes.items()
    }
    return {path: (sizes[path], sent[path] / (sum(sent.values()) or 1)) for path in sizes}


def _digest(part: Site) -> str:
    return digest_of(part)[:12]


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
        f"the font Nunito; data from the Unicode CLDR; and {', '.join(packages)}. "
        "The libraries of Python and Pyodide are partly compiled, lack their comments and some "
        "modules, and have stand-ins for three, but are otherwise unchanged. "
        "Their licences follow.\n"
    )
    return "".join([opening, *(f"\n\n==== {n} ====\n\n{t}" for n, t in texts.items())]).encode()
