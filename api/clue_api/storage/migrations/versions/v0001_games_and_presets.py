"""Format 1: games, their moves, and presets."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, String, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("tokens", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("setup", Text, nullable=False),
        Column("played_at", Float, nullable=False),
        Column("deck", Text),
    )
    op.create_table(
        "moves",
        Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("event", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("retry_key", String(64)),
        Column("request_hash", String(64)),
        UniqueConstraint("game_id", "retry_key", name="moves_retry_key"),
    )
    op.create_table(
        "presets",
        Column("id", String(32), primary_key=True),
        Column("token", String(64), nullable=False),
        Column("parent", String(32), nullable=False, index=True),
        Column("body", Text, nullable=False),
    )
