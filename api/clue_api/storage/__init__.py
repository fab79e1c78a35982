"""Games and presets in SQLite or PostgreSQL."""
