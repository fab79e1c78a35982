// @ts-check
import { quantile } from "./boxes.js";
import { dilate, sample, soften, wipe } from "./raster.js";

/** @import {Box} from "./boxes.js" */
/** @import {Gray} from "./raster.js" */
/** @typedef {{letter: number, stretch: number, sharpen: number, slant?: number}} Treatment */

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
export function stripOf(image, box, { letter, stretch, sharpen, slant }) {
  const down = box.height / letter;
  const width = Math.round((box.length / down) * stretch + 0.6 * letter);
  const strip = cut(image, box, { width, height: HEIGHT, across: down / stretch, down, slant });
  const paper = wipe(strip, Math.round(0.6 * letter)).data;
  let soft = strip;
  for (let pass = 0; sharpen && pass < letter / 2.5; pass++) soft = soften(soft);
  const ink = strip.data.map((value, at) => {
    if (Math.abs(Math.floor(at / width) - HEIGHT / 2) > 0.72 * letter) return 0;
    return Math.min(Math.max(paper[at] - value - sharpen * (value - soft.data[at]), 0), 255);
  });
  const darkest = dilate({ ...strip, data: ink }, letter).data;
  const floor = quantile(ink, 0.99) / 3 + 1;
  return { ...strip, data: ink.map((value, at) => 255 - (230 * value) / Math.max(darkest[at], floor)) };
}
