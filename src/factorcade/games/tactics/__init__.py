"""TACTICS: its rules, pictures, screens and words."""
