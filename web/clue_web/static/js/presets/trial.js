import { splitList } from "../cards/draft.js";
import { api } from "../core/api.js";
import { dropKeyboard, fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { field, form, submit, textInput } from "../ui/controls.js";
import { sheet } from "../ui/sheet.js";
import { complain } from "../ui/toast.js";
import { verdictBox } from "../ui/verdict.js";

/** Judges a clue under settings that need not be saved. It starts from an example, and gives the last try. */
export async function tryRules(settings, example) {
  const list = (words, required) => textInput({ value: words.join(", "), required });
  const clue = textInput({ value: example.clue, required: true, maxlength: 200 });
  const board = list(example.board, true);
  const [targets, previous] = [list(example.targets), list(example.previous_clues)];
  const answer = h("div", { role: "status" });
  const trial = () => ({
    clue: clue.value,
    board: splitList(board.value),
    targets: splitList(targets.value),
    previous_clues: splitList(previous.value),
    columns: example.columns,
  });

  async function judge() {
    fill(answer);
    fill(answer, verdictBox(await api("/check", { body: { ...trial(), house_rules: settings } })));
    dropKeyboard(clue);
  }

  const closed = sheet(t.editor.trial, () =>
    form(
      judge,
      answer,
      field(t.clue.label, clue),
      field(t.editor.cards, board),
      field(t.editor.targets, targets),
      previous.value && field(t.editor.previous, previous),
      submit(t.clue.check),
    ),
  );
  judge().catch(complain);
  await closed;
  return trial();
}
