"""Input events from the hosts, and how they reach a screen or one of its controls."""
