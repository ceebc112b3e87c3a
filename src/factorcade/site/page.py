"""The site's one page. It has its own few texts in every language, as it speaks before Python."""

import json
from collections.abc import Mapping
from html import escape

from factorcade.app.branding import APP_NAME, TAGLINE
from factorcade.i18n import Catalogue, language_code, tr, translate, using_catalogue
from factorcade.site.hashes import integrity
from factorcade.site.preview import preview_texts, write_preview
from factorcade.site.templates import fill
from factorcade.ui.draw.theme import DARK, LIGHT

_OLDEST_BROWSERS = {"safari": "16.4", "chrome": "99", "firefox": "112"}
"""The first versions with the features that `boot.js` tests for."""


def _texts() -> dict[str, str]:
    """Return the page's texts in the language in use, by their names in `index.html`."""
    return {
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
        "loading": tr("Loading…"),
        "retry": tr("Try again"),
        "report": tr("Save a report of the error"),
        "fileReady": tr("The file is ready."),
        "share": tr("Save or send it"),
        "cancel": tr("Cancel"),
        "key": tr("Teacher’s key"),
        "keyHelp": tr(
            "Paste the key from the file that “factorcade classroom” names when it starts."
        ),
        "wrongKey": tr("That is not the teacher’s key."),
        "signIn": tr("Sign in"),
    }


def _for_script(value: object) -> str:
    """Inside a script, "</" would end it, and "<!--" could keep it from ending."""
    return json.dumps(value, ensure_ascii=False).translate(
        {ord("<"): "\\u003c", 0x2028: "\\u2028", 0x2029: "\\u2029"}
    )


def write_page(layout: Mapping[str, object], catalogues: Mapping[str, Catalogue | None]) -> bytes:
    """Return `index.html`. It is in the language in use until its script has chosen one."""
    texts, no_script = {}, []
    for code, catalogue in catalogues.items():
        with using_catalogue(catalogue):
            texts[code] = _texts() | preview_texts()
            said = tr("The games need JavaScript, which is switched off in this browser.")
            no_script.append(f'<p lang="{code}">{escape(said)}</p>')
    boot = fill("boot.js", site=_for_script(layout), texts=_for_script(texts))
    start = fill("start.js")
    return fill(
        "index.html",
        **{name: escape(text) for name, text in _texts().items()},
        language=language_code(),
        name=escape(translate(APP_NAME)),
        description=escape(translate(TAGLINE)),
        noScript="".join(no_script),
        background=DARK.background,
        ink=DARK.text,
        app=layout["app"],
        style=fill("style.css")
        + fill(
            "preview.css", night_accent=DARK.accent, day_accent=LIGHT.accent, day_ink=LIGHT.text
        ),
        preview=write_preview(),
        boot=boot,
        boot_hash=integrity(boot.encode()),
        start=start,
        start_hash=integrity(start.encode()),
    ).encode()
