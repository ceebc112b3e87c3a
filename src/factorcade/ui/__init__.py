"""Shapes, controls and layout, as plain values that any host can draw."""
