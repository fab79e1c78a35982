import { load, save } from "../core/store.js";

/** The table's own cards: the `text` in the entry box, the `words` last accepted, and those `covered`. */
export const loadDraft = () => ({ text: "", words: [], covered: [], ...load("cards") });
export const saveDraft = (changes) => save("cards", { ...loadDraft(), ...changes });

/** Splits a plain list. Spaces part words only where nothing else does. */
export function splitList(text) {
  const separator = /[,;\t\n]/.test(text.trim()) ? /[,;\t\n]/ : /\s/;
  return text.split(separator).map((word) => word.trim()).filter(Boolean);
}

/** What the typist puts between cards. */
export function separatorOf(text) {
  if (/[,;]/.test(text)) return ", ";
  return text.includes("\n") && !/\S \S/.test(text) ? "\n" : " ";
}

/** Writes cards back into the box, so that typing can go on with the same separator. */
export function writeCards(words, separator) {
  const cards = separator === ", " ? words : words.map((word) => word.replaceAll(" ", "_"));
  return cards.map((card) => card + separator).join("");
}
