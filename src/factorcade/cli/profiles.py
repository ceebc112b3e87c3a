"""`factorcade profiles`: list, import and export players."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from factorcade.cli.data import DataFolder
from factorcade.cli.files import read_file, write_file
from factorcade.core.encoding import decode
from factorcade.core.errors import errors_prefixed
from factorcade.i18n import tr, tr_plural
from factorcade.store import transfer
from factorcade.store.formats import EXPORT
from factorcade.store.profile import Profile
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
        into = data.roster.known_as(export.player.known_as)
        player_id, added = data.run(transfer.merge(data.roster, data.store, export, into))
        player = data.roster.players[player_id].name
        print(
            tr_plural(
                "{name}: {count:,} new game.", "{name}: {count:,} new games.", added, name=player
            )
        )
        return
    with errors_prefixed(name):
        class_list = read_class_list(text_of(content))
    new = [each for each in class_list.names if not data.roster.named(each)]
    if new:
        data.run(data.store.write(data.roster.add(new, data.ids.new_id)))
    print(describe_import(class_list, len(new)))


def run(args: Namespace) -> int:
    """List, import or export players."""
    data = DataFolder(args)
    if args.action == "import":
        _import(data, args.file)
    elif args.action == "export":
        profile = Profile(data.player_id(args.name), data.store)
        data.run(profile.load())
        write_file(
            args.file,
            EXPORT.dump(data.run(transfer.export(data.roster, profile, data.ids.new_id()))),
        )
    else:
        for player in data.roster.present.values():
            print(player.name)
    return 0
