"""How Pfactris is shown and played."""
