import { apiOnce } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { evidenceSpan, marked } from "./evidence.js";
import { icon } from "./icons.js";

export const numberText = (number) => (number === "unlimited" ? "∞" : number);

/** A clue that was only said aloud has no word. */
export function clueText({ word, number }) {
  if (word === null) return t.game.aloud(numberText(number));
  return number === null ? word : `${word}, ${numberText(number)}`;
}

/** Shows an answer of the check routes. `title` replaces the verdict's own name. */
export function verdictBox({ verdict, clue, findings, skipped_rules: skipped = [] }, title) {
  const word = clue.word ?? "";
  const span = findings.map((finding) => evidenceSpan(word, finding, "clue")).find(Boolean);
  const said = h("p.said", marked(clueText(clue), span));
  return h(
    `.verdict.${verdict}`,
    h(".stamp", icon(verdict), h("strong", title ?? t.verdict[verdict]), said),
    findings.length > 0 && h("ul", findings.map(findingLine)),
    skipped.length > 0 && h("p.hint", t.verdict.skipped, " ", ruleTitles(skipped), "."),
  );
}

function findingLine({ rule, message }) {
  return h("li", message ? markRoots(message) : t.verdict.secret(ruleTitles([rule])));
}

/** A message cuts words as «под-[вод]-н-ый», with the shared root in brackets. */
export function markRoots(message) {
  return message.split(/\[(\p{L}+)\]/u).map((part, at) => (at % 2 ? h("mark", part) : part));
}

/** The rules' ids stand in until their titles arrive. */
function ruleTitles(ids) {
  const names = h("span", ids.join(", "));
  const name = ({ rules }) => {
    names.textContent = ids.map((id) => rules.find((rule) => rule.id === id)?.title ?? id).join(", ");
  };
  apiOnce("/rules").then(name, () => {});
  return names;
}
