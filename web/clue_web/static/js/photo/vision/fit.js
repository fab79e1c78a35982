// @ts-check
import { DEGREE, outOf, sum } from "./boxes.js";

/** @import {Box, Point} from "./boxes.js" */
/** @import {Mark} from "./ink.js" */
/** @typedef {{mark: Mark, left: number, right: number, top: number, bottom: number}} Extent */

/** How many degrees a card may be turned from the others. */
const MOST_SKEW = 24;
const ENOUGH_PIXELS = 1200;

/** @param {Mark} mark @param {number} angle @returns {Extent} */
export function extentOf(mark, angle) {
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
export const heightOf = ({ top, bottom }) => bottom - top;

/**
 * The box of a row of capitals, without the tails of Д and Й. It is turned to where the ink piles up in
 * the fewest lines.
 * @param {Mark[]} marks @param {number} around @returns {Box}
 */
export function fitBox(marks, around) {
  const origin = { x: marks[0].xs[0], y: marks[0].ys[0] };
  const extents = marks.map((mark) => extentOf(mark, around));
  const width = Math.max(...extents.map((e) => e.right)) - Math.min(...extents.map((e) => e.left));
  const height = Math.max(...extents.map((e) => e.bottom)) - Math.min(...extents.map((e) => e.top));
  const reach = Math.ceil(width / 2 + height) + 2;
  const lines = new Float32Array(2 * reach + 2);
  const stride = Math.ceil(sum(marks.map(({ xs }) => xs.length)) / ENOUGH_PIXELS);
  /** @param {number} angle @param {number} step */
  const pile = (angle, step) => pileUp(marks, { ...origin, angle }, step, lines);
  /** @param {number} centre @param {number} step @param {number} steps */
  const sharpest = (centre, step, steps) => {
    const angles = Array.from({ length: 2 * steps + 1 }, (_, at) => centre + (at - steps) * step * DEGREE);
    const piles = angles.map((angle) => pile(angle, stride));
    return angles[piles.indexOf(Math.max(...piles))];
  };
  const angle = sharpest(sharpest(around, 6, MOST_SKEW / 6), 1.5, 2);
  pile(angle, 1);
  const least = 0.22 * Math.max(...lines);
  const [top, bottom] = [lines.findIndex((n) => n > least), lines.findLastIndex((n) => n > least)];
  const turned = marks.map((mark) => extentOf(mark, angle));
  const [left, right] = [Math.min(...turned.map((e) => e.left)), Math.max(...turned.map((e) => e.right))];
  const along = (left + right) / 2 - origin.x * Math.cos(angle) - origin.y * Math.sin(angle);
  const centre = outOf({ ...origin, angle }, along, (top + bottom) / 2 - reach);
  return { ...centre, angle, length: right - left, height: bottom - top + 1 };
}

/**
 * Counts the ink in each line parallel to an axis, which is the middle one. Gives how uneven the counts are.
 * @param {Mark[]} marks @param {Point & {angle: number}} axis
 * @param {number} step Only one pixel in so many is counted. @param {Float32Array} lines
 */
function pileUp(marks, { x, y, angle }, step, lines) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const offset = lines.length / 2 - 1.5 - y * cos + x * sin;
  lines.fill(0);
  for (const { xs, ys } of marks) {
    for (let at = 0, shift = 0; at < xs.length; at += step, shift = (shift + 159) & 255) {
      // Each pixel is shifted a little, or an angle along the pixel grid would always win.
      const down = ys[at] * cos - xs[at] * sin + offset + shift / 256;
      const line = down | 0;
      lines[line] += 1 - (down - line);
      lines[line + 1] += down - line;
    }
  }
  let total = 0;
  for (let at = 0; at < lines.length; at++) total += lines[at] * lines[at];
  return total;
}
