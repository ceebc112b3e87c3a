"""Filling in the site's templates."""

from importlib.resources import files
from string import Template


def fill(template: str, /, **values: object) -> str:
    """Return a file of this package with its `$names` filled in."""
    return Template((files(__package__) / template).read_text("utf-8")).safe_substitute(values)
