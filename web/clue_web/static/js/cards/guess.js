// @ts-check
// A card or two often fit several languages, so the table's habit and the clue have a say too.
import { load } from "../core/store.js";
import { languageOptions } from "../ui/languages.js";
import { readCards } from "./reading.js";

/** @import {Reading} from "../core/types.js" */

const FEW_CARDS = 4;
/** @type {Record<string, RegExp>} The letters that Russian and English lack. */
const STRANGE = { ru: /(?![а-яё])\p{L}/iu, en: /(?![a-z])\p{L}/iu };
const isCyrillic = (/** @type {string} */ text) => /\p{Script=Cyrillic}/u.test(text);
const isKnown = (/** @type {Reading} */ { cards }) => cards.every((card) => card.problem !== "unknown");

/** Only of these languages does the referee know which words are real. @param {string} code */
const hasDeck = async (code) => (await languageOptions(true)).some(([each]) => each === code);

/**
 * Reads the cards of a dispute in the language that they and the clue are likeliest to be in.
 * @param {string} cards @param {string} clue @returns {Promise<Reading>}
 */
export async function guessReading(cards, clue) {
  const usual = load("language");
  if (usual && !(usual in STRANGE) && (await hasDeck(usual))) {
    const reading = await readCards(cards, { language: usual });
    if (isKnown(reading)) return reading;
  }
  const alone = await readCards(cards);
  if (alone.cards.length > FEW_CARDS) return alone;
  if (isCyrillic(cards) === isCyrillic(clue)) {
    const both = await readCards([...alone.cards.map((card) => card.word), clue].join(", "));
    if (both.language !== alone.language && (await hasDeck(both.language)) && isKnown(both)) {
      return readCards(cards, { language: both.language });
    }
  }
  return { ...alone, language_unsure: alone.language_unsure || STRANGE[alone.language]?.test(clue) };
}
