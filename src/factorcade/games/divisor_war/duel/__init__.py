"""The duel as the other packages see it, and its computer opponents."""
