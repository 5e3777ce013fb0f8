"""Judges a position by its visible cards alone. frontend/src/coach is its twin."""
