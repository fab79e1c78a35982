import { splitList } from "../cards/draft.js";
import { fill, h } from "../core/dom.js";
import { locale, t } from "../core/locale.js";
import { load, save } from "../core/store.js";
import { enterCardsFor, startGame } from "../game/start.js";
import { presetPicker } from "../presets/picker.js";
import { button, choice, field, topBar } from "../ui/controls.js";
import { toast } from "../ui/toast.js";

const DEFAULTS = { cards: "table", key: "physical", first: "red", phones: "one", deck: "" };

export async function setupScreen() {
  const wish = { ...DEFAULTS, language: locale, ...load("setup") };
  const picker = await presetPicker(draw);
  const [cardDetails, keyChoice, keyDetails, dock] = [h("div"), h("div"), h("div"), h(".dock.row")];

  function change(name, value) {
    wish[name] = value;
    // Cards dealt on the screen usually mean that there is no box, and so no key card.
    if (name === "cards") wish.key = value === "table" ? "physical" : "random";
    save("setup", wish);
    if (name === "cards") draw();
    if (name === "key") drawFirst();
  }

  function option(name, label, labels) {
    return choice(label, labels, wish[name], (value) => change(name, value));
  }

  function draw() {
    const terms = t[picker.preset.settings.game.terms];
    const deck = h("textarea", { rows: 4, oninput: () => change("deck", deck.value) }, wish.deck);
    fill(
      cardDetails,
      wish.cards === "deal" && option("language", t.setup.language, { ru: "Русский", en: "English" }),
      wish.cards === "list" && field(t.setup.deck, deck, t.setup.deckHint),
    );
    fill(keyChoice, option("key", terms.key, t.setup.keys));
    fill(dock, button(wish.cards === "table" ? t.setup.enter : t.setup.start, start, "primary"));
    drawFirst();
  }

  function drawFirst() {
    fill(keyDetails, wish.key === "physical" && option("first", t.setup.first, t.teams));
  }

  function start() {
    const { id, settings } = picker.preset;
    const request = { preset: id, key: wish.key, first: wish.key === "physical" ? wish.first : null };
    const plan = { request, grid: settings.game, invite: wish.phones === "several" };
    if (wish.cards === "table") return enterCardsFor(plan);
    if (wish.cards === "deal") request.language = wish.language;
    else request.deck = splitList(wish.deck);
    return request.deck?.length === 0 ? toast(t.entry.none, "alert") : startGame(plan);
  }

  draw();
  return h(
    ".screen",
    topBar(t.setup.title),
    h(
      ".page.stack.setup",
      picker.element,
      option("cards", t.setup.cards, t.setup.sources),
      cardDetails,
      keyChoice,
      keyDetails,
      option("phones", t.setup.phones, t.setup.counts),
    ),
    dock,
  );
}
