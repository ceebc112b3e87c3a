"""How the duel is shown and played."""
