"""The coach's report on a game: what each choice cost, and what the cards did."""
