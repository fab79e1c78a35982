import { h } from "../core/dom.js";

const fold = (text) => text.toLowerCase().replaceAll("ё", "е");

/** The `[from, to]` of the letters that a finding points at in a word. `side` is "clue" or "card". */
export function evidenceSpan(word, { evidence = {} }, side) {
  const text = fold(word);
  if (evidence.letter && side === "card") {
    return evidence.end === "last" ? [word.length - 1, word.length] : [0, 1];
  }
  const [, before = "", root] = evidence[`${side}_cut`]?.match(/^(.*?)\[(.+?)\]/) ?? [];
  const letters = fold(root ?? evidence.letters ?? "");
  const inPlace = text.indexOf(letters, before.replaceAll("-", "").length);
  const from = inPlace < 0 ? text.indexOf(letters) : inPlace;
  return letters && from >= 0 ? [from, from + letters.length] : null;
}

export function marked(word, span) {
  return span ? [word.slice(0, span[0]), h("mark", word.slice(...span)), word.slice(span[1])] : word;
}

/** How the worst finding about a card lights it: `{level, span}`, or nothing. */
export function lightOf(findings, index, word) {
  const finding = findings.find(({ indexes }) => indexes?.includes(index));
  return finding && { level: finding.level, span: evidenceSpan(word, finding, "card") };
}
