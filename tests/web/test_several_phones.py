from playwright.sync_api import expect


def invite(host, role, guest):
    """The guest opens the link that the host's phone shows for a role."""
    host.press("Ещё", "Позвать другие телефоны")
    expect(host.sheet.get_by_role("img", name="QR-код ссылки")).to_be_visible()
    host.choose(role)
    guest.page.goto(host.box("Ссылка").input_value())
    host.press("Закрыть")
    expect(guest.cards).to_have_count(36)
    return guest


def test_a_game_across_three_browsers_with_a_dropped_connection(new_phone, server):
    table = new_phone()
    game = table.host()
    admiral = invite(table, "Адмирал красных", new_phone())
    sailors = invite(table, "Матросы красных", new_phone())
    assert game["tokens"]["red_sailors"] not in sailors.page.url
    expect(sailors.button("Радар")).to_have_count(0)
    admiral.press("Радар")
    expect(admiral.card("МАЯК")).to_have_accessible_name("МАЯК, Минное поле")

    sailors.page.context.set_offline(True)
    sailors.sees("Нет связи")
    admiral.give("собака", 3)
    table.turn_is("Красные атакуют")
    sailors.page.context.set_offline(False)
    sailors.sees("собака, 3")
    expect(sailors.page.locator(".offline")).to_be_empty()

    # The server takes the attack, but its answers are lost until the page has been reloaded.
    keys = []

    def lose_answer(route):
        route.fetch(url=f"{server.url}/api/v1/games/{game['id']}/moves")
        route.abort()

    sailors.page.on(
        "request", lambda sent: sent.method == "POST" and keys.append(sent.headers["idempotency-key"])
    )
    sailors.page.route("**/moves", lose_answer)
    sailors.card("КОД").click()
    sailors.press("Огонь!")
    sailors.sees("Ход сохранён")
    expect(admiral.card("КОД")).to_have_accessible_name("КОД, Синий корабль, закрыта")
    sailors.page.goto("about:blank")
    sailors.page.unroute_all(behavior="ignoreErrors")
    sent_before = len(keys)
    sailors.page.go_back()
    sailors.turn_is("Красные атакуют")
    expect(sailors.page.locator(".left strong")).to_have_text("3")
    expect(sailors.page.locator(".toast")).to_have_count(0)
    assert len(keys) > sent_before
    assert len(set(keys)) == 1
    _, history = server.call("GET", f"/api/v1/games/{game['id']}/moves", token=game["tokens"]["referee"])
    assert [move["type"] for move in history["moves"]] == ["clue", "attack"]

    sailors.attack("МАЯК", "Огонь!")
    for phone in (table, admiral, sailors):
        phone.sees("Синие победили!")
    expect(sailors.page.locator(".card.keyed")).to_have_count(34)

    table.press("Реванш")
    table.choose("Те же")
    table.press("Начать партию")
    for phone in (table, admiral, sailors):
        expect(phone.page.locator(".card.covered, .card.keyed")).to_have_count(0)
        expect(phone.cards).to_have_count(36)
    sailors.sees("вы: матросы")
    assert not any(token in server.log for token in game["tokens"].values())


def test_a_new_link_shuts_out_the_old_phone(new_phone):
    table = new_phone()
    table.host()
    sailors = invite(table, "Матросы красных", new_phone())
    table.press("Ещё", "Позвать другие телефоны", "Новая ссылка", "Заменить")
    sailors.sees("Попросите у судьи QR-код")
    table.press("Закрыть")
    invite(table, "Матросы красных", sailors).sees("вы: матросы")


def test_another_phones_hourglass_runs_out_without_disturbing_the_typing(new_phone, server):
    table = new_phone()
    game = table.host(house_rules={"game": {"hourglass_seconds": 1}})
    table.box("Подсказка").fill("соба")
    server.call(
        "POST", f"/api/v1/games/{game['id']}/moves", {"type": "hourglass"}, game["tokens"]["blue_sailors"]
    )
    table.sees("Время вышло")
    table.page.keyboard.type("ка, 2\n")
    expect(table.page.locator(".big")).to_have_text("собака, 2")
