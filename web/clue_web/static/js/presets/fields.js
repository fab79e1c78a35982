import { splitList } from "../cards/draft.js";
import { h } from "../core/dom.js";
import { locale, t } from "../core/locale.js";
import { AS_TYPED, button, choice, field, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";

/** The control for an option of the rule catalogue. It writes into `values`. */
export function optionField({ name, label, type, choices, minimum, maximum }, values) {
  if (type === "choice") {
    const options = choices.map((option) => [option.value, option.label]);
    return field(label, select(options, values[name], (value) => (values[name] = value)));
  }
  const input = h("input");
  if (type === "boolean") {
    Object.assign(input, { type: "checkbox", checked: values[name] });
    input.onchange = () => (values[name] = input.checked);
  } else {
    Object.assign(input, { type: "number", min: minimum, max: maximum, required: true, value: values[name] });
    input.oninput = () => input.validity.valid && (values[name] = input.valueAsNumber);
  }
  return h("label.setting", h("span", label), input);
}

export function wordsField(label, hint, words, onChange) {
  const oninput = () => onChange(splitList(box.value));
  const box = h("textarea", { rows: 2, ...AS_TYPED, oninput }, words.join(", "));
  return field(label, box, hint);
}

/** A rule in plain words, with examples to try, its level and its options. */
export function ruleCard(rule, values, onTry) {
  return h(
    "section.panel.stack.rule",
    { "aria-label": rule.title, "data-rule": rule.id },
    h("h3", rule.title),
    h("p", rule.summary),
    rule.needs_targets && h("p.hint", t.editor.needsTargets),
    h(".examples", examplesOf(rule).map((example) => exampleButton(example, onTry))),
    choice(t.editor.level, t.editor.levels, values.level, (level) => (values.level = level)),
    rule.options.map((option) => optionField(option, values)),
  );
}

/** One clue that the rule stops and one that it lets by, in the page's language where there are such. */
export function examplesOf({ examples }) {
  const plain = examples.filter((example) => !Object.keys(example.options).length);
  const local = plain.filter((example) => example.language === locale);
  const offered = local.length ? local : plain;
  const find = (legal) => offered.find(({ outcome }) => (outcome === "legal") === legal);
  return [find(false), find(true)].filter(Boolean);
}

function exampleButton(example, onTry) {
  const { clue, outcome, board, targets, previous_clues: previous, banned_words: banned } = example;
  const setting = [
    (targets.length ? targets : board).join(", "),
    previous.length && `${t.editor.previous}: ${previous.join(", ")}`,
    banned.length && `${t.editor.banned}: ${banned.join(", ")}`,
  ];
  const about = h("small", setting.filter(Boolean).join(" · "));
  const words = h("span", h("span.spoken", `${t.verdict[outcome]}: `), h("strong", clue), about);
  return button([icon(outcome), words], () => onTry(example), `example.${outcome}`);
}
