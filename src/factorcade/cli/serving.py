"""What `factorcade web` and `factorcade classroom` share: flags, the site, and announcements."""

import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from factorcade.cli.data import warn
from factorcade.cli.values import whole_number
from factorcade.core.messages import Message, any_of
from factorcade.hosts.folder import data_folder
from factorcade.i18n import language_code, tr, translate
from factorcade.i18n.po_files import Translations
from factorcade.server import lan
from factorcade.site import Site
from factorcade.site.build import build_site, site_languages
from factorcade.site.runtime import VERSION, load_runtime

PORT = 8360
_MOVED = Message(
    "the address has changed from {old}. What players saved there does not show at the new one. "
    "It comes back if this computer gets its old address again."
)


def add_serving_arguments(parser: ArgumentParser) -> None:
    """Declare `--port` and `--runtime`."""
    parser.add_argument(
        "--port",
        metavar="N",
        type=whole_number(1, 65535),
        help=tr("serve here (default: {port})", port=PORT),
    )
    parser.add_argument(
        "--runtime",
        metavar="PATH",
        type=Path,
        help=tr(
            "a copy of Pyodide {version}, as a folder or .tgz, to use instead of fetching one",
            version=VERSION,
        ),
    )


def site_for(args: Namespace, classroom: str | None = None) -> Site:
    """Build the site with this computer's languages. `classroom` is as for `build_site`."""
    runtime, translations = load_runtime(args.runtime), Translations(data_folder(args.data_dir))
    languages = site_languages(translations, language_code() if args.language else "")
    for problem in translations.problems:
        warn(problem)
    return build_site(runtime, classroom, languages)


def lan_addresses(port: int, folder: Path) -> list[str]:
    """Return the addresses at which a classroom may find this computer, last time's first."""
    addresses = [f"http://{host}:{port}/" for host in lan.own_addresses()]
    old = lan.last_address(folder)
    return sorted(addresses, key=lambda address: address != old)


def announce_addresses(addresses: list[str], folder: Path) -> None:
    """Print where the class finds the site, and warn if that is not where it was last time."""
    address, *others = addresses
    print(tr("In the classroom, open {address}", address=address))
    if others:
        print(tr("If that is the wrong network, try {addresses}", addresses=any_of(others)))
    sys.stdout.flush()
    if (old := lan.last_address(folder)) not in ("", address):
        warn(translate(_MOVED.with_fields(old=old)))
    lan.remember_address(folder, address)


def open_in_browser(address: str) -> None:
    """Open a page, unless there is no display: a text browser would take over the terminal."""
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform != "linux" or any(map(os.environ.get, displays)):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
