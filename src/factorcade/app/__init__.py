"""The frame loop, and the screens around the games."""
