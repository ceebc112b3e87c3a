"""Lessons, challenges, mastery and reports. They hand a game a Setup and read its results."""
