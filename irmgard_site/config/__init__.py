"""Builds the values in settings.py from the environment."""
