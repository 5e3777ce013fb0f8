"""A race, as its players meet it through the API."""


class Room:
    def __init__(self, host, *others, **fields):
        self.id = host.post("races", fields).json()["id"]
        for player in others:
            assert self.do(player, "join").status_code == 200

    @classmethod
    def at(cls, race_id):
        """One that has been made in some other way."""
        room = cls.__new__(cls)
        room.id = race_id
        return room

    def do(self, player, action):
        return player.post(f"races/{self.id}/{action}")

    def game(self, player):
        return self.do(player, "play").json()

    def seen_by(self, player):
        return player.get(f"races/{self.id}").json()

    def column(self, viewer, *fields):
        return [tuple(racer[f] for f in fields) for racer in self.seen_by(viewer)["racers"]]
