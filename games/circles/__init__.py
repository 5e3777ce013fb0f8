"""Private groups with their own tables. docs/circles.md describes them."""
