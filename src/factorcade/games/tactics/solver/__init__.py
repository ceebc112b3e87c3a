"""Finding short solutions in pure Python, a slice at a time."""
