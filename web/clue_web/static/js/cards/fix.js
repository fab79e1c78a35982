import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { button } from "../ui/controls.js";
import { askText } from "../ui/sheet.js";

export const CARD_LENGTH = 60;

export function askCardWord(word, accept, extras) {
  const question = { title: t.cards.fix, label: t.cards.word, yes: t.save };
  return askText({ ...question, value: word, maxlength: CARD_LENGTH }, accept, extras);
}

/** Corrects, splits, joins, removes or inserts a card. `replace(count, words)` applies the change. */
export function fixDraftCard({ word, problem, suggestion }, next, replace) {
  const parts = word.split(" ");
  const joined = next && `${word} ${next.word}`;
  return askCardWord(
    word,
    (typed) => replace(1, [typed]),
    (close) => {
      const offer = (label, count, words) =>
        button(label, () => {
          close();
          return replace(count, words);
        });
      return [
        problem && h("p.hint", t.entry.problems[problem]),
        suggestion && offer(t.entry.replace(suggestion), 1, [suggestion]),
        parts.length > 1 && offer(t.entry.split, 1, parts),
        joined && offer(t.entry.join(joined), 2, [joined]),
        button(t.entry.insert, () => {
          close();
          const question = { title: t.entry.insert, label: t.cards.word, yes: t.save };
          return askText({ ...question, maxlength: CARD_LENGTH }, (typed) => replace(0, [typed]));
        }),
        offer(t.entry.remove, 1, []),
      ];
    },
  );
}
