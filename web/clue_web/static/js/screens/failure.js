import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { redraw } from "../core/router.js";
import { onPhone } from "../core/transport.js";
import { button, topBar } from "../ui/controls.js";

/** Why this phone cannot open a game. */
export const noSeat = () => (onPhone ? t.game.gone : t.game.noSeat);

export function failureScreen(error) {
  const retry = error.reload ? () => location.reload() : redraw;
  return h(
    ".screen",
    topBar(t.failed),
    h(
      ".page.stack",
      h("p.panel", { role: "alert" }, error.status === 401 ? noSeat() : error.message),
      h(".row", h("a.button", { href: "#/" }, t.toHome), button(t.retry, retry, "primary")),
    ),
  );
}

/** Stands in for a screen that is slow to come, and leaves a way out. */
export function waitingScreen() {
  return h(".screen", topBar(t.loading), h(".page", h("progress", { "aria-label": t.loading })));
}
