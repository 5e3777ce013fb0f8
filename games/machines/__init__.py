"""Labelled machine players, who see no hidden card. docs/opponents.md describes them."""
