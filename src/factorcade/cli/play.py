"""`factorcade` and `factorcade GAME`: open the window."""

import secrets
from argparse import Namespace

from factorcade.app.launch import Launch
from factorcade.hosts.desktop.window import Desktop
from factorcade.hosts.folder import Folder, data_folder


def run(args: Namespace) -> int:
    """Open the window, and return when it closes."""
    launch = Launch(secrets.randbits(64), args.command or "", args.seed)
    Desktop(launch, Folder(data_folder(args.data_dir))).run()
    return 0
