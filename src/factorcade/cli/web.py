"""`factorcade web`: build the site, and serve it or write it out."""

import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

import segno

from factorcade.cli.serving import (
    PORT,
    add_serving_arguments,
    announce_addresses,
    lan_addresses,
    open_in_browser,
    site_for,
)
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.hosts.folder import data_folder
from factorcade.i18n import tr, translate
from factorcade.server.static import SiteFiles, precompress
from factorcade.server.web_server import WebServer, listen
from factorcade.site.export import export

_LAN_LIMITS = Message(
    "Browsers keep scores by address: under another address or port, players start afresh.\n"
    "They allow offline use only on HTTPS or localhost, so keep this running while the class "
    "plays.\nFor a school, a fixed hosted address is better: see `factorcade web --out`."
)


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--lan", action="store_true", help=tr("serve it to the local network too"))
    where.add_argument(
        "--out", metavar="DIR", help=tr("only write the static site into this folder")
    )
    add_serving_arguments(parser)


def run(args: Namespace) -> int:
    """Build the site, and serve it or write it to a folder."""
    if args.out is None:
        _serve(args)
    elif args.port or not args.out:
        raise BadInput("--out takes the name of a folder, and serves nothing on a --port")
    else:
        folder = os.path.expanduser(args.out)  # noqa: PTH111  Path's raises for an unknown ~name.
        export(site_for(args), Path(folder))
        print(
            tr("The site is in {folder}. Copy it to any web server, at any path.", folder=args.out)
        )
    return 0


def _serve(args: Namespace) -> None:
    port, folder = args.port or PORT, data_folder(args.data_dir)
    addresses = lan_addresses(port, folder) if args.lan else []
    if args.lan and not addresses:
        raise BadInput("this computer is on no network, so --lan has nobody to serve")
    host = "0.0.0.0" if args.lan else "127.0.0.1"
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        site = site_for(args)
        server = WebServer(SiteFiles(site).app())
        if args.lan:
            precompress(site)
            blocks = (sys.stdout.encoding or "").lower().startswith("utf")
            segno.make(addresses[0], micro=False).terminal(sys.stdout, compact=blocks)
            announce_addresses(addresses, folder)
            print(translate(_LAN_LIMITS))
        local = f"http://localhost:{port}/"
        print(tr("On this computer, Factorcade is at {address}", address=local))
        print(tr("Ctrl-C stops it."), flush=True)
        open_in_browser(local)
        server.run([listener])
