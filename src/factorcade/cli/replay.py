"""`factorcade replay`: shows a replay, or recomputes its result."""

import secrets
from argparse import ArgumentParser, Namespace

from factorcade.app.launch import Launch
from factorcade.cli.files import naming, read_file
from factorcade.core.arithmetic import to_digits
from factorcade.core.requests import File
from factorcade.core.rules import Result
from factorcade.games.registry import GAMES
from factorcade.hosts.folder import Folder, data_folder
from factorcade.store.formats import REPLAY


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--verify", action="store_true", help="open no window; exit 1 if the result is not true"
    )


def _differences(claimed: Result, real: Result) -> str:
    def shown(value: object) -> str:
        return to_digits(value) if type(value) is int else repr(value)

    return "; ".join(
        f"the file says {field} {shown(said)}, but it is {shown(found)}"
        for field, said, found in zip(Result._fields, claimed, real, strict=True)
        if said != found
    )


def run(args: Namespace) -> int:
    data = read_file(args.file)
    with naming(args.file):
        record, claimed = REPLAY.load(data)
        match = GAMES[record.setup.game].start(record.setup)
        list(record.timed_actions())
        for _ in match.follow(record) if args.verify else ():
            pass
    if not args.verify:
        from factorcade.hosts.desktop.window import Desktop  # --verify needs no pygame.

        launch = Launch(secrets.randbits(64), file=File(args.file, data))
        Desktop(launch, Folder(data_folder(args.data_dir))).run()
        return 0
    if match.result != claimed:
        print(f"Not verified: {_differences(claimed, match.result)}.")
        return 1
    print(f"Verified: {GAMES[record.setup.game].title}, score {to_digits(claimed.score)}.")
    return 0
