// @ts-check
import { isCredible } from "./vision/readings.js";

/** @import {Reading} from "./tesseract.js" */
/** @typedef {Map<string, {known: boolean, suggestion?: string}>} Lexicon What is known of each text. */
/** @typedef {{word: string | null, unsure: boolean, options: string[]}} Choice */

const SURE = 80;
/** A real word needs this many times fewer votes than any other text. */
const KNOWN_ODDS = 6;
const MOST_OPTIONS = 3;

/** Two spellings of one card have the same key. @param {string} word */
export const keyOf = (word) =>
  word
    .toUpperCase()
    .replaceAll("Ё", "Е")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The words that a text would be if blur had taken a small part of one letter. @param {string} text */
export function lookalikes(text) {
  return [...text.matchAll(/(?<=^|[АЕЁИОУЫЭЮЯ -])И|Ш/g)].map(
    ({ 0: letter, index }) => text.slice(0, index) + (letter === "И" ? "Й" : "Щ") + text.slice(index + 1),
  );
}

/** @param {string} text @param {string} word */
function isOneLetterOff(text, word) {
  return text.length === word.length && [...text].filter((letter, at) => letter !== word[at]).length === 1;
}

/** The different readings of a card, the best supported first. @param {Reading[]} readings */
export function tally(readings) {
  const keys = [...new Set(readings.map(({ text }) => keyOf(text)))];
  return keys
    .map((key) => {
      const same = readings
        .filter(({ text }) => keyOf(text) === key)
        .sort((a, b) => b.confidence - a.confidence);
      const votes = same.reduce((total, { confidence }) => total + 0.03 + (confidence / 100) ** 3, 0);
      return { ...same[0], votes, count: same.length };
    })
    .sort((a, b) => b.votes - a.votes);
}

/** Whether most readings of a card agree, with confidence. @param {Reading[]} readings */
export function isClear(readings) {
  const [best] = tally(readings);
  return (
    Boolean(best) &&
    isCredible(best) &&
    best.confidence >= SURE &&
    best.count >= Math.max(readings.length / 2, 2)
  );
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
  const real = counted.map(({ text }) => text).filter((text) => text.length > 3 && lexicon.get(text)?.known);
  const plausible = counted.some(({ text, confidence }) => confidence >= SURE && lexicon.get(text)?.known);
  for (const { text, votes, confidence } of counted) {
    const { known, suggestion } = lexicon.get(text) ?? {};
    // Nearly any two or three letters are some word.
    add(text, known ? Math.min(2 * text.length - 1.5, KNOWN_ODDS) * votes : votes);
    for (const twin of lookalikes(text)) if (lexicon.get(twin)?.known) add(twin, (KNOWN_ODDS + 1) * votes);
    if (!known) for (const word of real) if (isOneLetterOff(text, word)) add(word, 2 * votes);
    if (suggestion) add(suggestion, (confidence < 88 && !plausible ? 1.5 : 0.4) * votes);
  }
  const options = [...worth]
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word)
    .filter((word, at) => !at || word === counted[0].text || lexicon.get(word)?.known !== false)
    .slice(0, MOST_OPTIONS);
  const [best, ...rivals] = counted;
  const sure =
    options[0] === best.text &&
    lexicon.get(best.text)?.known &&
    isClear(readings) &&
    !rivals.some(({ text, votes, count }) => lexicon.get(text)?.known && count * votes > best.votes / 8);
  return { word: options[0], unsure: !sure, options };
}
