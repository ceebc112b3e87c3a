"""The rules of TACTICS, version 1."""
