// @ts-check
import { flipped, median, sum } from "./boxes.js";
import { stripOf } from "./strip.js";

/** @import {Reading} from "../tesseract.js" */
/** @import {Box} from "./boxes.js" */
/** @import {Gray} from "./raster.js" */
/** @import {Treatment} from "./strip.js" */
/** @import {Print} from "./survey.js" */

/** The recogniser errs differently under each, so where they agree it is right. @type {Treatment[]} */
const TREATMENTS = [
  { letter: 22, stretch: 0.9, sharpen: 1.5 },
  { letter: 26, stretch: 1.1, sharpen: 0.7 },
  { letter: 18, stretch: 1, sharpen: 2.5 },
  { letter: 25, stretch: 0.8, sharpen: 2.5 },
  { letter: 20, stretch: 1.25, sharpen: 1.5 },
  { letter: 23, stretch: 0.95, sharpen: 0, slant: 0.1 },
  { letter: 24, stretch: 1, sharpen: 4, slant: -0.1 },
];
/** @type {Treatment[]} */
const UNSHAKINGS = [0, 45, 90, 135].map((shake) => ({ letter: 23, stretch: 1, sharpen: 1.2, shake }));
const CLEAR = 85;
/** The width of an ordinary capital over its height. */
const LETTER_WIDTH = 0.9;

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

/** Clutter reads as one or two letters, as a row of O, or with no confidence. @param {Reading} reading */
export const isCredible = ({ text, confidence }) =>
  confidence >= (text.length > 2 ? 60 : 85) && new Set(text).size > 1 && !/[OО]{3}/.test(text);

/**
 * Reads the words of one photo.
 * @param {Gray} image @param {(line: Gray) => Reading} recognise @param {string} language
 */
export function wordReader(image, recognise, language) {
  /** @type {Map<string, Reading>} */
  const known = new Map();
  let widen = 1;

  /** @param {Box & {slant?: number}} box */
  function glance(box, treatment = TREATMENTS[0]) {
    const slant = (treatment.slant ?? 0) + (box.slant ?? 0);
    const key = [box.x, box.y, box.angle, slant, widen, ...Object.values(treatment)].join();
    let reading = known.get(key);
    if (!reading) {
      const { text, confidence } = recognise(
        stripOf(image, box, { ...treatment, slant, stretch: treatment.stretch * widen }),
      );
      known.set(key, (reading = { text: tidy(text, language), confidence }));
    }
    return reading;
  }

  /** Above 0 if the words read better as they are than upside down. @param {Box[]} boxes */
  function uprightness(boxes) {
    return sum(boxes.map((box) => glance(box).confidence - glance(flipped(box)).confidence)) / boxes.length;
  }

  /**
   * Reads a card until it is clear, or in every way. The card may lie upside down.
   * @param {Print & {slant: number}} print
   */
  function study(print) {
    const first = TREATMENTS.slice(0, 2).map((treatment) => glance(print, treatment));
    const agree = first.every(({ text, confidence }) => confidence >= CLEAR && text === first[0].text);
    // A short word that is misread is too often another word.
    if (agree && first[0].text.length > 3) return first;
    if (agree) return TREATMENTS.slice(0, 5).map((treatment) => glance(print, treatment));
    const best = Math.max(...first.map(({ confidence }) => confidence));
    const reversed = glance(flipped(print));
    const twin = print.twin && { ...print.twin, slant: print.slant };
    const hints = [reversed, ...(twin && best < CLEAR ? [glance(twin)] : [])];
    const turned = hints.some(
      (hint) => isCredible(hint) && hint.text.length > 2 && hint.confidence > Math.max(best + 10, CLEAR - 5),
    );
    const readings = TREATMENTS.map((treatment) => glance(turned ? flipped(print) : print, treatment));
    if (twin)
      readings.push(...TREATMENTS.slice(0, 2).map((one) => glance(turned ? twin : flipped(twin), one)));
    if (!turned && readings.filter(({ confidence }) => confidence >= CLEAR).length < TREATMENTS.length / 2) {
      const unshaken = UNSHAKINGS.map((treatment) => glance(print, treatment));
      const [steadiest] = unshaken.sort((a, b) => b.confidence - a.confidence);
      readings.push(...unshaken.slice(0, 2), steadiest);
    }
    // SNOW upside down is MONS, so both ways up keep a say.
    return [...readings, ...(turned ? first : [reversed].filter(({ confidence }) => confidence >= CLEAR))];
  }

  /** From now on, makes up for a narrow typeface or a slanting view. @param {Box[]} boxes Clear words. */
  function calibrate(boxes) {
    const widths = boxes.map((box) => box.length / box.height / (glance(box).text.length || 1));
    const wanted = Math.min(Math.max(LETTER_WIDTH / median(widths), 0.7), 1.7);
    if (Math.abs(wanted - 1) > 0.1) widen = wanted;
  }

  return { glance, uprightness, calibrate, study };
}
