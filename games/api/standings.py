"""The tables that follow from many contests."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller
from games.api.json_bodies import validated
from games.api.shapes import answers
from games.circles.membership import circles_of, own_circle
from games.circles.tables import circle_tables
from games.daily.days import find_day
from games.daily.months import find_month, month_table
from games.ratings.tables import best_ratings, rating_of

MONTH_PATH = OpenApiParameter("month", location="path", description="YYYY-MM, or `current`.")


class DayQuery(inputs.Serializer):
    day = serializers.CharField(default="today", help_text="YYYY-MM-DD, or `today`.")


class Month(APIView):
    @extend_schema(parameters=[MONTH_PATH, inputs.PageQuery], responses=answers(shapes.MonthTable))
    def get(self, request: Request, month: str) -> Response:
        """Each account's best 20 dailies of a month, by place, 50 a page."""
        page = validated(inputs.PageQuery, request.query_params)["page"]
        return Response(month_table(find_month(month), caller(request), page))


class Ratings(APIView):
    @extend_schema(responses=answers(shapes.BestRatings))
    def get(self, request: Request) -> Response:
        """The highest ratings from dailies and races."""
        return Response(best_ratings())


class OwnRating(APIView):
    @extend_schema(responses=answers(shapes.PlayerRating))
    def get(self, request: Request) -> Response:
        """The caller's rating from dailies and races."""
        return Response(rating_of(caller(request)))


class Circles(APIView):
    @extend_schema(operation_id="circles_list", responses=answers(shapes.Circles))
    def get(self, request: Request) -> Response:
        """The circles that the caller is in."""
        return Response({"results": list(circles_of(caller(request)).values("id", "name"))})


class OneCircle(APIView):
    @extend_schema(parameters=[DayQuery], responses=answers(shapes.CircleTables))
    def get(self, request: Request, circle_id: UUID) -> Response:
        """A circle's tables for a day and its month. Only members may see them."""
        day = find_day(validated(DayQuery, request.query_params)["day"])
        return Response(circle_tables(own_circle(caller(request), circle_id), day))
