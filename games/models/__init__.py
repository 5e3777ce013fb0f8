from games.models.analysis import Analysis
from games.models.circle import Circle, Membership
from games.models.coach_report import CoachReport
from games.models.correction import Correction
from games.models.daily import Daily
from games.models.deal import Deal
from games.models.entry import Entry
from games.models.flag import Flag
from games.models.follow import Follow
from games.models.game import Game
from games.models.ghost import Ghost, MachineRun
from games.models.heartbeat import Heartbeat
from games.models.legal_notice import LegalNotice
from games.models.lock import Lock
from games.models.proof import Proof
from games.models.puzzle import BestRush, Puzzle, PuzzleAttempt
from games.models.race import Race, Seat
from games.models.rank import RankChange, RankMarker
from games.models.rating import MonthScore, Place, RatedContest, Rating, StaleRatings
from games.models.result import Result
from games.models.ruling import Ruling
from games.models.screening import Screening
from games.models.statistics import Statistics

__all__ = [
    "Analysis",
    "BestRush",
    "Circle",
    "CoachReport",
    "Correction",
    "Daily",
    "Deal",
    "Entry",
    "Flag",
    "Follow",
    "Game",
    "Ghost",
    "Heartbeat",
    "LegalNotice",
    "Lock",
    "MachineRun",
    "Membership",
    "MonthScore",
    "Place",
    "Proof",
    "Puzzle",
    "PuzzleAttempt",
    "Race",
    "RankChange",
    "RankMarker",
    "RatedContest",
    "Rating",
    "Result",
    "Ruling",
    "Screening",
    "Seat",
    "StaleRatings",
    "Statistics",
]
