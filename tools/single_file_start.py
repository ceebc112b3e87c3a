"""What the single file runs when it is started."""

import os

from factorcade.cli.main import main


def restore_library_path() -> None:
    """Keep the single file's own libraries from the programs that it starts.

    PyInstaller puts them on the library path, where they can break a browser, npm or a dialog. This
    process still finds them afterwards, since the system reads the variable only at the start.
    """
    original = os.environ.pop("LD_LIBRARY_PATH_ORIG", None)
    if original is None:
        os.environ.pop("LD_LIBRARY_PATH", None)
    else:
        os.environ["LD_LIBRARY_PATH"] = original


restore_library_path()
raise SystemExit(main())
