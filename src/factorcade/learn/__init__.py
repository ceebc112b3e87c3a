"""The course, the coach, a player's mastery of each factor, and challenges."""
