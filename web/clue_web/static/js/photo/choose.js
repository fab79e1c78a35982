// @ts-check

/** @import {Reading} from "./tesseract.js" */
/** @typedef {Map<string, {known: boolean, suggestion?: string}>} Lexicon What is known of each text. */
/** @typedef {{word: string | null, unsure: boolean, options: string[]}} Choice */

const SURE = 80;
/** A real word needs this many times fewer votes than any other text. */
const KNOWN_ODDS = 6;
const MOST_OPTIONS = 4;

/** Two spellings of one card have the same key. @param {string} word */
export const keyOf = (word) =>
  word
    .toUpperCase()
    .replaceAll("Ё", "Е")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The different readings of a card, the best supported first. @param {Reading[]} readings */
export function tally(readings) {
  const keys = [...new Set(readings.map(({ text }) => keyOf(text)))];
  return keys
    .map((key) => {
      const same = readings
        .filter(({ text }) => keyOf(text) === key)
        .sort((a, b) => b.confidence - a.confidence);
      const votes = same.reduce((total, { confidence }) => total + 0.1 + (confidence / 100) ** 2, 0);
      return { ...same[0], votes, count: same.length };
    })
    .sort((a, b) => b.votes - a.votes);
}

/** Whether most readings of a card agree, with confidence. @param {Reading[]} readings */
export function isClear(readings) {
  const [best] = tally(readings);
  return best?.text.length > 1 && best.confidence >= SURE && best.count >= Math.max(readings.length / 2, 2);
}

/**
 * A card's word. It is sure only if it is a real word that was read the same way several times, with
 * confidence, and hardly ever as another real word. A word that the lexicon supplied is never sure.
 * @param {Reading[]} readings @param {Lexicon} lexicon @returns {Choice}
 */
export function choose(readings, lexicon) {
  const counted = tally(readings);
  if (!counted.length) return { word: null, unsure: true, options: [] };
  /** @type {Map<string, number>} */
  const worth = new Map();
  /** @param {string} word @param {number} votes */
  const add = (word, votes) => worth.set(word, (worth.get(word) ?? 0) + votes);
  for (const { text, votes, confidence } of counted) {
    const { known, suggestion } = lexicon.get(text) ?? {};
    add(text, known && text.length > 1 ? KNOWN_ODDS * votes : votes);
    if (suggestion) add(suggestion, (confidence < 88 ? 1.5 : 0.5) * votes);
  }
  const options = [...worth]
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word)
    .slice(0, MOST_OPTIONS);
  const [best, ...rivals] = counted;
  const sure =
    options[0] === best.text &&
    lexicon.get(best.text)?.known &&
    isClear(readings) &&
    !rivals.some(({ text, votes }) => lexicon.get(text)?.known && votes > best.votes / 8);
  return { word: options[0], unsure: !sure, options };
}
