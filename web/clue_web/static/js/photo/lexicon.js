// @ts-check
import { api, ApiError } from "../core/api.js";

/** @import {Lexicon} from "./choose.js" */

const BATCH = 100;
const ask = /** @type {(path: string, options: object) => Promise<any>} */ (api);

/**
 * Asks the referee which texts are words. If it does not answer, none is known, so every card is marked.
 * @param {string[]} texts Of letters, spaces, hyphens and apostrophes. @param {string} language
 * @returns {Promise<Lexicon>}
 */
export async function lookUp(texts, language) {
  const words = [...new Set(texts.flatMap((text) => [...text.split(" "), text.replaceAll(" ", "")]))];
  /** @type {Lexicon} */
  const lexicon = new Map();
  try {
    for (let at = 0; at < words.length; at += BATCH) {
      const batch = words.slice(at, at + BATCH);
      const body = { text: `${batch.join(", ")},`, size: batch.length, language };
      for (const { word, problem, suggestion, repeats } of (await ask("/board", { body })).cards) {
        const earlier = problem === "repeated" && lexicon.get(batch[repeats]);
        lexicon.set(
          word.toUpperCase(),
          earlier || { known: !problem, suggestion: suggestion?.toUpperCase() },
        );
      }
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  return withPhrases(lexicon, texts);
}

/**
 * A text of several words is known if each is, unless it is one word with a gap in it.
 * @param {Lexicon} lexicon @param {string[]} texts
 */
export function withPhrases(lexicon, texts) {
  for (const text of texts.filter((one) => one.includes(" "))) {
    const joined = text.replaceAll(" ", "");
    const known = text.split(" ").every((word) => word.length > 2 && lexicon.get(word)?.known);
    lexicon.set(text, { known, suggestion: lexicon.get(joined)?.known ? joined : undefined });
  }
  return lexicon;
}
