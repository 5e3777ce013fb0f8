"""Short problems that the visible cards decide. docs/puzzles.md describes them."""
