"""One rating from dailies and races. docs/ratings.md describes it."""
