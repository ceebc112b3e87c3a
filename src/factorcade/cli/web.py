"""`factorcade web`: build the site, and serve it or write it out."""

import errno
import os
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

import segno

from factorcade.cli.data import warn
from factorcade.cli.values import whole_number
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message, any_of
from factorcade.hosts.folder import data_folder
from factorcade.i18n import tr, translate
from factorcade.server import lan
from factorcade.server.static import SiteServer
from factorcade.site.build import build_site
from factorcade.site.export import export
from factorcade.site.runtime import VERSION, load_runtime

PORT = 8360
_LAN_LIMITS = Message(
    "Browsers keep scores by address: under another address or port, players start afresh.\n"
    "They allow offline use only on HTTPS or localhost, so keep this running while the class "
    "plays.\nFor a school, a fixed hosted address is better: see `factorcade web --out`."
)
_MOVED = Message(
    "the address has changed from {old}. What players saved there does not show at the new one. "
    "It comes back if this computer gets its old address again."
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--lan", action="store_true", help=tr("serve it to the local network too"))
    where.add_argument(
        "--out", metavar="DIR", help=tr("only write the static site into this folder")
    )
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


def run(args: Namespace) -> int:
    """Build the site, and serve it or write it to a folder."""
    if args.out is None:
        _serve(args)
    elif args.port or not args.out:
        raise BadInput("--out takes the name of a folder, and serves nothing on a --port")
    else:
        folder = os.path.expanduser(args.out)  # noqa: PTH111  Path's raises for an unknown ~name.
        export(build_site(load_runtime(args.runtime)), Path(folder))
        print(
            tr("The site is in {folder}. Copy it to any web server, at any path.", folder=args.out)
        )
    return 0


def _serve(args: Namespace) -> None:
    port = args.port or PORT
    addresses = [f"http://{host}:{port}/" for host in lan.own_addresses()] if args.lan else []
    if args.lan and not addresses:
        raise BadInput("this computer is on no network, so --lan has nobody to serve")
    try:
        server = SiteServer({}, "0.0.0.0" if args.lan else "127.0.0.1", port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                "cannot serve on port {port}: {reason}; stop what uses it, or give --port",
                port=port,
                reason=error.strerror,
            ) from None
        raise BadInput(
            "cannot serve on port {port}: {reason}", port=port, reason=error.strerror
        ) from None
    with server, suppress(KeyboardInterrupt):
        server.site = build_site(load_runtime(args.runtime))
        if args.lan:
            _show_address(addresses, data_folder(args.data_dir))
        local = f"http://localhost:{port}/"
        print(tr("On this computer, Factorcade is at {address}", address=local))
        print(tr("Ctrl-C stops it."), flush=True)
        # With no display, a text browser would take over the terminal.
        displays = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
        if sys.platform != "linux" or any(map(os.environ.get, displays)):
            threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()
        server.serve_forever()


def _show_address(addresses: list[str], folder: Path) -> None:
    old = lan.last_address(folder)
    address = old if old in addresses else addresses[0]
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(address, micro=False).terminal(sys.stdout, compact=blocks)
    print(tr("In the classroom, open {address}", address=address))
    if others := [other for other in addresses if other != address]:
        print(tr("If that is the wrong network, try {addresses}", addresses=any_of(others)))
    print(translate(_LAN_LIMITS), flush=True)
    if old and old != address:
        warn(translate(_MOVED.with_fields(old=old)))
    lan.remember_address(folder, address)
