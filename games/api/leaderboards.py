from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller
from games.api.json_bodies import validated
from games.api.shapes import answers
from games.daily.days import find_day, ranked_deal
from games.models import Deal
from games.play.deal_input import read_deal_path
from games.players.follows import self_and_followed
from games.rankings import leaderboard, published_deal

responses = answers(shapes.Leaderboard)


class DailyLeaderboard(APIView):
    @extend_schema(parameters=[*inputs.DAY_PATH, inputs.LeaderboardQuery], responses=responses)
    def get(self, request: Request, day: str) -> Response:
        """Each account's one attempt: by cards banked, then fewest moves, then time."""
        return _page_of(ranked_deal(find_day(day)), request, in_contest=True)


class SeedLeaderboard(APIView):
    @extend_schema(parameters=[*inputs.DEAL_PATH, inputs.LeaderboardQuery], responses=responses)
    def get(self, request: Request, variant: str, seed: str) -> Response:
        """Each account's best game on a deal: by cards banked, then fewest moves."""
        return _page_of(published_deal(*read_deal_path(variant, seed)), request, in_contest=False)


def _page_of(deal: Deal | None, request: Request, *, in_contest: bool) -> Response:
    query = validated(inputs.LeaderboardQuery, request.query_params)
    viewer = caller(request)
    return Response(
        leaderboard(
            deal,
            in_contest=in_contest,
            viewer=viewer,
            page=query["page"],
            undo_free=query["undo"] == "none",
            hint_free=query["help"] == "none",
            among=self_and_followed(viewer) if query["among"] == "following" else None,
        )
    )
