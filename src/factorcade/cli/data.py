"""The data folder, as commands use it."""

import sys
from argparse import Namespace
from typing import TypeVar

from factorcade.core.errors import BadInput, quoted
from factorcade.core.ids import IdSource
from factorcade.core.tasks import Refused, Task, run_now
from factorcade.hosts.clock import read_clock
from factorcade.hosts.entropy import fresh_entropy
from factorcade.hosts.folder import Folder, data_folder
from factorcade.i18n import tr_plural
from factorcade.store.document_store import DocumentStore
from factorcade.store.gradebook import Gradebook
from factorcade.store.names import shown_id
from factorcade.store.profile import Profile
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
        self.ids = IdSource(fresh_entropy(), read_clock())
        self.store = DocumentStore(warn)
        self.roster = Roster(self.store)
        self.gradebook = Gradebook(self.store, self.roster)
        self.run(self.roster.load_what_can_be_read())

    def run(self, task: Task[T]) -> T:
        """Run a task that uses the store. A refusal by the disk becomes BadInput."""
        try:
            return run_now(task, self._folder.serve)
        except Refused as refusal:
            raise BadInput("nothing was changed: {reason}", reason=refusal) from None

    def load_gradebook(self) -> None:
        """Read the classes, and any result codes of the first release. Nothing is written."""
        self.run(self.gradebook.load_classes())
        self.run(self.gradebook.migrate())

    def profile_of(self, player_id: str) -> Profile:
        """Return a player's profile for reading. It is not loaded yet."""
        return Profile(player_id, self.store)

    def player_id(self, name: str) -> str:
        """Return the id of the player with a name, or with the id that a report gives them.

        Raises BadInput unless there is just one.
        """
        present = self.roster.present
        if found := self.roster.named(" ".join(name.split())):
            same = [shown_id(key) for key in present if present[key].name == present[found].name]
            if len(same) > 1:
                raise BadInput(
                    "several players are called {name}; give one of their ids instead: {ids}",
                    name=quoted(name),
                    ids=", ".join(same),
                )
            return found
        if by_id := [key for key in present if shown_id(key) == name]:
            return by_id[0]
        raise BadInput(
            "there is no player called {name} (see factorcade profiles list)", name=quoted(name)
        )
