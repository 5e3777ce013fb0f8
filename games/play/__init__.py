"""The rules of the service: starting a game, appending moves, and who may see what."""
