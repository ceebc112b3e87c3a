"""Hosts connect the app to devices. None of them knows a game."""
