"""Running the site: the server, the worker's supervisor, backups, locks, metrics, logs, checks."""
