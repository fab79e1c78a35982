"""Finds the cards in JSON, and in as much of YAML or TOML as a list of words needs."""

import re
from itertools import chain
from typing import Any, NamedTuple

import msgspec

from clue_rules.text import Text
from validator.errors import InputError
from validator.reading.annotations import TEAM, TICK_BOX
from validator.reading.cards import PLACEHOLDER

Row = list[str]
LISTS = ("board", "cards", "words", "deck", "wordlist", "grid", "rows", "поле", "карточки", "слова", "колода")
WORDS = ("word", "text", "card", "name", "label", "value", "слово", "карточка")
# Fields that describe a file or a game, and do not hold its cards.
ABOUT_FILE = ("tags", "author", "authors", "name", "title", "description", "comment", "название", "описание")
ABOUT_GAME = ("languages", "key", "targets", "colors", "colours", "clues", "teams")
LONE_CARD = re.compile(TEAM, re.IGNORECASE)
DEEPEST = 6
STARTS_AS_JSON = re.compile(r"""\s*(?:\{\s*["“'}]|\[\s*(?:\[\s*)?\{)""")
TRAILING_COMMA = re.compile(r",(?=\s*[\]}])")
NOTE = re.compile(r"^[ \t]{0,20}(?:```|//|#|/\*).*$", re.MULTILINE)
ENTRY = re.compile(r"""["']?([^\W\d][\w -]{0,40})["']?(?::(?:\s+|$)|\s?=\s?(?=["'\[\d]))(.*)""")
ITEM = re.compile(r"(?:-(?:\s+|$))+")
COMMENT = re.compile(r"(?:^|\s)#.*")
FLOW_ITEM = re.compile(r"""\s*+(?:"([^"]*)"|'((?:[^']|'')*)'|([^,\[\]]+))|[,\[\]]""")
BLOCK = re.compile(r"[|>][+-]?")
BROKEN = Text(
    "Текст похож на JSON, но оборван или испорчен. Проверьте скобки, кавычки и запятые.",
    "The text looks like JSON, but it is cut short or broken. Check its brackets, quotes and commas.",
)
NO_LIST = Text("В этом JSON нет списка слов.", "This JSON holds no list of words.")


def read_structured(text: str, is_deck: bool, ignored: list[str]) -> list[Row] | None:
    """The rows of cards, or None if the text is plain. A covered card is a placeholder."""
    text = NOTE.sub("", text).strip("\ufeff\x1a \t\r\n")
    if text.startswith(("[", "{")) and (data := _json(text)) is not None:
        if not (rows := _Finder(is_deck, ignored).rows(data)):
            raise InputError("text", NO_LIST)
        return rows
    if STARTS_AS_JSON.match(text):
        raise InputError("text", BROKEN)
    data = _yaml([line.strip() for line in text.splitlines()])
    return _Finder(is_deck, ignored).rows(data) if data else None


def _json(text: str) -> Any:
    mended = TRAILING_COMMA.sub("", text).replace("“", '"').replace("”", '"')
    for attempt in (text, mended, mended.replace("'", '"'), f"[{','.join(filter(None, text.splitlines()))}]"):
        try:
            return msgspec.json.decode(attempt)
        except (ValueError, RecursionError):
            continue
    return None


