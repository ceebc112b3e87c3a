"""`factorcade restore`: merge a backup with the players here."""

from argparse import ArgumentParser, Namespace

from factorcade.cli.data import DataFolder, describe_new_games
from factorcade.cli.files import read_file
from factorcade.core.errors import errors_prefixed
from factorcade.core.tasks import run_now
from factorcade.store.backup import read_backup, restore


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE")


def run(args: Namespace) -> int:
    """Restore the backup, and say what it brought for each player."""
    packed = read_file(args.file)
    with errors_prefixed(args.file):
        contents = run_now(read_backup(packed))
    data = DataFolder(args)
    for imported in data.run(restore(data.roster, data.store, contents)).players:
        print(describe_new_games(imported))
    return 0
