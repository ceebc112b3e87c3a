"""What every other package builds on: arithmetic, random numbers, setups, matches and tasks.

Nothing here reads a clock or a file. Where one is needed, the host provides it.
"""
