"""What a player calls each part of a request or a preset."""

from collections.abc import Sequence
from typing import get_args

from clue_rules.catalog import RULES
from clue_rules.game_rules import GameRules
from clue_rules.house import option_types
from clue_rules.text import Text

Step = str | int
WHOLE = Text("Данные", "The data")
OTHER = Text("Значение", "The value")
FIELDS = {
    "allowed_words": Text("Разрешённые слова", "Allowed words"),
    "banned_words": Text("Запретные слова", "Banned words"),
    "board": Text("Карточки", "The cards"),
    "card": Text("Карточка", "The card"),
    "clue": Text("Подсказка", "The clue"),
    "clues": Text("Подсказки", "The clues"),
    "columns": Text("Число столбцов", "The number of columns"),
    "covered": Text("Закрыта ли карточка", "Whether the card is covered"),
    "deck": Text("Колода", "The deck"),
    "description": Text("Описание", "The description"),
    "extends": Text("Основа правил", "The base rules"),
    "first": Text("Кто начинает", "The team that starts"),
    "game": Text("Настройки партии", "The game's settings"),
    "house_rules": Text("Домашние правила", "The house rules"),
    "identity": Text("Чем накрыта карточка", "What covers the card"),
    "key": Text("Ключ", "The key"),
    "label": Text("Название партии", "The game's label"),
    "language": Text("Язык", "The language"),
    "legal": Text("Решение стола", "The table's ruling"),
    "level": Text("Строгость", "How strict"),
    "limit": Text("Сколько слов предлагать", "How many words to offer"),
    "locale": Text("Язык сообщений", "The language of messages"),
    "name": Text("Название", "The name"),
    "number": Text("Число", "The number"),
    "partial": Text("Даны ли не все карточки", "Whether only some cards are given"),
    "precedents": Text("Решения стола", "The table's rulings"),
    "prefix": Text("Начало слова", "The start of the word"),
    "preset": Text("Набор правил", "The preset"),
    "previous_clues": Text("Прежние подсказки", "Earlier clues"),
    "role": Text("Роль", "The role"),
    "rules": Text("Правила", "The rules"),
    "seed": Text("Зерно раздачи", "The seed"),
    "size": Text("Число карточек", "The number of cards"),
    "targets": Text("Загаданные карточки", "The cards meant"),
    "team": Text("Команда", "The team"),
    "text": Text("Текст", "The text"),
    "type": Text("Ход", "The move"),
    "words": Text("Слова", "The words"),
    "word": Text("Слово", "The word"),
}
CARD = Text("Карточка {place}", "Card {place}")
ITEM = Text("{list}, № {place}", "{list}, no. {place}")
INSIDE = Text("{outer}, {inner}", "{outer}, {inner}")
SETTING = Text("«{title}»", "“{title}”")
RULE = Text("Правило «{title}»", "The rule “{title}”")


def label(path: Sequence[Step]) -> Text:
    """The name of what the path leads to, as it starts a sentence."""
    if not path:
        return WHOLE
    *above, last = path
    parent = above[-1] if above else ""
    if isinstance(last, int):
        return (CARD if parent == "board" else ITEM).format(list=label(above), place=last + 1)
    if parent == "rules" and last in RULES:
        return RULE.format(title=RULES[last].title)
    options = GameRules if parent == "game" else RULES[parent].options if parent in RULES else None
    if options and (annotation := option_types(options).get(last)):
        return SETTING.format(title=next(note for note in get_args(annotation) if isinstance(note, Text)))
    own = FIELDS.get(last, OTHER)
    if options or isinstance(parent, int):
        return INSIDE.format(outer=label(above), inner=Text(own.ru.lower(), own.en.lower()))
    return own
