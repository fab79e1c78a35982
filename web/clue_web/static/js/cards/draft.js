import { load, save } from "../core/store.js";

/**
 * The table's own cards. The `text` in the entry box is what counts; `words` and `columns` are what it was
 * last read as, and `covered` are some of those words. `language` is null unless the table has chosen one.
 */
export function loadDraft() {
  const stored = load("cards") ?? {};
  // Format 1 has no `columns`, and kept its words even when the box had been emptied.
  const text = stored.text?.trim() || "columns" in stored ? stored.text : writeCards(stored.words ?? [], ", ");
  return { words: [], columns: null, covered: [], language: null, ...stored, text };
}

export const saveDraft = (changes) => save("cards", { ...loadDraft(), ...changes });

/** What the typist puts between cards. */
export function separatorOf(text) {
  if (/[,;]/.test(text)) return ", ";
  return text.includes("\n") && !/\S \S/.test(text) ? "\n" : " ";
}

/** Writes cards back into the box, so that typing can go on with the same separator. A grid stays one. */
export function writeCards(words, separator, columns) {
  if (columns) return words.map((word, at) => word + ((at + 1) % columns ? ", " : "\n")).join("");
  const cards = separator === ", " ? words : words.map((word) => word.replaceAll(" ", "_"));
  return cards.map((card) => card + separator).join("");
}
