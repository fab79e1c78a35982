import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { recentGames } from "../game/seats.js";
import { roleName } from "../game/terms.js";
import { button, linkTile } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { preferenceButtons } from "../ui/preferences.js";
import { sheet } from "../ui/sheet.js";

export function homeScreen() {
  const [latest, ...earlier] = recentGames();
  const help = () => sheet(t.home.help, () => h("ol.steps", t.home.steps.map((step) => h("li", step))));
  return h(
    ".screen.home",
    h(
      "header.hero",
      h(".scope", icon("sea-red"), icon("sea-blue"), icon("sea-mine")),
      h("p.role", t.home.role),
      h("h1", { tabindex: -1 }, t.home.title),
      h("p", t.home.about),
    ),
    h(
      "nav.page.stack",
      latest && resumeTile(latest, "primary"),
      linkTile("new", "anchor", t.setup.title, t.home.play, latest ? "plain" : "primary"),
      linkTile("check", "search", t.home.checkTitle, t.home.check),
      linkTile("presets", "rules", t.presets.title, t.home.presets),
      earlier.map((game) => resumeTile(game)),
    ),
    h("footer", button([icon("doubtful"), t.home.help], help, "quiet"), preferenceButtons()),
  );
}

function resumeTile({ id, role, terms, words }, kind) {
  const about = `${roleName(terms, role)} · ${words.join(", ").toUpperCase()}…`;
  return linkTile(`game/${id}/${role}`, "radar", t.home.resume, about, kind);
}
