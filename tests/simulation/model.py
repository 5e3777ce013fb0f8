"""What the site should show, worked out afresh from a plain history. It keeps no caches."""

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


@dataclass
class Model:
    now: datetime
    people: list[Person] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    dailies: list[Daily] = field(default_factory=list)
    races: list[Race] = field(default_factory=list)
    circles: list[Circle] = field(default_factory=list)

    @property
    def present(self):
        return [person for person in self.people if not (person.deleted or person.merged)]

    @property
    def accounts(self):
        return [person for person in self.present if person.name]

    def games_of(self, person):
        return [game for game in self.games if game.person is person]

    def attempt(self, person, daily):
        own = (game for game in self.games_of(person) if not game.is_second_attempt)
        return next((game for game in own if game.contest is daily), None)

    def seed_leaderboard(self, seed, *, undo_free=False):
        """Pairs of a game and its result, the best first."""
        if any(c.seed == seed and self.now < c.sealed_until for c in self.dailies + self.races):
            return []
        results = [
            (game, game.result(undo_free=undo_free))
            for game in self.games
            if game.seed == seed
            and game.person.status == Status(guest=False)
            and not (game.removed or any(entry.by_bot for entry in game.log))
        ]
        ranked = sorted(
            (pair for pair in results if pair[1]),
            key=lambda pair: (-pair[1].banked, pair[1].moves, pair[1].arrival),
        )
        best = {}
        for game, result in ranked:
            best.setdefault(game.person, (game, result))
        return list(best.values())

    def daily_leaderboard(self, daily, *, undo_free=False):
        def is_ranked(game):
            at_close = game.starter.status_at(min(self.now, daily.closes_at))
            return (
                at_close == Status(guest=False)
                and not any(entry.by_bot for entry in game.counted_log)
                and not (game.person.status.banned or game.removed or game.is_second_attempt)
            )

        def order(pair):
            game, result = pair
            return -result.banked, result.moves, result.at - game.started_at, result.arrival

        attempts = [game for game in self.games if game.contest is daily and is_ranked(game)]
        results = [(game, game.counted_result(undo_free=undo_free)) for game in attempts]
        return [] if daily.void else sorted((pair for pair in results if pair[1]), key=order)

    def attended(self, person):
        played = {
            game.contest for game in self.games_of(person) if game.contest and game.counted_log
        }
        return [daily for daily in self.dailies if daily in played]

    def daily_streak(self, person):
        streak, attended = 0, self.attended(person)
        for daily in self.dailies:
            if daily in attended:
                streak += 1
            elif not daily.void and daily.day != self.now.date():
                streak = 0
        return streak

    def statistics(self, person):
        families = {}
        for game in sorted(self.games_of(person), key=lambda game: (game.started_at, game.id)):
            if game.log:
                families.setdefault(game.fork_of or game, []).append(game)
        wins = [[len(g.log) for g in games if g.is_true_win] for games in families.values()]
        helped = [any(g.is_won and not g.removed for g in games) for games in families.values()]
        # The latest game may yet be won, so it ends no streak.
        runs = "".join("w" if moves else " " for moves in wins).removesuffix(" ").split(" ")
        return {
            "played": len(families),
            "won": sum(map(bool, wins)),
            "assisted_wins": sum(helped) - sum(map(bool, wins)),
            "fewest_moves": min((min(moves) for moves in wins if moves), default=None),
            "current_streak": len(runs[-1]),
            "best_streak": max(map(len, runs)),
        }

    def open_mistakes(self, person):
        """The simulation's coach blames the first move of every game."""
        reported = [game for game in self.games_of(person) if game.report_is_written]
        logs = [(game.seed, game.reported_log) for game in reported]
        made = {seed for seed, log in logs if len(log) > 2 * log.count("undo")}
        return made - person.corrected

    def stars(self, person, level):
        """Of a simulation's games, none of which shows a hint."""
        wins = [g.result() for g in self.games_of(person) if g.seed == level.seed and g.is_true_win]
        return max((1 if w.undos else 2 + (w.moves <= level.par + 40) for w in wins), default=0)

    def merge(self, guest, account):
        account.first_tries = guest.first_tries | account.first_tries
        account.corrected |= guest.corrected
        account.best_rush = max(account.best_rush, guest.best_rush)
        for daily in self.dailies:
            if self.attempt(account, daily) and (second := self.attempt(guest, daily)):
                second.is_second_attempt = True
        for race in self.races:
            if (own := race.seat_of(account)) and (seat := race.seat_of(guest)):
                seat.is_second, is_open = True, race.status(self.now) != "over"
                is_unused = race.kind == "challenge" and not (own.game or own.gave_up_at)
                if is_open and is_unused and seat.game:
                    race.seats.remove(seat)
                    own.game, own.gave_up_at, seat.game.seat = seat.game, seat.gave_up_at, own
                    own.number = min(own.number, seat.number)
                    race.seats.sort(key=lambda each: each.number)
                elif is_open and not seat.has_won:
                    race.seats.remove(seat)
                    if seat.game:
                        seat.game.is_second_attempt = True
        guest.merged = (self.now, account)

    def ban(self, person):
        person.change(self.now, banned=True)
        for race in self.races:
            if race.status(self.now) == "waiting" and (seat := race.seat_of(person)):
                race.seats.remove(seat)
        for circle in self.circles:
            if circle.owner is person:
                circle.owner = (circle.shown_members or circle.members)[0]

    def leave_circle(self, circle, person):
        circle.members.remove(person)
        if not circle.members:
            self.circles.remove(circle)
        elif circle.owner is person:
            circle.owner = (circle.shown_members or circle.members)[0]

    def delete(self, person):
        person.deleted = True
        for circle in [circle for circle in self.circles if person in circle.members]:
            self.leave_circle(circle, person)
        for race in self.races:
            winner = race.winner(self.now)
            if winner and winner.person is person:
                race.deleted_winner_order = race.order(winner)
            race.seats = [seat for seat in race.seats if seat.person is not person]
        self.games = [game for game in self.games if game.person is not person]

    def seat(self, race, person):
        if not race.seat_of(person):
            seats = [seat for other in race.series for seat in other.seats]
            earlier = [seat.guest_number for seat in seats if seat.person is person]
            unused = max((seat.guest_number for seat in seats), default=0) + 1
            number = race.seats[-1].number + 1 if race.seats else 1
            race.seats.append(Seat(person, number, earlier[-1] if earlier else unused))

    def close_finished_races(self):
        for race in (race for race in self.races if race.kind != "challenge"):
            racing = [s for s in race.seats if not s.is_finished and not s.person.status.banned]
            if race.status(self.now) in ("starting", "racing") and not racing:
                race.closes_at = max(self.now, race.starts_at)
