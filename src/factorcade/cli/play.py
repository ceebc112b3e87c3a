"""`factorcade` and `factorcade GAME`: open the window."""

from argparse import Namespace
from pathlib import Path

from factorcade.app.launch import Launch
from factorcade.hosts.desktop.window import Desktop
from factorcade.hosts.entropy import fresh_entropy
from factorcade.hosts.folder import Folder, data_folder


def run(args: Namespace) -> int:
    """Open the window, and return when it closes."""
    launch = Launch(fresh_entropy(), args.command or "", args.seed, language=args.language or "")
    folder = data_folder(args.data_dir)
    Desktop(launch, Folder(folder)).run()
    _forget_erased_pupils(folder)
    return 0


def _forget_erased_pupils(folder: Path) -> None:
    # Imported only now, so that the window opens no later for them.
    from factorcade.cli.data import warn
    from factorcade.server.classroom.erasing import forget_erased_pupils

    forget_erased_pupils(folder, warn)
