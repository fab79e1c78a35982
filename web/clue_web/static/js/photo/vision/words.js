// @ts-check
import { median, outOf, sum } from "./boxes.js";
import { sample } from "./raster.js";

/** @import {Box} from "./boxes.js" */
/** @import {Mark} from "./ink.js" */
/** @import {Gray} from "./raster.js" */
/** @typedef {Box & {strength: number}} Word Something shaped like a word. It may be upside down. */
/** @typedef {{mark: Mark, left: number, right: number, top: number, bottom: number}} Extent */

const DEGREE = Math.PI / 180;
const LOWEST_LETTER = 6;
const MOST_SKEW = 24;

/**
 * The direction, from 0 to π, in which most of the text runs.
 * @param {Mark[]} marks @param {Gray} ink
 */
export function textDirection(marks, ink) {
  const words = [0, 45, 90, 135].flatMap((degrees) => findWords(marks, ink, degrees * DEGREE));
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
  const letters = marks.map((mark) => extentOf(mark, angle)).filter(isLetters);
  return chain(letters)
    .filter(isLongEnough)
    .map((row) =>
      fitBox(
        row.map(({ mark }) => mark),
        angle,
      ),
    )
    .filter(({ length, height }) => height >= LOWEST_LETTER && length > 1.1 * height && length < 24 * height)
    .map((box) => ({ ...box, strength: printStrength(box, ink) }))
    .filter((word) => word.strength > 0)
    .sort((a, b) => b.strength - a.strength);
}

/** @param {Mark} mark @param {number} angle @returns {Extent} */
function extentOf(mark, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let at = 0; at < mark.xs.length; at++) {
    const along = mark.xs[at] * cos + mark.ys[at] * sin;
    const down = mark.ys[at] * cos - mark.xs[at] * sin;
    if (along < left) left = along;
    if (along > right) right = along;
    if (down < top) top = down;
    if (down > bottom) bottom = down;
  }
  return { mark, left: left - 0.5, right: right + 0.5, top: top - 0.5, bottom: bottom + 0.5 };
}

/** @param {Extent} extent */
const heightOf = ({ top, bottom }) => bottom - top;

/** @param {Extent} extent */
function isLetters(extent) {
  const [width, height] = [extent.right - extent.left, heightOf(extent)];
  const solid = extent.mark.xs.length > 0.2 * width * height;
  return solid && height >= LOWEST_LETTER && width < 18 * height && height < 12 * width;
}

/** @param {Extent[]} row */
function isLongEnough(row) {
  return Math.max(...row.map(({ right }) => right)) - row[0].left > 1.1 * median(row.map(heightOf));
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
      const close = gap < 0.5 * low ? high < 1.9 * low : gap < low && high < 1.45 * low;
      if (close && overlap > 0.65 * low) leaders[leaderOf(next)] = leaderOf(at);
    }
  });
  /** @type {Extent[][]} */
  const rows = letters.map(() => []);
  letters.forEach((letter, at) => rows[leaderOf(at)].push(letter));
  return rows.filter((row) => row.length);
}

/**
 * The box of a row of capitals, without the tails of Д and Й. It is turned to where the ink piles up in
 * the fewest lines.
 * @param {Mark[]} marks @param {number} around @returns {Box}
 */
