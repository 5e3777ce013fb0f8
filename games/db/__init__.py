"""The move path's hand-written SQL, and reconnecting after Postgres restarts."""
