// @ts-check
import { PhotoProblem } from "../problem.js";
import { distance, flipped, median, within } from "./boxes.js";
import { boundsWithCovers, mayBeOpen } from "./covers.js";
import { bounds, placeOf } from "./grid.js";
import { cellsOf, layOut, LONGEST_SIDE, neighboursOf } from "./layout.js";
import { isCredible } from "./readings.js";

/** @import {Reading} from "../tesseract.js" */
/** @import {Box, Point} from "./boxes.js" */
/** @import {Picture} from "./covers.js" */
/** @import {Placed} from "./grid.js" */
/** @import {wordReader} from "./readings.js" */
/** @import {Print, Survey} from "./survey.js" */
/**
 * @typedef {object} Sighting What is in one cell.
 * @property {Reading[]} readings None if no word is to be seen.
 * @property {boolean} covered It is plain that no open card is here.
 * @property {Box} frame The part of the photo to show for it.
 */

const FEWEST_CARDS = 4;
const VOTERS = 9;
/** Words that read about as well either way up are left as the photographer saw them. */
const UPSIDE_DOWN = -4;

/**
 * Reads the cards, row by row as they lie for someone who sees their words upright.
 * @param {Picture} picture @param {Survey} found @param {ReturnType<typeof wordReader>} reader
 * @param {(share: number) => void} onProgress
 * @returns {{columns: number, sightings: Sighting[]}}
 */
export function readTable(picture, found, reader, onProgress) {
  if (found.prints.length < FEWEST_CARDS) throw new PhotoProblem("no-cards");
  const upright = reader.uprightness(found.prints.slice(0, VOTERS)) < UPSIDE_DOWN ? turnedOver(found) : found;
  /** @param {Print} print */
  const readsWell = (print) => isCredible(reader.glance(print));
  if (upright.prints.slice(0, 2 * VOTERS).filter(readsWell).length < 2) throw new PhotoProblem("no-cards");
  reader.calibrate(upright.prints.slice(0, VOTERS));
  const cards = layOut(upright, readsWell);
  if (!isTable(cards, upright)) throw new PhotoProblem("no-cards");
  const area = boundsWithCovers(picture, cards);
  const legible = cards.filter(({ point }) => readsWell(point));
  if (legible.length < cards.length / 5) throw new PhotoProblem("blurred");
  const sightings = cellsOf(area).map((cell, at, cells) => {
    onProgress(at / cells.length);
    const print = cards.find((card) => distance(card.cell, cell) === 0)?.point;
    const box = print ?? expectedBox(cell, cards);
    const { pitch, slant } = shapeAt(cell, cards);
    const readings = print ? reader.study({ ...print, slant }).filter(({ text }) => text) : [];
    const credible = readings.filter(isCredible).length;
    const others = legible.filter((card) => card.point !== print);
    const open = credible > 1 || mayBeOpen(picture, others, cell, box);
    // A faint mark that reads as nothing is more likely a picture on a cover than a word.
    const worded = open && print && (credible > 0 || print.strength > upright.strength / 5);
    const length = worded ? Math.max(box.length + 1.5 * box.height, 0.45 * pitch) : 0.9 * pitch;
    const frame = { x: box.x, y: box.y, angle: box.angle, length, height: 0.4 * length };
    return { readings: worded ? readings : [], covered: !open, frame };
  });
  return { columns: area.columns, sightings };
}

/**
 * Some words of any text happen to stand in rows and columns. On a table, most do.
 * @param {Placed<Print>[]} cards @param {Survey} found
 */
function isTable(cards, { prints, strength }) {
  const { columns, rows } = bounds(cards);
  const clear = prints.filter((print) => print.strength > 0.75 * strength);
  return (
    cards.length >= Math.max(FEWEST_CARDS, (columns * rows) / 5, clear.length / 2) &&
    Math.max(columns, rows) <= LONGEST_SIDE
  );
}

/**
 * The width of a cell, and how far perspective makes its letters lean: they lean as the columns do.
 * @param {Point} cell @param {Placed<Print>[]} cards
 */
function shapeAt(cell, cards) {
  const [here, right, below] = [cell, { ...cell, x: cell.x + 1 }, { ...cell, y: cell.y + 1 }].map((one) =>
    placeOf(cards, one),
  );
  const down = within({ ...here, angle: Math.atan2(right.y - here.y, right.x - here.x) }, below);
  const slant = down.x / down.y;
  return { pitch: distance(here, right), slant: Math.abs(slant) > 0.12 ? slant : 0 };
}

/** @param {Survey} found @returns {Survey} */
function turnedOver(found) {
  const prints = found.prints.map((print) => ({
    ...flipped(print),
    twin: print.twin && flipped(print.twin),
  }));
  return { ...found, prints, angle: found.angle + Math.PI };
}

/** Where a cell's word would be. @param {Point} cell @param {Placed<Print>[]} cards @returns {Box} */
function expectedBox(cell, cards) {
  const near = neighboursOf(cell, cards);
  /** @param {"angle" | "length" | "height"} name */
  const usual = (name) => median(near.map(({ point }) => point[name]));
  return { ...placeOf(cards, cell), angle: usual("angle"), length: usual("length"), height: usual("height") };
}
