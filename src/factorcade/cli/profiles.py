"""`factorcade profiles`: list, import and export players."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from factorcade.cli import class_list
from factorcade.cli.data import DataFolder, describe_new_games
from factorcade.cli.files import read_file, write_file
from factorcade.cli.shared_flags import add_shared_flags
from factorcade.core.encoding import decode
from factorcade.core.errors import BadInput, errors_prefixed
from factorcade.i18n import tr
from factorcade.store import transfer
from factorcade.store.formats import EXPORT


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> ArgumentParser:
        sub = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_shared_flags(sub, SUPPRESS, seed=False)
        return sub

    action("list", tr("print the players' names, one a line"))
    add = action("import", tr("add the names of a class list, or merge an exported profile"))
    add.add_argument("file", metavar="FILE")
    class_list.add_arguments(add)
    export = action("export", tr("write one player's profile to a file"))
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", metavar="FILE")


def _import(data: DataFolder, args: Namespace) -> None:
    name, content = args.file, read_file(args.file)
    if not (decode(content[:64]).lstrip().startswith(("{", "[")) or name.lower().endswith(".json")):
        class_list.import_list(data, content, args)
        return
    with errors_prefixed(name):
        export = EXPORT.load(content)
        if class_list.has_flags(args):
            raise BadInput("it is a profile, and those flags are only for class lists")
    imported = data.run(transfer.import_profile(data.roster, data.store, export))
    print(describe_new_games(imported))


def run(args: Namespace) -> int:
    """List, import or export players."""
    data = DataFolder(args)
    if args.action == "import":
        _import(data, args)
    elif args.action == "export":
        profile = data.profile_of(data.player_id(args.name))
        export = data.run(transfer.export(data.roster, data.store, profile, data.ids.new_id()))
        write_file(args.file, EXPORT.dump(export))
    else:
        for player in data.roster.present.values():
            print(player.name)
    return 0
