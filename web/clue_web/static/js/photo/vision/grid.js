// @ts-check
import { distance, sum, within } from "./boxes.js";
import { project } from "./perspective.js";

/** @import {Point} from "./boxes.js" */
/**
 * @template {Point} P
 * @typedef {{point: P, cell: Point}} Placed The cell's `x` is its column, and `y` its row.
 */

/** How far from the middle of its cell a card may lie, in cells. */
const SLACK = 0.4;
const LONGEST_JUMP = 3;
const JUMP_COST = 0.1;
const HOLE_COST = 0.12;
const ODDNESS_COST = 6;
/** The width of a cell over its height, seen from above. */
const CARD_SHAPE = 1.45;
const MOST_SEEDS = 16;

/**
 * Finds the rows and columns among points, and leaves out those that are in none. The grid is grown from
 * neighbour to neighbour, so it follows perspective and crooked rows, and keeps the places of missing cards.
 * @template {Point} P @param {P[]} points @param {number} angle The direction of the rows.
 * @returns {Placed<P>[]}
 */
export function growGrid(points, angle) {
  /** @type {{placed: Placed<P>[], worth: number}} */
  let best = { placed: [], worth: -Infinity };
  const seeds = points.filter((_, at) => at % Math.ceil(points.length / MOST_SEEDS) === 0);
  for (const seed of seeds) {
    for (const frame of framesAt(seed, points, angle)) {
      const { placed, error } = grow(seed, frame, points);
      const { columns, rows } = bounds(placed);
      const holes = columns * rows - placed.length;
      if (placed.length === points.length && !holes && !oddness(placed)) return placed;
      const worth = placed.length - error - HOLE_COST * holes - ODDNESS_COST * oddness(placed);
      if (worth > best.worth) best = { placed, worth };
    }
  }
  return best.placed;
}

/** How unlike a card a cell is, beyond what perspective explains. @param {Placed<Point>[]} placed */
function oddness(placed) {
  const { x, y } = placed[0].cell;
  const [here, right, below] = [
    { x, y },
    { x: x + 1, y },
    { x, y: y + 1 },
  ].map((cell) => placeOf(placed, cell));
  return Math.max(Math.abs(Math.log(distance(here, right) / distance(here, below) / CARD_SHAPE)) - 0.45, 0);
}

/** @param {{cell: Point}[]} placed */
export function bounds(placed) {
  const [xs, ys] = [placed.map(({ cell }) => cell.x), placed.map(({ cell }) => cell.y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

/**
 * Where a cell is in the photo, judging by the cards near it.
 * @param {Placed<Point>[]} placed @param {Point} cell
 */
export function placeOf(placed, cell) {
  return project(
    placed.map((card) => [card.cell, card.point, nearness(distance(card.cell, cell))]),
    cell,
  );
}

/** @param {number} cells */
const nearness = (cells) => 1 / (1 + cells * cells);

/**
 * The seed's nearest neighbours in its row and in its column. If one is much farther than the other, it may
 * also be several cells away.
 * @param {Point} seed @param {Point[]} points @param {number} angle @returns {Placed<Point>[][]}
 */
function framesAt(seed, points, angle) {
  const others = points
    .filter((point) => point !== seed)
    .map((point) => ({ point, ...within({ ...seed, angle }, point) }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const beside = others.find(({ x, y }) => Math.abs(y) < 0.3 * Math.abs(x));
  const below = others.find(({ x, y }) => Math.abs(x) < 0.9 * Math.abs(y));
  if (!beside || !below) return [];
  const shape = Math.abs(beside.x / below.y) / CARD_SHAPE;
  const [across, down] = [shape, 1 / shape].map((cells) => Math.max(Math.round(cells), 1));
  return (
    across * down > 1
      ? [
          [1, 1],
          [across, down],
        ]
      : [[1, 1]]
  ).map(([x, y]) => [
    { point: beside.point, cell: { x: x * Math.sign(beside.x), y: 0 } },
    { point: below.point, cell: { x: 0, y: y * Math.sign(below.y) } },
  ]);
}

/** @template {Point} P @param {P} seed @param {Placed<Point>[]} frame @param {P[]} points */
function grow(seed, frame, points) {
  const placed = [{ point: seed, cell: { x: 0, y: 0 } }, .../** @type {Placed<P>[]} */ (frame)];
  const pitch = sum(frame.map(({ point, cell }) => distance(point, seed) / Math.hypot(cell.x, cell.y))) / 2;
  const free = new Set(points.filter((point) => placed.every((card) => card.point !== point)));
  let error = 0;
  for (;;) {
    let best;
    for (const point of free) {
      if (placed.every((card) => distance(card.point, point) > (LONGEST_JUMP + 1) * pitch)) continue;
      const exact = project(
        placed.map((card) => [card.point, card.cell, nearness(distance(card.point, point) / pitch)]),
        point,
      );
      const cell = { x: Math.round(exact.x) + 0, y: Math.round(exact.y) + 0 };
      const jump = Math.min(...placed.map((card) => distance(card.cell, cell)));
      const miss = distance(exact, cell);
      const cost = miss + JUMP_COST * jump;
      const fits = jump > 0 && jump <= LONGEST_JUMP && miss < SLACK;
      if (fits && !(best && best.cost <= cost)) best = { point, cell, miss, cost };
    }
    if (!best) return { placed, error };
    placed.push({ point: best.point, cell: best.cell });
    free.delete(best.point);
    error += best.miss;
  }
}
