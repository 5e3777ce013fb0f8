from games.models.daily import Daily
from games.models.deal import Deal
from games.models.entry import Entry
from games.models.game import Game
from games.models.result import Result
from games.models.statistics import Statistics

__all__ = ["Daily", "Deal", "Entry", "Game", "Result", "Statistics"]
