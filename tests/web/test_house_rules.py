import tomllib

from playwright.sync_api import expect

from clue_rules.catalog import RULES
from tests.web.phone import BOARD_TEXT


def test_a_preset_is_made_shared_and_used(new_phone, tmp_path):
    phone = new_phone().open("presets")
    phone.follow("По правилам")
    expect(phone.page.locator(".rule")).to_have_count(len(RULES))
    rule = phone.page.get_by_role("region", name="Звучит так же")
    rule.get_by_role("radio", name="Спорно").check()
    phone.box("Название набора").fill("Дача")
    phone.box("Запретные слова").fill("штука, вещь")
    phone.page.get_by_label("Песочные часы, секунд").fill("90")
    phone.page.reload()

    rule.get_by_role("button", name="кот, один").click()
    expect(phone.verdict).to_contain_text("Спорно")
    phone.check("штуки, 2")
    expect(phone.verdict).to_contain_text("Нельзя")
    phone.press("Закрыть", "Сохранить")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Дача")
    phone.page.get_by_label("Песочные часы, секунд").fill("45")
    phone.press("Сохранить")

    with phone.page.expect_download() as download:
        phone.follow("Скачать")
    download.value.save_as(tmp_path / "dacha.toml")
    assert tomllib.loads((tmp_path / "dacha.toml").read_text(encoding="utf-8")) == {
        "name": "Дача",
        "description": "",
        "extends": "rulebook",
        "rules": {"homophone": {"level": "doubtful"}, "banned-word": {"level": "illegal"}},
        "game": {"hourglass_seconds": 45},
        "banned_words": ["штука", "вещь"],
    }

    phone.press("Поделиться")
    friend = new_phone()
    friend.page.goto(phone.box("Ссылка").input_value())
    friend.press("Играть", "Ввести карточки")
    friend.enter_cards(BOARD_TEXT, then="Начать партию")
    friend.give("кот", 1)
    friend.press("Всё равно дать")
    friend.turn_is("Решает адмирал синих")


def test_a_preset_is_imported_and_deleted_and_a_bad_one_is_explained(phone, tmp_path):
    file = tmp_path / "rules.toml"
    chooser = phone.open("presets").page.locator("[type=file]")
    file.write_text('[rules]\nhomofone = { level = "off" }', encoding="utf-8")
    chooser.set_input_files(file)
    expect(phone.page.get_by_role("alert")).to_contain_text("homophone")

    file.write_text('name = "Поход"\n[rules]\nhomophone = { level = "off" }', encoding="cp1251")
    chooser.set_input_files(file)
    expect(phone.box("Название набора")).to_have_value("Поход")
    expect(phone.page.locator("[data-rule=homophone] [value=off]")).to_be_checked()

    phone.page.get_by_label("Столбцов").fill("2")
    phone.press("Сохранить")
    expect(phone.page.get_by_role("alert")).to_contain_text("2×6")
    phone.press("Сбросить изменения", "Удалить", "Удалить")
    phone.sees("Готовые наборы")
    expect(phone.page.get_by_role("link", name="Поход")).to_have_count(0)
