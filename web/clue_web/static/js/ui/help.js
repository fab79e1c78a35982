// @ts-check
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";

/** @param {import("../core/types.js").Terms} terms */
export function howToPlay(terms) {
  return h(
    "ol.steps",
    t[terms].steps.map((/** @type {string} */ step) => h("li", step)),
  );
}
