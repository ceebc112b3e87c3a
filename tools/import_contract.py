"""A contract for import-linter: outside its own folders, nothing imports a game or names it.

The games are found by their folders, so a new one is held to it without any change here.
"""

import re
from importlib import import_module
from pathlib import Path

from importlinter import Contract, ContractCheck, fields, output


class GamesAreNamedOnlyAtHome(Contract):
    """A game's own folders are `games/NAME` and `play/NAME`."""

    exceptions = fields.SetField(subfield=fields.StringField())
    """The files that may name games, by their paths in the package."""

    def check(self, graph, verbose):
        package = Path(import_module(self.session_options["root_packages"][0]).__file__).parent
        games = [spec.parent.name for spec in package.glob("games/*/spec.py")]
        found = []
        for file in sorted(package.rglob("*")):
            path = file.relative_to(package).as_posix()
            if file.suffix in (".py", ".js", ".html") and path not in self.exceptions:
                others = [g for g in games if not path.startswith((f"games/{g}/", f"play/{g}/"))]
                found += [
                    f"{path}:{mention}" for mention in mentions(file.read_text("utf-8"), others)
                ]
        return ContractCheck(kept=not found, metadata={"found": found})

    def render_broken_contract(self, check):
        for mention in check.metadata["found"]:
            output.print_error(mention)


def mentions(text, games):
    """Yield each line that has a game's name in it: in an import, a name, a string or a comment."""
    for number, line in enumerate(text.splitlines(), 1):
        for game in games:
            if re.search(game.replace("_", "[-_ ]?"), line, re.IGNORECASE):
                yield f"{number} names {game}: {line.strip()}"
