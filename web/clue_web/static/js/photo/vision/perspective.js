// @ts-check

/** @import {Point} from "./boxes.js" */

/** Holds the map to an affine one until the pairs show otherwise. */
const STIFFNESS = 0.02;
const UNKNOWNS = 8;

/**
 * Carries a point over by the perspective map that best fits the weighted pairs.
 * @param {[Point, Point, number][]} pairs From, to and weight; three or more, not all in a line.
 * @param {Point} point @returns {Point}
 */
export function project(pairs, point) {
  const heaviest = pairs.reduce((best, pair) => (pair[2] > best[2] ? pair : best));
  const origin = heaviest[1];
  const [fromUnit, toUnit] = [spread(pairs, 0, point), spread(pairs, 1, origin)];
  const equations = Array.from({ length: UNKNOWNS }, () => new Float64Array(UNKNOWNS + 1));
  for (const [from, to, weight] of pairs) {
    const [x, y] = [(from.x - point.x) / fromUnit, (from.y - point.y) / fromUnit];
    const [u, v] = [(to.x - origin.x) / toUnit, (to.y - origin.y) / toUnit];
    include(equations, [1, x, y, 0, 0, 0, -u * x, -u * y, u], weight / heaviest[2]);
    include(equations, [0, 0, 0, 1, x, y, -v * x, -v * y, v], weight / heaviest[2]);
  }
  equations[6][6] += STIFFNESS;
  equations[7][7] += STIFFNESS;
  const solution = solve(equations);
  return { x: origin.x + toUnit * solution[0], y: origin.y + toUnit * solution[3] };
}

/** @param {[Point, Point, number][]} pairs @param {0 | 1} side @param {Point} centre */
function spread(pairs, side, centre) {
  let total = 0;
  for (const pair of pairs) total += (pair[side].x - centre.x) ** 2 + (pair[side].y - centre.y) ** 2;
  return Math.sqrt(total / pairs.length);
}

/**
 * Adds an equation to a least-squares system.
 * @param {Float64Array[]} equations @param {number[]} terms @param {number} weight
 */
function include(equations, terms, weight) {
  for (let row = 0; row < UNKNOWNS; row++) {
    if (!terms[row]) continue;
    for (let at = 0; at <= UNKNOWNS; at++) equations[row][at] += weight * terms[row] * terms[at];
  }
}

/** Gauss-Jordan elimination; a least-squares system needs no pivoting. @param {Float64Array[]} equations */
function solve(equations) {
  equations.forEach((pivot, column) => {
    for (const row of equations) {
      if (row === pivot) continue;
      const factor = row[column] / pivot[column];
      for (let at = column; at <= UNKNOWNS; at++) row[at] -= factor * pivot[at];
    }
  });
  return equations.map((row, at) => row[UNKNOWNS] / row[at]);
}
