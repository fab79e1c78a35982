"""Two simple bots play seeded games of Codenames: `python examples/two_bots.py`.

Both know only the topics below. The bold one hints at all that it can, and the careful one avoids any topic
that also holds a card of someone else's.
"""

from validator import Game, Referee, Vocabulary

TOPICS = {
    "animal": {"BEAR", "CAT", "DOG", "HORSE", "LION", "WHALE", "SHARK", "EAGLE"},
    "fruit": {"APPLE", "LEMON", "ORANGE", "BERRY"},
    "music": {"PIANO", "FLUTE", "BAND", "OPERA"},
    "ocean": {"WHALE", "SHARK", "SHIP", "BEACH", "WAVE"},
    "sky": {"MOON", "STAR", "EAGLE", "PLANE", "CLOUD"},
    "travel": {"SHIP", "PLANE", "TRAIN", "HORSE", "CAR"},
    "pet": {"CAT", "DOG"},
    "citrus": {"LEMON", "ORANGE"},
    "moonlight": {"MOON", "STAR"},
}
DECK = sorted(set().union(*TOPICS.values()))
WORDS = Vocabulary(TOPICS, language="en")


def choose_clue(game: Game, careful: bool) -> tuple[str, int]:
    view = game.view()
    key = zip(view.cards, game.key or (), strict=True)
    owners = {card.word: owner for card, owner in key if not card.covered}
    ours = {word for word, owner in owners.items() if owner == view.turn}
    others = owners.keys() - ours

    def worth(clue: str) -> tuple[bool, int]:
        hits = len(TOPICS[clue] & ours)
        return hits > 0, hits - careful * len(TOPICS[clue] & others)

    clue = max(Referee(list(owners), "codenames", language="en").legal(WORDS), key=worth)
    return clue, len(TOPICS[clue] & ours)


def guess(game: Game) -> None:
    view = game.view(f"{game.view().turn}_sailors")
    fitting = [card.word for card in view.cards if card.word in TOPICS[view.clue.word] and not card.covered]
    for word in fitting[: view.clue.number]:
        if game.move("attack", card=word, role=view.role).phase != "attack":
            return
    game.move("stop", role=view.role)


def play(seed: int) -> Game:
    game = Game(preset="codenames", deck=DECK, seed=seed)
    while (view := game.view()).phase != "over":
        clue, number = choose_clue(game, careful=view.turn == "red")
        game.move("clue", clue=clue, number=number)
        guess(game)
    return game


if __name__ == "__main__":
    winners = [play(seed).view().winner for seed in range(20)]
    print(f"The careful bot won {winners.count('red')} games, and the bold one {winners.count('blue')}.")
