"""Proving solutions shortest. It needs Numba, and the app never imports it."""
