"""Builds the web version. None of this package's Python is sent to a browser."""

Site = dict[str, bytes]
"""The files of the static site, by path."""