class _Finder(NamedTuple):
    is_deck: bool
    ignored: list[str]  # gets the name of each list that is passed over

    def rows(self, data: Any, depth: int = 0) -> list[Row]:
        if depth > DEEPEST or not isinstance(data, dict | list):
            return []
        if isinstance(data, dict):
            rows = [row for value in self._lists(data) for row in self.rows(value, depth + 1)]
            width = data.get("columns")
            if len(rows) == 1 and isinstance(width, int) and width > 1:
                return [rows[0][start : start + width] for start in range(0, len(rows[0]), width)]
            return rows
        inner = [[] if _is_card(item) else self.rows(item, depth + 1) for item in data]
        cards = [_card(item) for item, rows in zip(data, inner, strict=True) if not rows]
        return [row for row in ([card for card in cards if card], *chain.from_iterable(inner)) if row]

    def _lists(self, data: dict[str, Any]) -> list[Any]:
        """The list that is named as the cards, or else all that may be groups of them."""
        lists = {
            key.lower(): [value] if isinstance(value, str) else value
            for key, value in data.items()
            if value
            and (isinstance(value, dict | list) or (isinstance(value, str) and LONE_CARD.fullmatch(key)))
        }
        groups = [key for key in lists if key not in ABOUT_FILE]
        named = [key for key in LISTS if key in lists]
        # Among a deck's themes, "cards" and "colours" are two more.
        themed = any(key not in (*LISTS, *ABOUT_GAME) and isinstance(lists[key], list) for key in groups)
        if not (self.is_deck and themed and len(groups) > 2):
            groups = named[:1] or [key for key in groups if key not in ABOUT_GAME]
        self.ignored.extend(f"{key}: …" for key in lists if key not in groups)
        return [lists[key] for key in groups]


def _is_card(item: Any) -> bool:
    return (
        isinstance(item, dict) and any(key.lower() in WORDS for key in item) and not item.keys() & set(LISTS)
    )


def _card(item: Any) -> str:
    if isinstance(item, dict):
        fields = {key.lower(): value for key, value in item.items()}
        if fields.get("covered") is True or fields.get("revealed") is True:
            return PLACEHOLDER
        item = next((fields[key] for key in WORDS if key in fields), "")
    if item is None:
        return PLACEHOLDER
    return "" if isinstance(item, dict | list | bool) else str(item).strip()


def _yaml(lines: list[str]) -> dict[str, Any] | None:
    """Each `key:` with the items under it, if some key has a list of dashes or in brackets."""
    data: dict[str, Any] = {}
    items: list[Any] = data.setdefault("", [])
    is_list = in_flow = in_block = False
    columns = None
    for line in lines:
        if not (line := COMMENT.sub("", line).strip()) or line in ("---", "...") or line.startswith("%"):
            continue
        if TICK_BOX.search(line):
            return None
        dashes = ITEM.match(line)
        rest = line[dashes.end() :] if dashes else line
        entry = None if in_flow else ENTRY.fullmatch(rest)
        key, value = (entry[1].strip().lower(), entry[2]) if entry else ("", rest)
        if in_flow or value.startswith("["):
            if entry:
                items = data.setdefault(key, [])
            found = _flow(value)
            items += [found] if value.startswith("[") and not entry else found
            is_list = is_list or bool(entry or dashes)
            in_flow = (
                not value.endswith("]") if value.startswith("[") and entry else in_flow and value[-1] != "]"
            )
        elif entry and not value:
            items, in_block = data.setdefault(key, []), False
        elif entry:
            in_block = bool(BLOCK.fullmatch(value))
            if dashes:
                items.append({})
                is_list = True
            if items and isinstance(items[-1], dict):
                items[-1][key] = value == "true" or _scalar(value)
            elif key in LISTS:
                return None
            elif key == "columns" and value.isdecimal():
                columns = int(value[:3])
            elif not in_block and key not in ABOUT_FILE and ("," in value or LONE_CARD.fullmatch(key)):
                data.setdefault(key, []).extend(_flow(value))
        elif dashes and not in_block:
            if dashes[0].count("-") > 1 or not rest:
                items.append([])
            row = items[-1] if items and isinstance(items[-1], list) else items
            row += [_scalar(rest)] if rest else []
            is_list = is_list or items is not data[""]
        elif not in_block:
            return None
    return data | {"columns": columns} if is_list else None


def _flow(text: str) -> list[str | None]:
    found = (item for item in FLOW_ITEM.finditer(text) if item.lastindex and item[0].strip())
    return [_scalar(item[0].strip()) for item in found]


def _scalar(text: str) -> str | None:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        return text[1:-1].replace("''", "'")
    return None if text in ("null", "~") else text
