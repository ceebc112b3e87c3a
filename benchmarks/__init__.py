"""Measurements of speed and size. Each module is one section, with a `run` function."""

import sys
from pathlib import Path

# The drivers of the window and the browser are those of the tests.
sys.path.append(str(Path(__file__).parent.parent / "tests"))
