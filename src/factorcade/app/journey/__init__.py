"""The screens of the course: the map, the puzzles, the coach and the end cards."""
