"""Factorcade: three thinking games. The Python modules are internal; see docs/command-line.md."""

__version__ = "0.1.0"
