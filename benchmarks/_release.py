"""The first release, which the budgets for frames and for the start are measured against."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "49e848f"


@contextmanager
def checkout_of_release() -> Iterator[Path]:
    """Unpack the release from the git history into a temporary folder."""
    with TemporaryDirectory() as folder:
        root = Path(__file__).parents[1]
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=root)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
