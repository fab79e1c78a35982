"""Format 2: series of games that share their tokens, the cards dealt before a game, and recent changes."""

import json

from alembic import op
from sqlalchemy import Column, Connection, Integer, String, Text, text

revision = "0002"
down_revision = "0001"


def _referee(connection: Connection, game: str) -> str | None:
    tokens = connection.scalar(text("SELECT tokens FROM games WHERE id = :id"), {"id": game})
    return json.loads(tokens)["referee"] if tokens else None


def upgrade() -> None:
    op.add_column("games", Column("used", Text, nullable=False, server_default="[]"))
    op.add_column("games", Column("series", String(32), nullable=False, server_default=""))
    connection = op.get_bind()
    connection.execute(text("UPDATE games SET series = id"))
    pointing = connection.execute(text("SELECT id, state FROM games WHERE state LIKE '%rematch%'"))
    before = {rematch: game for game, state in pointing if (rematch := json.loads(state).get("rematch"))}
    # A referee who was replaced in a rematch must not win it back through the game before it.
    before = {
        game: old for game, old in before.items() if _referee(connection, game) == _referee(connection, old)
    }
    for game, first in before.items():
        while first in before:
            first = before[first]
        connection.execute(
            text("UPDATE games SET series = :first WHERE id = :id"), {"first": first, "id": game}
        )
    op.create_index("ix_games_series", "games", ["series"])
    op.create_table(
        "changes", Column("id", Integer, primary_key=True), Column("game_id", Text, nullable=False)
    )
