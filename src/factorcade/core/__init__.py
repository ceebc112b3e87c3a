"""Arithmetic, dealing and the shape of a game. Pure: no clock, no I/O."""
