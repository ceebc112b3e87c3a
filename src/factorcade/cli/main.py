"""The `factorcade` command: its arguments, and how errors reach the user."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from factorcade import __version__
from factorcade.cli.shared_flags import add_shared_flags
from factorcade.core.errors import BadInput
from factorcade.core.messages import Message
from factorcade.games.registry import GAMES
from factorcade.hosts import garbage
from factorcade.hosts.folder import cache_folder
from factorcade.i18n import current_catalogue, system_reason, tr, translate, using_catalogue

_COMMANDS = {
    "explain": Message("work positions through and print each step"),
    "replay": Message("watch a replay file, or check it"),
    "scores": Message("print the best scores"),
    "profiles": Message("list, import and export players"),
    "backup": Message("write all players, with their games, to one file"),
    "restore": Message("merge a backup with the players here"),
    "report": Message("write a class report"),
    "web": Message("play in a browser, serve the local network, or write the static site"),
    "classroom": Message("run a live lesson: tablets, a projector and the teacher’s view"),
}
"""Each is a module of this package, with `add_arguments` and `run`."""


class _Parser(argparse.ArgumentParser):
    """A parser whose errors take one line, like all other bad input."""

    def error(self, message: str) -> NoReturn:
        raise BadInput("{message} (see {command} --help)", message=message, command=self.prog)


def _play(args: argparse.Namespace) -> int:
    with garbage.collector_off_while_starting():
        from factorcade.cli import play  # The other commands need no pygame.

        return play.run(args)


def _run_game_command(module: ModuleType, game: str, args: argparse.Namespace) -> int:
    status: int = module.run(args, cache_folder(args.data_dir) / game)
    return status


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="factorcade",
        description=tr("Three thinking games. With no command, the menu opens."),
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"factorcade {__version__}",
        help=tr("show program's version number and exit"),
    )
    parser.set_defaults(run=_play)
    add_shared_flags(parser, None, seed=True)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str, takes_seed: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_shared_flags(sub, argparse.SUPPRESS, seed=takes_seed)
        return sub

    for game in GAMES.values():
        command(game.id, tr("play {game}", game=game.title), takes_seed=True)

    # Only the module of the command that is asked for is imported, so that it starts quickly.
    for name, summary in _COMMANDS.items():
        sub = command(name, translate(summary))
        if name in argv:
            module = import_module(f"factorcade.cli.{name}")
            module.add_arguments(sub)
            sub.set_defaults(run=module.run)
    for game in GAMES.values():
        for name, summary, module_name in game.commands:
            sub = command(name, translate(summary))
            if name in argv:
                module = import_module(module_name)
                module.add_arguments(sub)
                sub.set_defaults(run=partial(_run_game_command, module, game.id))
    return parser


def _follow_language_flag(argv: Sequence[str]) -> None:
    """Act on `--language` before the other arguments are read, as their help and errors need it."""
    parser = _Parser(prog="factorcade", add_help=False, allow_abbrev=False, exit_on_error=False)
    add_shared_flags(parser, None, seed=False)
    with suppress(argparse.ArgumentError):  # The whole parser will say what is wrong.
        args = parser.parse_known_args(argv)[0]
        if args.language is not None:
            from factorcade.cli.language import switch_language  # Most runs do not need it.

            switch_language(args)


def _discard_output() -> None:
    """Keep Python from failing once more, as it exits, on output that could not be written."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names reach a file or a pipe whole, whatever the locale.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    with using_catalogue(current_catalogue()):  # A window or --language changes it.
        return _run(sys.argv[1:] if argv is None else argv)


def _run(argv: Sequence[str]) -> int:
    try:
        _follow_language_flag(argv)
        args = _parser(argv).parse_args(argv)
        status: int = args.run(args)
        sys.stdout.flush()
    except BadInput as error:
        print("factorcade:", *translate(error).splitlines(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        _discard_output()
        return 0
    except OSError as error:  # Such as a full disk under standard output.
        _discard_output()
        reason = system_reason(error)
        message = (
            tr("{name}: {reason}", name=error.filename, reason=reason)
            if error.filename
            else tr("cannot write the output: {reason}", reason=reason)
        )
        print("factorcade:", message, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
