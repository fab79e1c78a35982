"""Run by `.ci/clients`, beside the package that openapi-python-client has generated."""

import sys

from clue_referee_client import AuthenticatedClient, Client, models
from clue_referee_client.api.default import (
    check,
    check_batch,
    create_game,
    create_preset,
    export_preset,
    list_moves,
    list_rules,
    make_move,
)

client = Client(sys.argv[1])

verdict = check.sync(client=client, body=models.Check(clue="mice", board=["MOUSE", models.BoardCard("MOON")]))
assert (verdict.verdict, verdict.findings[0].evidence["lemma"]) == ("illegal", "mouse")
assert check.sync(client=client, body=models.Check(clue="mice", board=[])).field == "board"

clues = ["luck", models.AimedClue("luck", targets=["SUN"])]
batch = models.BatchCheck(clues=clues, board=["HORSESHOE", None, "MOON"])
good, bad = check_batch.sync(client=client, body=batch).results
assert (good.verdict, bad.error.status) == ("legal", 422)

assert list_rules.sync(client=client).rules[0].id == "one-word"
preset = create_preset.sync(client=client, body=models.Preset(extends="codenames"))
assert b"codenames" in export_preset.sync_detailed(preset.id, client=client).content

created = create_game.sync(client=client, body=models.NewGame(preset=preset.id, seed=7))
referee = AuthenticatedClient(sys.argv[1], created.tokens["referee"])
clue = models.GiveClue(models.GiveClueType.CLUE, number=2)
assert make_move.sync(created.id, client=referee, body=clue).attacks_left == 3
make_move.sync(created.id, client=referee, body=models.Attack(models.AttackType.ATTACK, 0))
assert [move.type_ for move in list_moves.sync(created.id, client=referee).moves] == ["clue", "attack"]
