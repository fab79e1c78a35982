import { h } from "../core/dom.js";
import { marked } from "../ui/evidence.js";

const SOFT_HYPHEN = "\u00ad";
const SHORTEST_BROKEN = 7;
const VOWEL = "[аеёиоуыэюяaeiouy]";
const CONSONANT = "[бвгджзклмнпрстфхцчшщb-df-hj-np-tv-xz]";
const ONSET = `(?:ст|[бвгкптф]р|[cstp]h|[bcdfgpt]r|[bcfp]l|${CONSONANT})`;
const SYLLABLE = new RegExp(`${VOWEL}[^аеёиоуыэюяaeiouy]*?(?=${ONSET}${VOWEL})`, "gi");
let ruler;

/** A card's word. The style sheet sizes it from `--ems`, and breaks it only if it would get too small. */
export function lettering(word, span) {
  const breaks = [...word.matchAll(/\p{L}+/gu)].flatMap((part) => breakIn(part[0], part.index));
  const text = word.split("").map((letter, at) => (breaks.includes(at) ? SOFT_HYPHEN : "") + letter);
  const moved = span?.map((end) => end + breaks.filter((at) => at < end).length);
  const ems = Math.max(...word.toUpperCase().split(/[\s-]/).map(width), width(word.toUpperCase()) / 2.6);
  return h("span.word", { "--ems": ems.toFixed(2) }, marked(text.join(""), moved));
}

/** The start of the syllable nearest to the middle of a long word, as a list of one or none. */
function breakIn(part, offset) {
  if (part.length < SHORTEST_BROKEN) return [];
  const off = (at) => Math.abs(at - part.length / 2 - 0.1);
  const starts = [...part.matchAll(SYLLABLE)].map((match) => match.index + match[0].length);
  const inner = starts.filter((at) => at > 1 && at < part.length - 1);
  return inner.sort((a, b) => off(a) - off(b)).slice(0, 1).map((at) => at + offset);
}

function width(text) {
  if (!ruler) {
    ruler = document.createElement("canvas").getContext("2d");
    ruler.font = `700 100px ${getComputedStyle(document.documentElement).getPropertyValue("--narrow")}`;
  }
  return ruler.measureText(text).width / 100;
}
