"""Health, and what the page needs to invite other phones."""

from typing import Annotated, Literal

from flask import Response, current_app
from msgspec import Meta, Struct

from clue_api import web
from clue_api.http.context import context
from clue_api.routing import Route


class Health(Struct):
    status: Literal["ok"]


class ServerInfo(Struct):
    """`lan_url` is where phones reach a server started with `--lan`."""

    lan_url: str | None


class QrText(Struct, forbid_unknown_fields=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]


class QrCode(Struct):
    """Rows of the code, without its quiet zone: `1` is a dark module."""

    rows: list[str]


@Route("GET", "/healthz", Health)
def health() -> Response:
    """Answer 200 once the server is ready and while its database answers."""
    context().database.ping()
    return web.reply(Health("ok"))


@Route("GET", "/api/v1/server", ServerInfo)
def server_info() -> Response:
    """Tell the server's address on the local network."""
    return web.reply(ServerInfo(current_app.config["LAN_URL"]))


@Route("POST", "/api/v1/qr", QrCode, QrText, example={"text": "https://example.org/"})
def qr_code() -> Response:
    """Make a QR code.

    The text comes in the body so that a link's token stays out of logs.
    """
    import segno

    code = segno.make_qr(web.body(QrText).text.encode(), error="m")
    return web.reply(QrCode(["".join(map(str, row)) for row in code.matrix]))
