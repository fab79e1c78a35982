"""The rulebook's board, and a game on it played through a test client."""

BOARD = [
    "ОФИС", "УНИВЕРСИТЕТ", "ПУЛЕМЕТ", "КОВБОЙ", "СОСИСКА", "ОБЕД",
    "СТОЛ", "ШКАФ", "ДОЖДЬ", "СНЕГ", "ГРАД", "СВЕТ",
    "СКРИПКА", "КОД", "ЗАМОК", "ВАТА", "РОЯЛЬ", "ВЫПЕЧКА",
    "ДИЧЬ", "ФЛАГ", "ЛАПА", "КРУГ", "ИСКУССТВО", "МОРЕ",
    "ЯКОРЬ", "ТЕЛЕФОН", "РАКЕТА", "ЯБЛОКО", "ЖИРАФ", "ПАРУС",
    "МАШИНА", "ЗЕРКАЛО", "ПИНГВИН", "ТРАКТОР", "БУТЫЛКА", "ГИТАРА",
]  # fmt: skip
BLUE = ["КОВБОЙ", "СОСИСКА", "ОБЕД", *BOARD[6:14]]
RED = ["ОФИС", "УНИВЕРСИТЕТ", *BOARD[14:22]]
MINE = "ГИТАРА"
KEY = ["blue" if w in BLUE else "red" if w in RED else "mine" if w == MINE else "civilian" for w in BOARD]


class HostedGame:
    """Red starts and seeks the blue cards, unless the options say otherwise."""

    def __init__(self, client, game=None, **options):
        self.client = client
        body = {"board": BOARD, "key": KEY, **({"house_rules": {"game": game}} if game else {}), **options}
        reply = client.post("/api/v1/games", json=body)
        assert reply.status_code == 201, reply.json
        self.id, self.tokens = reply.json["id"], reply.json["tokens"]

    def call(self, role, path="", body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.client.open(
            f"/api/v1/games/{self.id}{path}",
            method="GET" if body is None else "POST",
            json=body,
            headers={"Authorization": f"Bearer {self.tokens[role]}", **headers},
        )

    def view(self, role="referee"):
        return self.call(role).json

    def move(self, role, type, **fields):
        reply = self.call(role, "/moves", {"type": type, **fields})
        assert reply.status_code == 200, reply.json
        return reply.json

    def refused(self, role, type, **fields):
        """The status of a move, which must have changed nothing."""
        before = self.view()
        reply = self.call(role, "/moves", {"type": type, **fields})
        assert self.view() == before
        return reply.status_code
