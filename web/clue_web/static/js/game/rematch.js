import { saveDraft } from "../cards/draft.js";
import { t } from "../core/locale.js";
import { button, choice } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { enterCardsFor, startGame } from "./start.js";
import { other } from "./terms.js";

export function offerRematch({ view, connection }) {
  const wish = { cards: view.dealt ? "dealt" : "fresh", roles: "same", first: other(view.first) };
  const option = (name, label, labels) => choice(label, labels, wish[name], (value) => (wish[name] = value));

  function start() {
    const request = { keep_tokens: wish.roles === "same", first: view.physical_key ? wish.first : null };
    const plan = { request, grid: view.rules, after: connection.id, invite: !request.keep_tokens };
    if (wish.cards !== "fresh") return startGame(plan);
    saveDraft({ text: "", words: [], covered: [] });
    return enterCardsFor(plan);
  }

  return sheet(t.rematch.title, () => [
    !view.dealt && option("cards", t.setup.cards, t.rematch.cards),
    view.physical_key && option("first", t.setup.first, t.teams),
    option("roles", t.rematch.phones, t.rematch.roles),
    button(t.setup.start, start, "primary"),
  ]);
}
