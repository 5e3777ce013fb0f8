"""The rules, as immutable values and pure functions. frontend/src/engine is its twin."""
