// @ts-check

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {Point & {length: number, height: number, angle: number}} Box A centre, and a length along the
 *   angle.
 */

export const DEGREE = Math.PI / 180;

/**
 * A point as seen from the box: `x` along its text, `y` down its letters.
 * @param {Point & {angle: number}} box @param {Point} point
 */
export function within(box, point) {
  const [cos, sin, x, y] = [Math.cos(box.angle), Math.sin(box.angle), point.x - box.x, point.y - box.y];
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

/**
 * The reverse of `within`.
 * @param {Point & {angle: number}} box @param {number} along @param {number} down
 */
export function outOf(box, along, down) {
  const [cos, sin] = [Math.cos(box.angle), Math.sin(box.angle)];
  return { x: box.x + along * cos - down * sin, y: box.y + along * sin + down * cos };
}

/** @template {Box} B @param {B} box @returns {B} */
export const flipped = (box) => ({ ...box, angle: box.angle + Math.PI });

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Whether two words are close enough, one over the other, to be on one card.
 * @param {Box} word @param {Box} other
 */
export function shareCard(word, other) {
  const { x, y } = within(word, other);
  return (
    Math.abs(y) < 4 * word.height && Math.abs(x) < Math.max(word.length, other.length) / 2 + 2 * word.height
  );
}

/** @param {ArrayLike<number>} values @param {number} share */
export function quantile(values, share) {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}

/** @param {ArrayLike<number>} values */
export const median = (values) => quantile(values, 0.5);

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);
