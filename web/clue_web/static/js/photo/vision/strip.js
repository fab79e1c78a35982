// @ts-check
import { DEGREE } from "./boxes.js";
import { dilate, sample, soften, wipe } from "./raster.js";

/** @import {Box} from "./boxes.js" */
/** @import {Gray} from "./raster.js" */
/**
 * @typedef {object} Treatment
 * @property {number} letter The height of the letters, in pixels.
 * @property {number} stretch How many times wider they are made.
 * @property {number} sharpen
 * @property {number} [slant] Their lean, which is taken out.
 * @property {number} [shake] The direction, in degrees, of a shaking hand; only that way is sharpened.
 */

const HEIGHT = 48;

/**
 * Part of an image, turned level and scaled about the centre of a box.
 * @param {Gray} image @param {Box} box
 * @param {{width: number, height: number, across: number, down: number, slant?: number}} frame
 *   The result's size, and how far one of its pixels reaches in the image.
 * @returns {Gray}
 */
export function cut(image, box, { width, height, across, down, slant = 0 }) {
  const [cos, sin] = [Math.cos(box.angle), Math.sin(box.angle)];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const v = (y - (height - 1) / 2) * down;
      const u = (x - (width - 1) / 2) * across + v * slant;
      data[y * width + x] = sample(image, box.x + u * cos - v * sin, box.y + u * sin + v * cos) + 0.5;
    }
  }
  return { width, height, data };
}

/**
 * A word as the recogniser likes it: level, alone, and dark on white. It stays grey, since a threshold
 * would lose what is left of blurred letters. With wider margins, the recogniser sees full stops in them.
 * @param {Gray} image @param {Box} box @param {Treatment} treatment @returns {Gray}
 */
export function stripOf(image, box, { letter, stretch, sharpen, slant, shake }) {
  const down = box.height / letter;
  const width = Math.round((box.length / down) * stretch + 0.6 * letter);
  const strip = cut(image, box, { width, height: HEIGHT, across: down / stretch, down, slant });
  const paper = wipe(strip, Math.round(0.6 * letter)).data;
  let soft = shake === undefined ? strip : smear(soften(strip), shake, 0.2 * letter);
  for (let pass = 0; sharpen && shake === undefined && pass < letter / 2.5; pass++) soft = soften(soft);
  const ink = strip.data.map((value, at) => {
    // There is more room above the letters than below, for the marks of Й and Ё.
    const level = (Math.floor(at / width) - HEIGHT / 2) / letter;
    if (level < -0.85 || level > 0.72) return 0;
    return Math.min(Math.max(paper[at] - value - sharpen * (value - soft.data[at]), 0), 255);
  });
  const darkest = dilate({ ...strip, data: ink }, letter).data;
  const floor = darkest.reduce((most, value) => Math.max(most, value)) / 3.5 + 1;
  return { ...strip, data: ink.map((value, at) => 255 - (230 * value) / Math.max(darkest[at], floor)) };
}

/**
 * The mean of the image shifted both ways.
 * @param {Gray} image @param {number} degrees @param {number} reach @returns {Gray}
 */
function smear(image, degrees, reach) {
  const [dx, dy] = [reach * Math.cos(degrees * DEGREE), reach * Math.sin(degrees * DEGREE)];
  const data = image.data.map((_, at) => {
    const [x, y] = [at % image.width, Math.floor(at / image.width)];
    return (sample(image, x + dx, y + dy) + sample(image, x - dx, y - dy)) / 2;
  });
  return { ...image, data };
}
