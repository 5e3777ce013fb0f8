"""Django's Postgres backend, except that it never waits for a frozen server."""
