"""`factorcade backup`: write all players to one file."""

from argparse import ArgumentParser, Namespace

from factorcade.cli.data import DataFolder
from factorcade.cli.files import write_file
from factorcade.core.errors import BadInput
from factorcade.i18n import tr_plural
from factorcade.store.backup import make_backup


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE")


def run(args: Namespace) -> int:
    """Write the backup, and say how many players it holds."""
    data = DataFolder(args)
    data.load_gradebook()
    if not (data.roster.players or data.gradebook.classes):
        raise BadInput("there are no players here, so no backup was written")
    current = data.run(data.roster.stored_last())
    backup = make_backup(
        data.roster, data.store, data.gradebook, data.profile_of, current, data.ids.new_id()
    )
    write_file(args.file, data.run(backup))
    if args.file != "-":
        count = len(data.roster.players)
        print(tr_plural("{count:,} player backed up.", "{count:,} players backed up.", count))
    return 0
