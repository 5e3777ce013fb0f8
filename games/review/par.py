"""The solver's shortest win of a game's deal, for the player to watch."""

from typing import Annotated, TypedDict
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Proof
from games.play.access import lock_player, own_game
from games.play.refusals import Sealed
from games.review.assistance import mark_assisted


class ParLine(TypedDict):
    seq: Annotated[int, "The game's, when the line was asked for."]
    moves: Annotated[list[str], "From the opening. Empty if the deal has no par."]


@transaction.atomic
def ask_for_par_line(*, player: User, game_id: UUID) -> ParLine:
    """Makes an unfinished game assisted, as any question to the solver does."""
    game = own_game(lock_player(player.pk), game_id)
    if game.is_sealed:
        raise Sealed(_("The solver does not look at a sealed deal. Ask again once it has closed."))
    if not game.is_won:
        mark_assisted(game)
    # A game on a guessed seed is open, though a contest may still be keeping its deal secret.
    proof = None if game.deal.is_sealed else Proof.objects.filter(deal=game.deal).first()
    return {"seq": game.seq, "moves": proof.line if proof else []}
