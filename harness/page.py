"""Scripts that reach the page's own modules, on the server and in the built app alike."""

import json
from collections.abc import Sequence
from typing import Any

from playwright.sync_api import Page

from clue_app.phone.front import Request, answer

# (module, function, ...arguments): calls a function that a module under static/js exports.
CALL = """async ([module, name, ...given]) => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL(module, main)))[name](...given);
}"""
OFFLINE_READY = "[data-offline=ready]"
CHECK_ALL = """async (bodies) => {
  const main = document.querySelector("script[type=module]").src;
  const { send } = await import(new URL("core/transport.js", main));
  const texts = [];
  for (const payload of bodies) {
    texts.push((await send({ method: "POST", path: "/check", locale: "en", headers: {}, payload })).text);
  }
  return texts;
}"""


def differing_replies(page: Page, checks: Sequence[dict[str, Any]]) -> list[str]:
    """The checks that the app's worker answers otherwise than this Python does."""
    bodies = [json.dumps(check, ensure_ascii=False) for check in checks]
    ours = (answer(Request("POST", "/api/v1/check", "en"), body.encode()).text for body in bodies)
    replies = zip(bodies, ours, page.evaluate(CHECK_ALL, bodies), strict=True)
    return [f"{body}: {here} != {there}" for body, here, there in replies if _said(here) != _said(there)]


def _said(reply: str) -> object:
    # A problem's title is Python's name for its status, which differs between versions.
    return json.loads(reply) | {"title": None}
