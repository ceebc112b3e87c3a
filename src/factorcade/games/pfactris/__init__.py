"""Pfactris: its rules, pictures, screens and words."""
