from django.dispatch import Signal

guest_claimed = Signal()
"""Sent with `guest` and `account`, both locked, inside the transaction that joins them."""

access_ended = Signal()
"""Sent with `player` when some of their sessions or tokens may have stopped being valid."""
