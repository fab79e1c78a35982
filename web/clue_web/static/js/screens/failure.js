import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { redraw } from "../core/router.js";
import { button, topBar } from "../ui/controls.js";

export function failureScreen(error) {
  return h(
    ".screen",
    topBar(t.failed),
    h(
      ".page.stack",
      h("p.panel", { role: "alert" }, error.status === 401 ? t.game.noSeat : error.message),
      h(".row", h("a.button", { href: "#/" }, t.toHome), button(t.retry, redraw, "primary")),
    ),
  );
}
