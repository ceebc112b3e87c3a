"""`factorcade profiles`: list, import and export players."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from factorcade.cli.data import DataFolder, describe_new_games
from factorcade.cli.files import read_file, write_file
from factorcade.core.encoding import decode
from factorcade.core.errors import errors_prefixed
from factorcade.i18n import tr
from factorcade.store import transfer
from factorcade.store.formats import EXPORT
from factorcade.teach.class_list import describe_import, read_class_list, text_of


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> ArgumentParser:
        sub = actions.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.add_argument("--data-dir", metavar="DIR", default=SUPPRESS)
        return sub

    action("list", tr("print the players' names, one a line"))
    action(
        "import", tr("add the names of a class list, or merge an exported profile")
    ).add_argument("file", metavar="FILE")
    export = action("export", tr("write one player's profile to a file"))
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", metavar="FILE")


def _import(data: DataFolder, name: str) -> None:
    content = read_file(name)
    if decode(content[:64]).lstrip().startswith(("{", "[")) or name.lower().endswith(".json"):
        with errors_prefixed(name):
            export = EXPORT.load(content)
        imported = data.run(transfer.import_profile(data.roster, data.store, export))
        print(describe_new_games(imported))
        return
    with errors_prefixed(name):
        class_list = read_class_list(text_of(content))
    added = data.roster.add(class_list.names, data.ids.new_id)
    data.run(data.roster.save())  # Another import may have added some of the names meanwhile.
    print(describe_import(class_list, len(data.roster.players.keys() & set(added))))


def run(args: Namespace) -> int:
    """List, import or export players."""
    data = DataFolder(args)
    if args.action == "import":
        _import(data, args.file)
    elif args.action == "export":
        profile = data.profile_of(data.player_id(args.name))
        export = data.run(transfer.export(data.roster, data.store, profile, data.ids.new_id()))
        write_file(args.file, EXPORT.dump(export))
    else:
        for player in data.roster.present.values():
            print(player.name)
    return 0
