"""The rules of Divisor War, version 1."""
