"""`factorcade classroom`: serve the games to a class, and show the teacher how it is doing."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from ipaddress import ip_address

from factorcade.cli.data import warn
from factorcade.cli.serving import (
    PORT,
    add_serving_arguments,
    announce_addresses,
    lan_addresses,
    open_in_browser,
    site_for,
)
from factorcade.hosts.folder import data_folder
from factorcade.i18n import tr
from factorcade.server.classroom.app import open_classroom
from factorcade.server.classroom.database import FOLDER
from factorcade.server.classroom.keys import KEY_FILE
from factorcade.server.static import precompress
from factorcade.server.web_server import listen


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--host",
        metavar="H",
        default="0.0.0.0",
        help=tr("listen only at this address (default: all of this computer’s)"),
    )
    add_serving_arguments(parser)


def run(args: Namespace) -> int:
    """Serve until Ctrl-C."""
    port, folder = args.port or PORT, data_folder(args.data_dir)
    with (
        suppress(KeyboardInterrupt),
        listen(args.host, port) as listener,
        open_classroom(folder, warn) as opened,
    ):
        host = ip_address(listener.getsockname()[0])
        here = f"http://[{host}]:{port}/" if host.version == 6 else f"http://{host}:{port}/"
        if host.is_unspecified:
            here, addresses = f"http://localhost:{port}/", lan_addresses(port, folder)
        else:
            addresses = [] if host.is_loopback else [here]
        site = site_for(args, next(iter(addresses), ""))
        if addresses:
            precompress(site)
            announce_addresses(addresses, folder)
        elif host.is_unspecified:
            print(tr("This computer is on no network, so no tablet can reach it."))
        else:
            print(tr("No tablet can reach this address, except through a proxy on this computer."))
        print(tr("The teacher’s view is at {address}", address=f"{here}teacher"))
        print(tr("If it asks for a key, that is in {path}", path=folder / FOLDER / KEY_FILE))
        print(tr("Ctrl-C stops it."), flush=True)
        open_in_browser(f"{here}teacher#{opened.ticket.issue()}")
        opened.server(site).run([listener])
    return 0
