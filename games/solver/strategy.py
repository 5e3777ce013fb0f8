"""The weights by which the search scores a position. Lower is better."""

import random
from typing import NamedTuple

from games.solver.kernel.weights import Weights


class Strategy(NamedTuple):
    with_stock: Weights
    endgame: Weights

    def thrifty(self, thrift: float) -> "Strategy":
        """Multiplies the cost of a shift, which decides the positions kept for the next row."""
        shift = round(self.with_stock.shift * thrift)
        return self._replace(with_stock=self.with_stock._replace(shift=shift))

    def jittered(self, spread: float, dice: random.Random) -> "Strategy":
        """Searches with different weights fail on different deals."""

        def jitter(weights: Weights) -> Weights:
            return Weights(*(round(each * dice.lognormvariate(0, spread)) for each in weights))

        return Strategy(*map(jitter, self))


_FITTED = Strategy(
    with_stock=Weights(
        shift=740,
        card=180,
        face_down=580,
        occupied=1350,
        top_rank=-40,
        pile_gap=-330,
        packed_over_wanted=90,
        loose=320,
        king=-1190,
        over_wanted=220,
        over_holder=80,
        over_lower=290,
        over_lower_gap=100,
        holder_banked=130,
        blocks_first_pile=310,
        blocks_second_pile=600,
        buries_own_suit=100,
        misfit=400,
        burial_gap=50,
    ),
    endgame=Weights(
        card=130,
        face_down=210,
        occupied=700,
        top_rank=-10,
        pile_gap=-80,
        packed_over_wanted=40,
        loose=290,
        king=-660,
        over_wanted=80,
        over_holder=210,
        over_lower=-20,
        over_lower_gap=115,
        holder_banked=10,
        blocks_first_pile=230,
        blocks_second_pile=-330,
    ),
)
TO_WIN = _FITTED.thrifty(0.15)
TO_SHORTEN = _FITTED.thrifty(1.3)
