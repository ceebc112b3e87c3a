"""What the single file runs when it is started."""

import multiprocessing
import os
import sys


def regain_own_libraries() -> None:
    """Start again with the single file's libraries on the path, if they are not.

    That is so in a worker process, which inherits what `restore_library_path` has left. It would
    load the system's SQLite and other libraries, which may be too old or missing.
    """
    unpacked = getattr(sys, "_MEIPASS", None)
    path = os.environ.get("LD_LIBRARY_PATH")
    if sys.platform != "linux" or not unpacked or (path or "").startswith(unpacked):
        return
    if path is not None:
        os.environ["LD_LIBRARY_PATH_ORIG"] = path
    os.environ["LD_LIBRARY_PATH"] = f"{unpacked}:{path}" if path else unpacked
    os.execv(sys.executable, [sys.executable, *sys.argv[1:]])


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


if __name__ == "__main__":
    regain_own_libraries()
    restore_library_path()
    multiprocessing.freeze_support()  # A worker process does its work in here, and exits.

    from factorcade.cli.main import main

    raise SystemExit(main())
