"""Built-in presets, and users' own."""

from typing import Any

import msgspec
import tomli_w
from flask import Response, request
from msgspec import Struct

from clue_api import web
from clue_api.http.context import context
from clue_api.routing import Route
from clue_rules.house import Settings
from clue_rules.preset import BUILT_IN, Preset
from validator.reading.files import decode
from validator.reading.preset import parse_toml

TOML = "application/toml"


class PresetInfo(Struct, omit_defaults=True):
    """`preset` is what was saved; `settings` spells out what it comes to. The edit token is shown once."""

    id: str
    name: str
    description: str
    built_in: bool
    preset: dict[str, Any]
    settings: Settings
    edit_token: str | None = None


class PresetList(Struct):
    presets: list[PresetInfo]


def _info(name: str, token: str | None = None) -> PresetInfo:
    presets = context().presets
    preset = presets.get(name)
    title, about = preset.name, preset.description
    if name in BUILT_IN and web.asked_locale() == "ru":
        title, about = BUILT_IN[name]
    saved = msgspec.to_builtins(preset)
    return PresetInfo(name, title, about, name in BUILT_IN, saved, presets.settings(name), token)


def _sent_preset() -> Preset:
    data = web.body_bytes()
    is_json = request.is_json or ("toml" not in request.mimetype and data.lstrip().startswith(b"{"))
    return web.parse(data, Preset) if is_json or not data else parse_toml(decode(data))


@Route("GET", "/api/v1/presets", PresetList, any_origin=True)
def list_presets() -> Response:
    """List the built-in presets.

    Users' presets are not listed: they are shared by id.
    """
    return web.reply(PresetList([_info(name) for name in BUILT_IN]))


@Route(
    "POST",
    "/api/v1/presets",
    PresetInfo,
    Preset,
    status=201,
    errors=(429,),
    takes_toml=True,
    example={
        "name": "Дача",
        "extends": "family",
        "rules": {"substring": {"level": "doubtful", "min_length": 4}},
    },
)
def create_preset() -> Response:
    """Save a preset, or import one from TOML."""
    preset = _sent_preset()
    context().count_creation()
    name, token = context().presets.create(preset)
    response = web.reply(_info(name, token), 201)
    response.location = f"/api/v1/presets/{name}"
    return response


@Route("GET", "/api/v1/presets/<preset>", PresetInfo, errors=(404,))
def read_preset(preset: str) -> Response:
    """Read a preset."""
    return web.reply(_info(preset))


@Route("GET", "/api/v1/presets/<preset>/toml", TOML, errors=(404,))
def export_preset(preset: str) -> Response:
    """Export a preset as TOML.

    The file extends only a built-in preset, so it works on any server and on the command line.
    """
    text = tomli_w.dumps(msgspec.to_builtins(context().presets.standalone(preset)))
    headers = {"Content-Disposition": f'attachment; filename="{preset}.toml"'}
    return Response(text, headers=headers, content_type=f"{TOML}; charset=utf-8")


@Route("PUT", "/api/v1/presets/<preset>", PresetInfo, Preset, errors=(403,), token=True, takes_toml=True)
def change_preset(preset: str) -> Response:
    """Replace a preset, with its edit token.

    Games that were started with it keep their rules.
    """
    context().presets.change(preset, web.bearer(), _sent_preset())
    return web.reply(_info(preset))


@Route("DELETE", "/api/v1/presets/<preset>", None, status=204, errors=(403,), token=True)
def delete_preset(preset: str) -> Response:
    """Delete a preset, with its edit token.

    Presets that extend it, and games, keep their rules.
    """
    context().presets.delete(preset, web.bearer())
    return Response(status=204)
