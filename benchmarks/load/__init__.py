"""The server under load: see docs/performance.md."""
