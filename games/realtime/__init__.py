"""Pushes committed changes to sockets, in this process and in the others."""
