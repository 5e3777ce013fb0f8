from games.models import Game
from games.play.visible import visible_game
from games.realtime import pushes


def mark_assisted(game: Game) -> None:
    """Its result so far stands, and later moves set none. The caller holds the player's lock."""
    if not game.is_assisted:
        game.assisted_from = game.seq
        game.save(update_fields=["assisted_from"])
        pushes.game_changed(visible_game(game))
