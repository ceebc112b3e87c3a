"""The rules of Pfactris, version 1."""