function fitBox(marks, around) {
  const origin = { x: marks[0].xs[0], y: marks[0].ys[0] };
  const extents = marks.map((mark) => extentOf(mark, around));
  const reach = Math.ceil(sum(extents.map((e) => e.right - e.left + 2 * heightOf(e)))) + 2;
  const lines = new Float32Array(2 * reach + 2);
  /** @param {number} angle */
  const pile = (angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    lines.fill(0);
    for (const { xs, ys } of marks) {
      for (let at = 0; at < xs.length; at++) {
        const down = (ys[at] - origin.y) * cos - (xs[at] - origin.x) * sin + reach;
        const line = down | 0;
        lines[line] += 1 - (down - line);
        lines[line + 1] += down - line;
      }
    }
    // Smoothed, or an angle along the pixel grid would always win.
    let total = 0;
    for (let at = 1; at < lines.length; at++) total += (lines[at] + lines[at - 1]) ** 2;
    return total;
  };
  /** @param {number} centre @param {number} step @param {number} steps */
  const sharpest = (centre, step, steps) => {
    const angles = Array.from({ length: 2 * steps + 1 }, (_, at) => centre + (at - steps) * step * DEGREE);
    const piles = angles.map(pile);
    return angles[piles.indexOf(Math.max(...piles))];
  };
  const angle = sharpest(sharpest(around, 6, MOST_SKEW / 6), 1.5, 2);
  pile(angle);
  const least = 0.22 * Math.max(...lines);
  const [top, bottom] = [lines.findIndex((n) => n > least), lines.findLastIndex((n) => n > least)];
  const turned = marks.map((mark) => extentOf(mark, angle));
  const [left, right] = [Math.min(...turned.map((e) => e.left)), Math.max(...turned.map((e) => e.right))];
  const along = (left + right) / 2 - origin.x * Math.cos(angle) - origin.y * Math.sin(angle);
  const centre = outOf({ ...origin, angle }, along, (top + bottom) / 2 - reach);
  return { ...centre, angle, length: right - left, height: bottom - top + 1 };
}

/**
 * How clearly the box holds print: ink that comes and goes along it, with clean paper above and below.
 * Wood grain and the edges of cards are too even, and cloth is not clean. For those it is 0.
 * @param {Box} box @param {Gray} ink
 */
function printStrength(box, ink) {
  const [cos, sin] = [Math.cos(box.angle), Math.sin(box.angle)];
  const steps = Math.ceil(box.length);
  /** @param {number} level From -0.5 at the letters' top to 0.5 at their foot. */
  const walk = (level) => {
    const { x, y } = outOf(box, -steps / 2, level * box.height);
    let [total, change, last] = [0, 0, sample(ink, x, y)];
    for (let step = 1; step <= steps; step++) {
      const value = sample(ink, x + step * cos, y + step * sin);
      total += value;
      change += Math.abs(value - last);
      last = value;
    }
    return { mean: total / steps, change: change / steps };
  };
  const inside = [-0.25, 0, 0.25].map(walk);
  const mean = sum(inside.map((line) => line.mean)) / 3;
  const busyness = ((sum(inside.map((line) => line.change)) / 3) * box.height) / mean;
  const margin = Math.max(walk(-0.8).mean, walk(0.8).mean);
  if (busyness < 0.6 || margin > 0.6 * mean) return 0;
  return (mean - margin) * Math.min(busyness / 3, 1) * Math.min(box.length / box.height / 2.5, 1);
}

/**
 * The box, lengthened over any faint or broken letters at its ends: without them PANTS would be ANTS.
 * @template {Box} B @param {B} box @param {Gray} ink @returns {B}
 */
export function completed(box, ink) {
  /** @param {number} along @param {number[]} levels */
  const inkAt = (along, levels) => {
    const points = levels.map((level) => outOf(box, along, level * box.height));
    return points.map(({ x, y }) => sample(ink, x, y));
  };
  /** @param {number} along */
  const letterAt = (along) => sum(inkAt(along, [-0.4, -0.2, 0, 0.2, 0.4])) / 5;
  const [start, end] = [-1, 1].map((side) => {
    let last = box.length / 2;
    const inner = Array.from({ length: Math.ceil(1.5 * box.height) }, (_, back) =>
      letterAt(side * (last - back)),
    );
    const least = 0.35 * Math.max(...inner);
    for (let along = last; along < last + 0.75 * box.height && along < 12 * box.height; along++) {
      // What goes on above or below the letters is the edge of the label.
      if (Math.max(...inkAt(side * along, [-0.9, 0.9])) > least) break;
      const run = [0, 0.1, 0.2].map((back) => letterAt(side * (along - back * box.height)));
      if (Math.min(...run) > least) last = along;
    }
    return side * last;
  });
  return { ...box, ...outOf(box, (start + end) / 2, 0), length: end - start };
}
