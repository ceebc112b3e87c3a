"""A game on the screen: its controller, layout and animation, and a folder for each game."""
