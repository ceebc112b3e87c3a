"""The screens of the course: its lessons, their end cards and the player's progress."""
