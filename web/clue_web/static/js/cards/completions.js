import { api, latestOnly } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { button } from "../ui/controls.js";
import { separatorOf } from "./draft.js";

/** A row of words that complete the one at the caret of a text box. */
export function completions(box) {
  const row = h(".chips", { role: "group", "aria-label": t.entry.completions });
  const prefixAtCaret = () => box.value.slice(0, box.selectionStart).match(/\p{L}{2,30}$/u)?.[0];
  const find = latestOnly(async (prefix) =>
    prefix ? (await api(`/words?${new URLSearchParams({ prefix })}`, { lazy: true }))?.words ?? [] : [],
  );

  function take(word) {
    const caret = box.selectionStart;
    const [rest] = box.value.slice(caret).match(/^\p{L}*/u);
    const end = caret + rest.length;
    const text = word + (end === box.value.length ? separatorOf(box.value) : "");
    box.setRangeText(text, caret - (prefixAtCaret()?.length ?? 0), end, "end");
    box.focus();
    box.dispatchEvent(new Event("input"));
  }

  box.addEventListener("input", async () => {
    const words = await find(prefixAtCaret()).catch(() => []);
    if (words) fill(row, words.map((word) => button(word, () => take(word), "chip")));
  });
  // The box keeps the focus, so the phone's keyboard stays up.
  row.addEventListener("mousedown", (event) => event.preventDefault());
  return row;
}
