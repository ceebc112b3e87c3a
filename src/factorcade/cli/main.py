"""The `factorcade` command: its arguments, and how errors reach the user."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from factorcade import __version__
from factorcade.cli.values import whole_number
from factorcade.core.errors import BadInput
from factorcade.core.rng import SEEDS
from factorcade.games.registry import GAMES

_COMMANDS = {
    "explain": "work positions through and print each step",
    "replay": "watch a replay file, or check it",
    "scores": "print the best scores",
    "profiles": "list, import and export players",
    "report": "write a class report",
    "web": "play in a browser, serve a classroom, or write the static site",
    "solve": "find a short solution of a TACTICS board, or the shortest",
}
"""Each is a module of this package, with `add_arguments` and `run`."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput("{message} (see {command} --help)", message=message, command=self.prog)


def _add_shared(parser: argparse.ArgumentParser, default: object, seed: bool) -> None:
    parser.add_argument(
        "--data-dir",
        metavar="DIR",
        default=default,
        help="where scores are kept (default: $FACTORCADE_HOME, or your user data folder)",
    )
    if seed:
        parser.add_argument(
            "--seed",
            metavar="N",
            type=whole_number(0, SEEDS - 1),
            default=default,
            help="deal the same numbers again",
        )


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="factorcade",
        description="Three thinking games. With no command, the menu opens.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"factorcade {__version__}")
    parser.set_defaults(module="play")
    _add_shared(parser, None, seed=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, module: str = "") -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module or name)
        _add_shared(sub, argparse.SUPPRESS, seed=module == "play")
        return sub

    for game in GAMES.values():
        command(game.id, f"play {game.title}", "play")

    for name, summary in _COMMANDS.items():
        sub = command(name, summary)
        if name in argv:  # The modules of the other commands are never imported.
            import_module(f"factorcade.cli.{name}").add_arguments(sub)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names reach a file or a pipe whole, whatever the locale.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    try:
        argv = sys.argv[1:] if argv is None else argv
        args = _parser(argv).parse_args(argv)
        status: int = import_module(f"factorcade.cli.{args.module}").run(args)
        sys.stdout.flush()
    except BadInput as error:
        print("factorcade:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
