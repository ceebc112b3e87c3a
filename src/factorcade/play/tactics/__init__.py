"""How TACTICS is shown and played."""
