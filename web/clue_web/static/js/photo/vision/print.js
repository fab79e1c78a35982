// @ts-check
import { outOf, sum } from "./boxes.js";
import { sample } from "./raster.js";

/** @import {Box} from "./boxes.js" */
/** @import {Gray} from "./raster.js" */

/**
 * How clearly the box holds print: many strokes along it, with clean paper above and below. Wood grain and
 * the edges of cards are too even, a spot on the cloth has too few strokes, and a picture is not clean.
 * @param {Box} box @param {Gray} ink
 */
export function printStrength(box, ink) {
  const inside = [-0.25, 0, 0.25].map((level) => walk(box, ink, level));
  const mean = sum(inside.map((line) => line.mean)) / 3;
  const busyness = ((sum(inside.map((line) => line.change)) / 3) * box.height) / mean;
  const margin = Math.max(walk(box, ink, -0.8).mean, walk(box, ink, 0.8).mean);
  if (!(busyness > 0.6) || margin > 0.6 * mean) return 0;
  const strokes = sum(inside.map((line) => line.strokes)) / 3;
  const lettered = Math.min(Math.max((strokes - 1.5) / 2.5, 0.1), 1);
  return (mean - margin) * lettered * Math.min(busyness / 2.5, 1) * Math.min(box.length / box.height / 2, 1);
}

/**
 * The ink along a line through a box.
 * @param {Box} box @param {Gray} ink
 * @param {number} level From -0.5 at the letters' top to 0.5 at their foot.
 */
function walk(box, ink, level) {
  const [cos, sin, steps] = [Math.cos(box.angle), Math.sin(box.angle), Math.ceil(box.length)];
  const { x, y } = outOf(box, -steps / 2, level * box.height);
  let [total, change, strokes, last] = [0, 0, 0, sample(ink, x, y)];
  let [rising, extreme] = [false, 0];
  for (let step = 1; step <= steps; step++) {
    const value = sample(ink, x + step * cos, y + step * sin);
    total += value;
    change += Math.abs(value - last);
    last = value;
    if (rising === value > extreme) extreme = value;
    else if (Math.abs(value - extreme) > 3 + 0.12 * Math.max(value, extreme)) {
      [rising, extreme] = [!rising, value];
      strokes += +rising;
    }
  }
  return { mean: total / steps, change: change / steps, strokes };
}

/**
 * The box, lengthened over any ink at its ends: without it, PANTS in glare would be ANTS.
 * @template {Box} B @param {B} box @param {Gray} ink @returns {B}
 */
export function completed(box, ink) {
  /** @param {number} along @param {number[]} levels */
  const inkAt = (along, levels) =>
    levels.map((level) => outOf(box, along, level * box.height)).map(({ x, y }) => sample(ink, x, y));
  /** @param {number} along */
  const letterAt = (along) =>
    sum(
      inkAt(along, [-0.4, -0.2, 0, 0.2, 0.4])
        .sort((a, b) => b - a)
        .slice(0, 2),
    ) / 2;
  const [start, end] = [-1, 1].map((side) => {
    let last = box.length / 2;
    const inner = Array.from({ length: Math.ceil(1.5 * box.height) }, (_, at) =>
      letterAt(side * (last - at)),
    );
    const least = 0.4 * Math.max(...inner);
    for (let along = last; along < last + 1.4 * box.height && along < 15 * box.height; along++) {
      // What goes on above and below the letters is the edge of the label.
      if (Math.min(...inkAt(side * along, [-0.85, 0.85])) > 0.5 * least) break;
      const run = [0, 0.1, 0.2].map((back) => letterAt(side * (along - back * box.height)));
      if (Math.min(...run) > least) last = along;
    }
    return side * last;
  });
  return { ...box, ...outOf(box, (start + end) / 2, 0), length: end - start };
}
