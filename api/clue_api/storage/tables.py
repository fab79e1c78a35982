"""The current schema. The migrations build it, and a test keeps the two equal."""

from sqlalchemy import Column, Float, ForeignKey, Integer, MetaData, String, Table, Text, UniqueConstraint

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("tokens", Text, nullable=False),  # JSON: role → SHA-256 of its token
    Column("state", Text, nullable=False),  # the fold of the game's moves, so that a poll reads one row
    Column("setup", Text, nullable=False),
    Column("played_at", Float, nullable=False),
    Column("deck", Text),  # the user's own list, for a rematch
    Column("used", Text, nullable=False, server_default="[]"),  # the cards that a rematch does not deal again
    # The first of the games that share these tokens.
    Column("series", String(32), nullable=False, server_default="", index=True),
)

moves = Table(
    "moves",
    metadata,
    Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("event", Text, nullable=False),
    Column("state", Text, nullable=False),  # after the event, for an undo or a retry
    Column("retry_key", String(64)),  # hash of the role and its Idempotency-Key
    Column("request_hash", String(64)),
    UniqueConstraint("game_id", "retry_key", name="moves_retry_key"),
)

# The games that changed last, for the other processes on a SQLite file. PostgreSQL notifies them instead.
changes = Table(
    "changes",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("game_id", Text, nullable=False),
)

presets = Table(
    "presets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token", String(64), nullable=False),  # SHA-256 of the edit token
    Column("parent", String(32), nullable=False, index=True),
    Column("body", Text, nullable=False),
)
