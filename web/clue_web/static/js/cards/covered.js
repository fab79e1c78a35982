// @ts-check
const fold = (/** @type {string} */ word) => word.toLowerCase().replaceAll("ё", "е");

/**
 * Which cards are still covered after the text of the board has changed.
 * A new board starts open, even where it shares a word with the old one; a corrected card stays covered.
 * @param {string[]} before @param {string[]} covered @param {string[]} after
 */
export function stillCovered(before, covered, after) {
  const [had, has, down] = [before, after, covered].map((words) => new Set(words.map(fold)));
  const lost = [...had].filter((word) => !has.has(word)).length;
  const kept = had.size - lost;
  if (kept < 2 * lost || has.size - kept > 2 * kept) return [];
  const corrected = (/** @type {string} */ word, /** @type {number} */ at) =>
    before.length === after.length &&
    !had.has(fold(word)) &&
    !has.has(fold(before[at])) &&
    down.has(fold(before[at]));
  return after.filter((word, at) => down.has(fold(word)) || corrected(word, at));
}
