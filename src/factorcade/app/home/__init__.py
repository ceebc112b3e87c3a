"""The first screen, and the lists that it leads to: players, challenges and records."""
