"""Divisor War: its rules, pictures, screens and words."""
