// @ts-check
import { distance, sum, within } from "./boxes.js";

/** @import {Point} from "./boxes.js" */
/**
 * @template {Point} P
 * @typedef {{point: P, cell: Point}} Placed The cell's `x` is its column, and `y` its row.
 */

/** How far from the middle of its cell a card may lie, in cells. */
const SLACK = 0.4;
const LONGEST_JUMP = 3;
const JUMP_COST = 0.1;
const HOLE_COST = 0.15;

/**
 * Finds the rows and columns among points, and leaves out those that are in none. The grid is grown from
 * neighbour to neighbour, so it follows perspective and crooked rows, and keeps the places of missing cards.
 * @template {Point} P @param {P[]} points @param {number} angle The direction of the rows.
 * @returns {Placed<P>[]}
 */
export function growGrid(points, angle) {
  const tries = points.flatMap((seed) => {
    const frame = frameAt(seed, points, angle);
    return frame ? [grow(seed, frame, points)] : [];
  });
  const worth = tries.map(({ placed, error }) => {
    const { columns, rows } = bounds(placed);
    return placed.length - error - HOLE_COST * (columns * rows - placed.length);
  });
  return tries[worth.indexOf(Math.max(...worth))]?.placed ?? [];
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
const nearness = (cells) => 1 / (1 + cells * cells) ** 1.5;

/**
 * The seed's nearest neighbours in its row and in its column.
 * @param {Point} seed @param {Point[]} points @param {number} angle @returns {Placed<Point>[] | null}
 */
function frameAt(seed, points, angle) {
  const others = points
    .filter((point) => point !== seed)
    .map((point) => ({ point, ...within({ ...seed, angle }, point) }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const beside = others.find(({ x, y }) => Math.abs(y) < 0.3 * Math.abs(x));
  const below = others.find(({ x, y }) => Math.abs(x) < 0.9 * Math.abs(y));
  if (!beside || !below) return null;
  return [
    { point: beside.point, cell: { x: Math.sign(beside.x), y: 0 } },
    { point: below.point, cell: { x: 0, y: Math.sign(below.y) } },
  ];
}

/** @template {Point} P @param {P} seed @param {Placed<Point>[]} frame @param {P[]} points */
function grow(seed, frame, points) {
  const placed = [{ point: seed, cell: { x: 0, y: 0 } }, .../** @type {Placed<P>[]} */ (frame)];
  const pitch = sum(frame.map(({ point }) => distance(point, seed))) / 2;
  const free = new Set(points.filter((point) => placed.every((card) => card.point !== point)));
  let error = 0;
  for (;;) {
    let best;
    for (const point of free) {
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

/**
 * Carries a point over by the affine map that best fits the weighted pairs.
 * @param {[Point, Point, number][]} pairs From, to and weight. @param {Point} point
 */
function project(pairs, point) {
  let [total, fx, fy, tx, ty] = [0, 0, 0, 0, 0];
  for (const [from, to, weight] of pairs) {
    total += weight;
    fx += weight * from.x;
    fy += weight * from.y;
    tx += weight * to.x;
    ty += weight * to.y;
  }
  [fx, fy, tx, ty] = [fx / total, fy / total, tx / total, ty / total];
  let [xx, xy, yy] = [0, 0, 0];
  for (const [from, , weight] of pairs) {
    xx += weight * (from.x - fx) ** 2;
    xy += weight * (from.x - fx) * (from.y - fy);
    yy += weight * (from.y - fy) ** 2;
  }
  const determinant = xx * yy - xy * xy;
  const a = (yy * (point.x - fx) - xy * (point.y - fy)) / determinant;
  const b = (xx * (point.y - fy) - xy * (point.x - fx)) / determinant;
  const result = { x: tx, y: ty };
  for (const [from, to, weight] of pairs) {
    const pull = weight * (a * (from.x - fx) + b * (from.y - fy));
    result.x += pull * to.x;
    result.y += pull * to.y;
  }
  return result;
}
