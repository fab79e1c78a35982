// @ts-check
import { svg } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { texts } from "./text.js";

/** @import {Board} from "./boards.js" */

const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM8.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0";

/**
 * The button that reads the cards from a photo. The rest of the reader is loaded when it is pressed.
 * @param {object} table
 * @param {() => Board & {language: string}} table.current The board known so far, which may be empty.
 * @param {(board: Board) => unknown} table.onBoard Takes the board that the user has confirmed.
 */
export function photoButton({ current, onBoard }) {
  async function open() {
    const module = await import("./dialog.js").catch(() => toast(texts().problems.unreachable, "alert"));
    const board = module && (await module.photoDialog(current()));
    if (board) await onBoard(board);
  }
  const icon = svg(
    "svg",
    { class: "icon line", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: CAMERA }),
  );
  return button([icon, texts().open], open, "photo-button");
}
