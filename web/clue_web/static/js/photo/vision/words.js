// @ts-check
import { DEGREE, median, sum, within } from "./boxes.js";
import { extentOf, fitBox, heightOf } from "./fit.js";
import { completed, printStrength } from "./print.js";

/** @import {Box} from "./boxes.js" */
/** @import {Extent} from "./fit.js" */
/** @import {Mark} from "./ink.js" */
/** @import {Gray} from "./raster.js" */
/** @typedef {Box & {strength: number}} Word Something shaped like a word. It may be upside down. */

const LOWEST_LETTER = 6;
const ENOUGH_MARKS = 1500;

/**
 * The direction, from 0 to π, in which most of the text runs.
 * @param {Mark[]} marks @param {Gray} ink
 */
export function textDirection(marks, ink) {
  const darkest = [...marks].sort((a, b) => b.darkness - a.darkness).slice(0, ENOUGH_MARKS);
  const words = [0, 45, 90, 135].flatMap((degrees) => findWords(darkest, ink, degrees * DEGREE));
  /** @param {Word} word */
  const allies = (word) => words.filter((other) => Math.abs(skew(other.angle - word.angle)) < 12 * DEGREE);
  const support = words.map((word) => sum(allies(word).map((ally) => ally.strength ** 2)));
  const leader = words[support.indexOf(Math.max(...support))];
  if (!leader) return 0;
  return (
    (leader.angle + median(allies(leader).map((ally) => skew(ally.angle - leader.angle))) + Math.PI) % Math.PI
  );
}

/** The angle between two lines, from -π/2 to π/2. @param {number} difference */
const skew = (difference) => difference - Math.PI * Math.round(difference / Math.PI);

/**
 * The rows of marks that run roughly at the angle and look like print, the clearest first.
 * @param {Mark[]} marks @param {Gray} ink @param {number} angle @returns {Word[]}
 */
export function findWords(marks, ink, angle) {
  const tallest = Math.max(ink.width, ink.height) / 16;
  const letters = marks.map((mark) => extentOf(mark, angle)).filter((extent) => isLetters(extent, tallest));
  return chain(letters)
    .filter(isWordShaped)
    .map((row) => row.map(({ mark }) => mark))
    .map((row) => fitBox(row, angle))
    .filter(({ length, height }) => height >= LOWEST_LETTER && length > 1.1 * height && length < 24 * height)
    .map((box) => ({ ...box, strength: printStrength(box, ink) }))
    .filter((word) => word.strength > 0)
    .sort((a, b) => b.strength - a.strength);
}

/** @param {Extent} extent @param {number} tallest */
function isLetters(extent, tallest) {
  const [width, height] = [extent.right - extent.left, heightOf(extent)];
  const solid = extent.mark.xs.length > 0.2 * width * height;
  return solid && height >= LOWEST_LETTER && height < tallest && width < 18 * height && height < 12 * width;
}

/** A word is long, and has more letters than gaps; a row of spots does not. @param {Extent[]} row */
function isWordShaped(row) {
  const length = Math.max(...row.map(({ right }) => right)) - row[0].left;
  return (
    length > 1.1 * median(row.map(heightOf)) &&
    sum(row.map(({ left, right }) => right - left)) > 0.62 * length
  );
}

/**
 * Joins marks of a like height that stand side by side, across a space or a hyphen too.
 * @param {Extent[]} letters
 */
function chain(letters) {
  letters.sort((a, b) => a.left - b.left);
  const leaders = letters.map((_, at) => at);
  /** @type {(at: number) => number} */
  const leaderOf = (at) => (leaders[at] === at ? at : (leaders[at] = leaderOf(leaders[at])));
  letters.forEach((letter, at) => {
    const height = heightOf(letter);
    for (let next = at + 1; letters[next]?.left < letter.right + height; next++) {
      const other = letters[next];
      const overlap = Math.min(letter.bottom, other.bottom) - Math.max(letter.top, other.top);
      if (overlap <= 0) continue;
      const [low, high] = [Math.min(height, heightOf(other)), Math.max(height, heightOf(other))];
      const gap = other.left - letter.right;
      const alike = gap < 0.5 * low ? 1.9 : 1.45;
      if (gap < low && high < alike * low && overlap > 0.65 * low) leaders[leaderOf(next)] = leaderOf(at);
    }
  });
  /** @type {Extent[][]} */
  const rows = letters.map(() => []);
  letters.forEach((letter, at) => rows[leaderOf(at)].push(letter));
  return rows.filter((row) => row.length);
}

/**
 * The word with the letters that its row missed, since they were faint, broken or out of line.
 * @param {Word} word @param {Mark[]} marks @param {Gray} ink @returns {Word}
 */
export function wholeWord(word, marks, ink) {
  const box = completed(word, ink);
  if (box.length < word.length + word.height / 2) return box;
  const near = marks.filter(({ xs, ys }) => {
    const { x, y } = within(box, { x: xs[xs.length >> 1], y: ys[ys.length >> 1] });
    return Math.abs(x) < box.length / 2 && Math.abs(y) < 0.7 * box.height;
  });
  const letters = near.filter((mark) => heightOf(extentOf(mark, box.angle)) < 2 * box.height);
  return letters.length ? completed({ ...word, ...fitBox(letters, box.angle) }, ink) : box;
}
