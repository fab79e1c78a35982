// @ts-check
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { choosePreset, readPreset } from "../presets/library.js";
import { button } from "../ui/controls.js";
import { looksLikeCodenames } from "./shape.js";

/**
 * Offers the Codenames rules for a board that has their shape.
 * @param {import("../core/types.js").Reading} reading
 * @param {{columns: number, rows: number}} grid
 * @param {(preset: import("../core/types.js").Preset) => unknown} onTaken
 */
export function codenamesOffer(reading, grid, onTaken) {
  async function take() {
    const preset = await readPreset("codenames");
    choosePreset(preset);
    await onTaken(preset);
  }
  return (
    looksLikeCodenames(reading, grid) &&
    h(".panel.stack", h("p", t.entry.fiveByFive), button(t.entry.codenames, take))
  );
}
