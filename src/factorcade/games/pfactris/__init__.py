"""Pfactris apart from any screen. `spec.py` describes it to the rest of Factorcade."""
