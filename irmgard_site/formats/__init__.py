"""Overrides of the date and number formats that Django has for each language."""
