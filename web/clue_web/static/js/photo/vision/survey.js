// @ts-check
import { median, shareCard, within } from "./boxes.js";
import { findMarks, inkOf } from "./ink.js";
import { dilate } from "./raster.js";
import { findWords, textDirection, wholeWord } from "./words.js";

/** @import {Gray} from "./raster.js" */
/** @import {Word} from "./words.js" */
/** @typedef {Word & {twin?: Word}} Print The clearest word of a card, and the fainter one by it. */
/**
 * @typedef {object} Survey
 * @property {Print[]} prints One for each card, and some clutter; the clearest first.
 * @property {number} angle The direction of the text, give or take a half turn.
 * @property {number} strength That of a typical card.
 * @property {number} height That of a typical card's letters.
 */

/** The widest stroke of a letter, and the reach of its contrast, as shares of the photo's longer side. */
const STROKE = 1 / 125;
const REACH = 1 / 200;
const TYPICAL = 9;
const SMALL_LETTER = 16;

/** Finds the words in a photo without reading them. @param {Gray} image @returns {Survey} */
export function survey(image) {
  const side = Math.max(image.width, image.height);
  const ink = inkOf(image, side * STROKE);
  const peaks = dilate(ink, Math.round(side * REACH));
  // The lower threshold holds blurred letters together, and the higher keeps them off the label's edge.
  const [marks, blots] = [0.5, 0.33].map((share) => findMarks(ink, peaks, share));
  const direction = textDirection(marks, ink);
  const angle = direction > Math.PI / 2 ? direction - Math.PI : direction;
  const crisp = findWords(marks, ink, angle);
  const strength = median(crisp.slice(0, TYPICAL).map((word) => word.strength));
  const height = median(crisp.slice(0, TYPICAL).map((word) => word.height));
  const dark = blots.filter((blot) => blot.darkness > strength / 4);
  const blurred = findWords(dark, ink, angle).map((word) => ({ ...word, strength: 0.8 * word.strength }));
  const words = [...crisp, ...blurred].sort((a, b) => b.strength - a.strength);
  const plausible = words.filter(
    (word) => word.strength > strength / 25 && word.height > height / 2.5 && word.height < 2.5 * height,
  );
  return { prints: pairTwins(plausible.map((word) => wholeWord(word, marks, ink))), angle, strength, height };
}

/** Keeps one word of each card. @param {Word[]} words The clearest first. @returns {Print[]} */
export function pairTwins(words) {
  /** @type {Print[]} */
  const prints = [];
  for (const word of words) {
    const main = prints.find((print) => shareCard(print, word) && !isClutter(print, word));
    if (!main) prints.push({ ...word });
    else if (isTwin(main, word)) main.twin ??= word;
  }
  return prints;
}

/** A dark spot by a word must not hide it. @param {Word} print @param {Word} fainter */
function isClutter(print, fainter) {
  return print.length < 0.6 * fainter.length && Math.abs(within(fainter, print).y) > fainter.height;
}

/** @param {Word} main @param {Word} other */
function isTwin(main, other) {
  const apart = Math.abs(within(main, other).y);
  return apart > main.height && Math.abs(Math.log(other.length / main.length)) < 0.5;
}

/**
 * The part of the image that holds the cards, if their letters are small and it is much less than the whole.
 * @param {Survey} found @param {{width: number, height: number}} image
 */
export function closeUp({ prints, strength, height: letter }, image) {
  const clear = prints.filter((print) => print.strength > strength / 3);
  if (clear.length < 4 || letter > SMALL_LETTER) return null;
  const [xs, ys] = [clear.map(({ x }) => x), clear.map(({ y }) => y)];
  // Room for a covered line of cards on each side.
  const margin = 25 * letter;
  const [left, top] = [Math.max(Math.min(...xs) - margin, 0), Math.max(Math.min(...ys) - margin, 0)];
  const width = Math.min(Math.max(...xs) + margin, image.width) - left;
  const height = Math.min(Math.max(...ys) + margin, image.height) - top;
  return Math.max(width, height) < 0.75 * Math.max(image.width, image.height)
    ? { left, top, width, height }
    : null;
}
