"""The people, games and contests of a simulation, each with its plain history."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

WIN = 104
RACE_LENGTH = timedelta(minutes=5)


@dataclass(frozen=True)
class Status:
    guest: bool
    bot: bool = False
    banned: bool = False


@dataclass(eq=False)
class Person:
    id: str
    name: str | None
    statuses: list[tuple[datetime, Status]]
    merged: tuple[datetime, "Person"] | None = None
    deleted: bool = False
    first_tries: dict[str, bool] = field(default_factory=dict)
    """For each puzzle, whether it was solved."""
    best_rush: int = 0
    corrected: set[str] = field(default_factory=set)
    """The seeds whose first move they have put right."""

    @property
    def current(self):
        return self.merged[1] if self.merged else self

    @property
    def status(self):
        return self.current.statuses[-1][1]

    def status_at(self, moment):
        if self.merged and self.merged[0] <= moment:
            return self.merged[1].status_at(moment)
        return [status for since, status in self.statuses if since <= moment][-1]

    def change(self, now, **changes):
        self.statuses.append((now, replace(self.status, **changes)))


class Entry(NamedTuple):
    move: str
    at: datetime
    arrival: int
    by_bot: bool


class Result(NamedTuple):
    banked: int
    moves: int
    undos: int
    at: datetime
    arrival: int


@dataclass(eq=False)
class Daily:
    day: date
    seed: str
    void: bool = False

    @property
    def closes_at(self):
        return datetime.combine(self.day + timedelta(days=1), time(1), UTC)

    sealed_until = closes_at


@dataclass(eq=False)
class Seat:
    taker: Person
    number: int
    guest_number: int
    game: "Game | None" = None
    gave_up_at: datetime | None = None
    is_second: bool = False

    @property
    def person(self):
        return self.taker.current

    @property
    def has_won(self):
        return self.game is not None and self.game.counted_banked == WIN

    @property
    def is_finished(self):
        return self.gave_up_at is not None or self.has_won

    def has_run(self, now):
        return self.is_finished or (self.game is not None and now >= self.game.deadline)


@dataclass(eq=False)
class Race:
    id: str
    series: list["Race"]
    seats: list[Seat] = field(default_factory=list)
    seed: str | None = None
    starts_at: datetime | None = None
    closes_at: datetime | None = None
    rematch: "Race | None" = None
    deleted_winner_order: tuple | None = None
    kind: str = "room"
    raced_again_until: datetime | None = None

    @property
    def sealed_until(self):
        return self.raced_again_until or self.closes_at

    def status(self, now):
        if self.starts_at is None:
            return "waiting"
        return (
            "over" if now >= self.closes_at else "racing" if now >= self.starts_at else "starting"
        )

    def seat_of(self, person):
        return next((s for s in self.seats if s.person is person and not s.is_second), None)

    def awaits(self, person, now):
        seat = self.seat_of(person)
        return seat is not None and not seat.has_run(now) and self.status(now) != "over"

    def shown_seats(self, now):
        moment = min(now, self.closes_at or now)
        return [
            seat
            for seat in self.seats
            if not seat.person.status.banned and not seat.taker.status_at(moment).banned
        ]

    def ranked_seats(self, now):
        games = [seat for seat in self.shown_seats(now) if seat.game and not seat.game.removed]
        return sorted((seat for seat in games if seat.game.counted_banked), key=self.order)

    @staticmethod
    def order(seat):
        result = seat.game.counted_result()
        moves = 0 if result.banked == WIN else result.moves
        return -result.banked, moves, result.at - seat.game.started_at, result.arrival

    def winner_deleted(self, now):
        deleted = self.deleted_winner_order
        return bool(deleted) and not any(self.order(s) < deleted for s in self.ranked_seats(now))

    def winner(self, now):
        first = next(iter(self.ranked_seats(now)), None)
        is_decided = first and (
            self.status(now) == "over" or (first.has_won and self.kind != "challenge")
        )
        return first if is_decided and not self.winner_deleted(now) else None


@dataclass(eq=False)
class Game:
    id: str
    starter: Person
    seed: str
    started_at: datetime
    contest: Daily | Race | None = None
    seat: Seat | None = None
    fork_of: "Game | None" = None
    assisted_from: int | None = None
    removed: bool = False
    is_second_attempt: bool = False
    reported_log: list[str] | None = None
    """Its log when the coach was last asked."""
    report_is_written: bool = False
    log: list[Entry] = field(default_factory=list)

    @property
    def person(self):
        return self.starter.current

    @property
    def standing_moves(self):
        moves = []
        for entry in self.log:
            moves.pop() if entry.move == "undo" else moves.append(entry.move)
        return moves

    @property
    def deadline(self):
        if isinstance(self.contest, Daily):
            return self.contest.closes_at
        return min(self.started_at + RACE_LENGTH, self.contest.sealed_until)

    @property
    def counted_log(self):
        gave_up_at = self.seat and self.seat.gave_up_at
        # A race that closes early does so at the very time of its last win.
        return [
            entry
            for entry in self.log
            if entry.at <= self.deadline and not (gave_up_at and entry.at > gave_up_at)
        ]

    @property
    def counted_banked(self):
        return banked_of(self.counted_result())

    @property
    def is_won(self):
        return banked_of(best_result(self.log)) == WIN

    @property
    def is_true_win(self):
        return banked_of(self.result()) == WIN and not self.removed

    def result(self, *, undo_free=False):
        return best_result(self.log[: self.assisted_from], undo_free=undo_free)

    def counted_result(self, *, undo_free=False):
        return best_result(self.counted_log, undo_free=undo_free)

    def is_sealed(self, now):
        return self.contest is not None and now < self.contest.sealed_until

    def is_counting(self, now):
        gave_up = self.seat and self.seat.gave_up_at
        return now < self.deadline and not gave_up and not self.is_second_attempt


def best_result(log, *, undo_free=False):
    """The first time that the most cards were banked."""
    best, standing, banked, undos = None, [], 0, 0
    for number, entry in enumerate(log, 1):
        if entry.move != "undo":
            standing.append(entry.move)
            banked += entry.move.endswith("*")
        elif undo_free:
            break
        else:
            banked -= standing.pop().endswith("*")
            undos += 1
        if banked > banked_of(best):
            best = Result(banked, number, undos, entry.at, entry.arrival)
    return best


def banked_of(result):
    return result.banked if result else 0


@dataclass(eq=False)
class Circle:
    id: str
    owner: Person
    members: list[Person]

    @property
    def shown_members(self):
        return [member for member in self.members if not member.status.banned]
