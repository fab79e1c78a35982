// @ts-check
import { soften, wipe } from "./raster.js";

/** @import {Gray} from "./raster.js" */
/**
 * @typedef {{xs: Int16Array, ys: Int16Array, darkness: number}} Mark The pixels of a letter, of letters run
 *   together, or of
 *   clutter.
 */

const FAINTEST = 7;
const SMALLEST_MARK = 10;

/**
 * How much darker than the paper around it each pixel is, as a share of the paper's brightness, so that a
 * shadow changes nothing. Whatever is wider than `stroke` counts as paper.
 * @param {Gray} image @param {number} stroke @returns {Gray}
 */
export function inkOf(image, stroke) {
  const soft = soften(image);
  const { data } = wipe(soft, Math.ceil(stroke / 2));
  // The constant keeps the noise of a black table from looking like ink.
  for (let at = 0; at < data.length; at++) data[at] = (255 * (data[at] - soft.data[at])) / (data[at] + 24);
  return { ...image, data };
}

/**
 * The connected patches of ink. A pixel is ink if it has a share of the darkness of the darkest one near it,
 * so that a word under glare comes out like any other.
 * @param {Gray} ink @param {Gray} peaks The darkest ink near each pixel.
 * @param {number} share @returns {Mark[]}
 */
export function findMarks(ink, peaks, share) {
  const { width, height, data } = ink;
  const open = new Uint8Array(data.length);
  for (let at = 0; at < open.length; at++)
    open[at] = +(data[at] >= FAINTEST && data[at] > share * peaks.data[at]);
  open.fill(0, 0, width).fill(0, (height - 1) * width);
  for (let y = 0; y < height; y++) open[y * width] = open[(y + 1) * width - 1] = 0;

  const steps = [-1, 1, -width, width];
  const queue = new Int32Array(open.length);
  const marks = [];
  for (let start = 0; start < open.length; start++) {
    if (!open[start]) continue;
    let count = 0;
    open[(queue[count++] = start)] = 0;
    for (let done = 0; done < count; done++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[done] + steps[side];
        if (open[next]) open[(queue[count++] = next)] = 0;
      }
    }
    if (count < SMALLEST_MARK) continue;
    const mark = { xs: new Int16Array(count), ys: new Int16Array(count), darkness: 0 };
    for (let at = 0; at < count; at++) {
      mark.xs[at] = queue[at] % width;
      mark.darkness += data[queue[at]] / count;
      mark.ys[at] = queue[at] / width;
    }
    marks.push(mark);
  }
  return marks;
}
