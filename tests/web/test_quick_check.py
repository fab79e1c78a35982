import re

from playwright.sync_api import expect

from tests.web.phone import BOARD_TEXT

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_verdict_lights_the_card_and_marks_the_letters(phone):
    phone.open().follow("Проверить подсказку")
    phone.enter_cards(BOARD_TEXT)

    phone.check("Морской, два")
    expect(phone.verdict).to_contain_text("Нельзя")
    expect(phone.page.locator(".said mark")).to_have_text("мор")
    expect(phone.page.locator(".card.lit")).to_have_text(["МОРЕ"])
    expect(phone.card("МОРЕ").locator("mark")).to_have_text("МОР")

    phone.card("МОРЕ").click()
    expect(phone.verdict).to_contain_text("Можно")
    phone.page.reload()
    expect(phone.card("МОРЕ")).to_have_attribute("aria-pressed", "true")

    phone.check("верситет")
    expect(phone.card("УНИВЕРСИТЕТ").locator("mark")).to_have_text("ВЕРСИТЕТ")
    phone.check("бананосы, 2")
    expect(phone.verdict).to_contain_text("Спорно")


def test_entry_completes_marks_and_mends_cards_and_survives_a_reload(phone):
    box = phone.open("cards/check").page.locator("#cards-text")
    box.fill("море, карова, баба яга, море, универси")
    phone.press("университет")
    expect(box).to_have_value("море, карова, баба яга, море, университет, ")

    phone.page.reload()
    phone.sees("5 из 36")
    phone.press("Готово")
    expect(phone.page.get_by_role("alert")).to_have_text("МОРЕ: такая карточка уже есть")
    phone.page.get_by_role("button", name="Заменить на «корова»").click()
    expect(phone.card("КОРОВА")).to_be_visible()
    phone.cards.nth(3).click()
    phone.box("Слово на карточке").fill("якорь")
    phone.press("Сохранить")
    expect(box).to_have_value("море, корова, баба яга, якорь, университет, ")

    phone.card("БАБА ЯГА").click()
    phone.press("Разделить на отдельные карточки")
    phone.sees("6 из 36")
    phone.card("БАБА").click()
    phone.press("Склеить: «баба яга»")
    phone.sees("5 из 36")
    phone.press("Готово")
    expect(phone.cards).to_have_text(["море", "корова", "баба яга", "якорь", "университет"])


def test_a_language_without_a_lexicon_says_what_was_not_checked(phone):
    phone.open("check").enter_cards("θάλασσα, ήλιος, σπίτι")
    phone.check("καράβι, 1")
    expect(phone.verdict).to_contain_text(re.compile("нет словаря.*Однокоренное слово"))


def test_markup_in_a_card_or_a_clue_is_shown_as_text(phone):
    phone.open("check").enter_cards(BOARD_TEXT.replace("МАЯК", MARKUP))
    phone.check(MARKUP)
    expect(phone.verdict).to_be_visible()
    expect(phone.cards.last).to_have_text(MARKUP)
    expect(phone.page.locator("img")).to_have_count(0)

    phone.open("new").press("Ввести карточки", "Начать партию", "1")
    phone.attack(MARKUP.upper(), "Мирное судно")
    phone.press("Журнал")
    expect(phone.sheet).to_contain_text(MARKUP.upper())
    expect(phone.page.locator("img")).to_have_count(0)
