"""`factorcade replay`: shows a replay, or recomputes its result."""

from argparse import ArgumentParser, Namespace

from factorcade.app.launch import Launch
from factorcade.cli.files import read_file
from factorcade.core.arithmetic import to_digits
from factorcade.core.errors import errors_prefixed
from factorcade.core.requests import File
from factorcade.core.rules import Result
from factorcade.games.registry import GAMES, start_match
from factorcade.hosts.entropy import fresh_entropy
from factorcade.hosts.folder import Folder, data_folder
from factorcade.i18n import format_clauses, tr
from factorcade.store.formats import REPLAY


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--verify", action="store_true", help=tr("open no window; exit 1 if the result is not true")
    )


def _differences(claimed: Result, real: Result) -> str:
    def shown(value: object) -> str:
        return to_digits(value) if type(value) is int else repr(value)

    return format_clauses(
        tr(
            "the file says {field} {said}, but it is {found}",
            field=field,
            said=shown(said),
            found=shown(found),
        )
        for field, said, found in zip(Result._fields, claimed, real, strict=True)
        if said != found
    )


def run(args: Namespace) -> int:
    """Show a replay in a window, or check it. A replay whose result is untrue gives status 1."""
    data = read_file(args.file)
    with errors_prefixed(args.file):
        record, claimed = REPLAY.load(data)
        match = start_match(record.setup)
        list(record.timed_actions())
        for _ in match.follow(record) if args.verify else ():
            pass
    if not args.verify:
        from factorcade.hosts.desktop.window import Desktop  # --verify needs no pygame.

        launch = Launch(fresh_entropy(), file=File(args.file, data), language=args.language or "")
        Desktop(launch, Folder(data_folder(args.data_dir))).run()
        return 0
    if match.result != claimed:
        print(tr("Not verified: {differences}.", differences=_differences(claimed, match.result)))
        return 1
    title = GAMES[record.setup.game].title
    print(tr("Verified: {game}, score {score}.", game=title, score=to_digits(claimed.score)))
    return 0
