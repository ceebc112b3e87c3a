"""The rules of Divisor War, versions 1 and 2. They differ only in `levels.SCORING`."""
