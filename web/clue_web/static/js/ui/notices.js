// @ts-check
import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { load, save } from "../core/store.js";
import { button } from "./controls.js";

const KEPT = 5;
const element = h(".notices", { role: "alert" });
/** @returns {string[]} */
const notices = () => load("notices", []);

/** @param {string[]} messages */
function keep(messages) {
  save("notices", messages.length ? messages.slice(-KEPT) : null);
  draw();
}

function draw() {
  const dismiss = (/** @type {string} */ message) => keep(notices().filter((other) => other !== message));
  const line = (/** @type {string} */ message) =>
    h(
      ".notice",
      h("p", message),
      button(t.dismiss, () => dismiss(message), "small"),
    );
  fill(element, notices().map(line));
}

/**
 * Shows a message above every screen until it is dismissed, also after a reload.
 * @param {string} message
 */
export function notify(message) {
  keep([...notices().filter((other) => other !== message), message]);
}

export function showNotices() {
  document.body.prepend(element);
  addEventListener("storage", ({ key }) => key?.endsWith(":notices") && draw());
  draw();
}
