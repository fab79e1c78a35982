"""Sentences in both of the product's languages."""

from typing import Literal

from msgspec import Struct

Locale = Literal["ru", "en"]


class Text(Struct, frozen=True, gc=False):
    ru: str
    en: str

    def say(self, locale: Locale) -> str:
        return self.ru if locale == "ru" else self.en

    def format(self, **values: object) -> "Text":
        """Fills in both sentences. A value that is itself a `Text` goes in in the same language."""
        return Text(
            self.ru.format_map({k: v.ru if isinstance(v, Text) else v for k, v in values.items()}),
            self.en.format_map({k: v.en if isinstance(v, Text) else v for k, v in values.items()}),
        )


def locale_of(language: str) -> Locale:
    """The language of messages for a board, when nobody has asked for one."""
    return "ru" if language == "ru" else "en"
