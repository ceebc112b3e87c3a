"""How Divisor War is shown and played."""
