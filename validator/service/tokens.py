"""Ids and tokens."""

import hashlib
import re
import secrets

# No letters that are easily misread when an id is passed on by hand.
ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID = re.compile(f"[{ID_LETTERS}]{{8,32}}")


def new_id(length: int) -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(length))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """A plain hash is enough: a token has 192 random bits."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
