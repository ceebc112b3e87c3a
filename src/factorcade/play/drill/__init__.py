"""A drill on the screen: the three parts of a lesson, a practice, or the test of a chapter."""
