"""Measurements of speed and size. Each module is one section, with a `run` function."""
