import { h } from "../core/dom.js";
import { marked } from "../ui/evidence.js";

const SOFT_HYPHEN = "\u00ad";
const SHORTEST_BROKEN = 7;
const VOWEL = "[аеёиоуыэюяaeiouy]";
const CONSONANT = "[бвгджзклмнпрстфхцчшщb-df-hj-np-tv-xz]";
const ONSET = `(?:ст|[бвгкптф]р|[cstp]h|[bcdfgpt]r|[bcfp]l|${CONSONANT})`;
const SYLLABLE = new RegExp(`${VOWEL}[^аеёиоуыэюяaeiouy]*?(?=${ONSET}${VOWEL})`, "gi");
const NARROWEST = 0.7;
const SMALLEST_PX = 8;
const fitter = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));
let ruler;

/** A card's word. The style sheet sizes it from `--ems`, and `fit` narrows one that is still too wide. */
export function lettering(word, span) {
  const breaks = [...word.matchAll(/\p{L}+/gu)].flatMap((part) => breakIn(part[0], part.index));
  const text = word.split("").map((letter, at) => (breaks.includes(at) ? SOFT_HYPHEN : "") + letter);
  const moved = span?.map((end) => end + breaks.filter((at) => at < end).length);
  const ems = Math.max(...word.toUpperCase().split(/[\s-]/).map(width), width(word.toUpperCase()) / 2.6);
  const element = h("span.word", { "--ems": ems.toFixed(2) }, h("span", marked(text.join(""), moved)));
  fitter.observe(element);
  return element;
}

/**
 * Large text makes a word wider than its card. It is broken only if narrowing would make it unreadable.
 * @param {HTMLElement} element
 */
function fit(element) {
  const letters = element.firstChild;
  letters.removeAttribute("style");
  letters.className = "";
  const [room, wide] = [element.clientWidth, letters.offsetWidth];
  if (!room || wide <= room) return;
  const down = Math.min(1, room / wide / NARROWEST);
  if (down < 1 && down * parseFloat(getComputedStyle(letters).fontSize) < SMALLEST_PX) letters.className = "broken";
  else Object.assign(letters.style, { scale: `${room / wide} ${down}`, marginInline: `${(room - wide) / 2}px` });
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
