"""Serves the web version on this computer or to a classroom. Never sent to a browser."""
