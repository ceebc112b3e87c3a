"""The data files that lie among the modules."""

import pkgutil
from typing import NamedTuple


class PackageFile(NamedTuple):
    """A file by its package and its path there.

    Code that runs in a browser uses this in place of `importlib.resources`, which reads the list
    of a whole zip archive for each file, and keeps it open. A snapshot cannot hold an open file.
    """

    package: str
    path: str

    def read_bytes(self) -> bytes:
        """Return its contents."""
        data = pkgutil.get_data(self.package, self.path)
        if data is None:
            raise FileNotFoundError(self.path)
        return data
