"""The data folder, as commands use it."""

import secrets
import sys
from argparse import Namespace
from typing import TypeVar

from factorcade.core.errors import BadInput, quoted
from factorcade.core.ids import IdSource
from factorcade.core.tasks import Refused, Task, run_now
from factorcade.hosts.clock import read_clock
from factorcade.hosts.folder import Folder, data_folder
from factorcade.i18n import tr_plural
from factorcade.store.document_store import DocumentStore
from factorcade.store.profile import Profile
from factorcade.store.result_codes import ResultCodes
from factorcade.store.roster import Roster
from factorcade.store.transfer import Imported

T = TypeVar("T")


def warn(text: str) -> None:
    """Print a warning to standard error, as one line."""
    print("factorcade:", *text.splitlines(), file=sys.stderr)


def describe_new_games(imported: Imported) -> str:
    """Tell how many games an import or a restore has brought for one player."""
    return tr_plural(
        "{name}: {count:,} new game.",
        "{name}: {count:,} new games.",
        imported.new_games,
        name=imported.player.name,
    )


class DataFolder:
    """The store and the roster in the data folder that the arguments name."""

    def __init__(self, args: Namespace) -> None:
        self._folder = Folder(data_folder(args.data_dir))
        self.ids = IdSource(secrets.randbits(64), read_clock())
        self.store = DocumentStore(warn)
        self.roster = Roster(self.store)
        self.result_codes = ResultCodes(self.store)
        self.run(self.roster.load_what_can_be_read())

    def run(self, task: Task[T]) -> T:
        """Run a task that uses the store. A refusal by the disk becomes BadInput."""
        try:
            return run_now(task, self._folder.serve)
        except Refused as refusal:
            raise BadInput("nothing was changed: {reason}", reason=refusal) from None

    def profile_of(self, player_id: str) -> Profile:
        """Return a player's profile for reading. It is not loaded yet."""
        return Profile(player_id, self.store)

    def player_id(self, name: str) -> str:
        """Return the id of the player with a name. Raises BadInput if there is none."""
        if found := self.roster.named(" ".join(name.split())):
            return found
        raise BadInput(
            "there is no player called {name} (see factorcade profiles list)", name=quoted(name)
        )
