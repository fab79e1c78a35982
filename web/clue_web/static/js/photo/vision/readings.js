// @ts-check
import { flipped, sum } from "./boxes.js";
import { stripOf } from "./strip.js";

/** @import {Reading} from "../tesseract.js" */
/** @import {Box} from "./boxes.js" */
/** @import {Gray} from "./raster.js" */
/** @import {Treatment} from "./strip.js" */
/** @import {Print} from "./survey.js" */

/** The recogniser errs differently under each, so where they agree it is right. @type {Treatment[]} */
const TREATMENTS = [
  { letter: 22, stretch: 0.85, sharpen: 1.5 },
  { letter: 27, stretch: 1, sharpen: 0.7 },
  { letter: 18, stretch: 0.9, sharpen: 2.5 },
  { letter: 25, stretch: 0.7, sharpen: 2.5 },
  { letter: 20, stretch: 1.2, sharpen: 1.5 },
  { letter: 23, stretch: 0.85, sharpen: 0, slant: 0.15 },
  { letter: 24, stretch: 0.9, sharpen: 4, slant: -0.15 },
];
const CLEAR = 85;

/**
 * What the recogniser takes for capitals that look the same.
 * @type {Record<string, Record<string, string>>}
 */
const LOOKALIKES = {
  en: { 0: "O", 1: "I", "|": "I", "!": "I", 5: "S", 8: "B", $: "S", "€": "E", "¥": "Y" },
  ru: { 0: "О", 3: "З", 4: "Ч", 6: "Б", 8: "В", 9: "Э" },
};

/**
 * The recogniser's text as a card's word: capitals, with only spaces, hyphens and apostrophes between.
 * @param {string} text @param {string} language
 */
export function tidy(text, language) {
  if (/^\d{2,}$/.test(text)) return text;
  return [...(/\p{Ll}.*\p{Ll}/u.test(text) ? text : text.replaceAll("l", "I"))]
    .map((letter) => LOOKALIKES[language]?.[letter] ?? letter)
    .join("")
    .toUpperCase()
    .replace(/\s*[-–—]+\s*/g, "-")
    .replace(/[‘’]/g, "'")
    .replace(/[^\p{L} '-]/gu, "")
    .replace(/^\P{L}+|\P{L}+$/gu, "")
    .replace(/ +/g, " ");
}

/** Clutter reads as one or two letters, or with no confidence. @param {Reading} reading */
export const isCredible = ({ text, confidence }) =>
  confidence >= (text.length > 2 ? 60 : 85) && text.length > 1;

/**
 * Reads the words of one photo.
 * @param {Gray} image @param {(line: Gray) => Reading} recognise @param {string} language
 */
export function wordReader(image, recognise, language) {
  /** @type {Map<string, Reading>} */
  const known = new Map();

  /** @param {Box} box */
  function glance(box, treatment = TREATMENTS[0]) {
    const key = [box.x, box.y, box.angle, TREATMENTS.indexOf(treatment)].join();
    let reading = known.get(key);
    if (!reading) {
      const { text, confidence } = recognise(stripOf(image, box, treatment));
      known.set(key, (reading = { text: tidy(text, language), confidence }));
    }
    return reading;
  }

  /** Above 0 if the words read better as they are than upside down. @param {Box[]} boxes */
  function uprightness(boxes) {
    return sum(boxes.map((box) => glance(box).confidence - glance(flipped(box)).confidence)) / boxes.length;
  }

  /** Reads a card until it is clear, or in every way. The card may lie upside down. @param {Print} print */
  function study(print) {
    const first = TREATMENTS.slice(0, 2).map((treatment) => glance(print, treatment));
    if (first.every(({ text, confidence }) => confidence >= CLEAR && text === first[0].text)) return first;
    const best = Math.max(...first.map(({ confidence }) => confidence));
    const reversed = glance(flipped(print));
    const turned = isCredible(reversed) && reversed.confidence > Math.max(best + 10, CLEAR - 5);
    const readings = TREATMENTS.map((treatment) => glance(turned ? flipped(print) : print, treatment));
    const twin = print.twin && (turned ? print.twin : flipped(print.twin));
    if (twin) readings.push(...TREATMENTS.slice(0, 2).map((treatment) => glance(twin, treatment)));
    return turned ? [...readings, ...first] : readings;
  }

  return { glance, uprightness, study };
}
