"""What the site should show, worked out afresh from a plain history. It keeps no caches."""

from dataclasses import dataclass, field
from datetime import datetime

from tests.simulation.records import Circle, Daily, Game, Person, Race, Seat, Status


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
