"""The screens on which a player changes their settings."""
