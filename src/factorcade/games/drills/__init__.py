"""Drills for any falling game: generating their boards, judging their drops, and their words."""
