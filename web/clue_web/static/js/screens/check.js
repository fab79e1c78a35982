import { createBoard } from "../cards/board.js";
import { loadDraft, saveDraft } from "../cards/draft.js";
import { api, latestOnly } from "../core/api.js";
import { dropKeyboard, fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { go, redirect } from "../core/router.js";
import { presetPicker } from "../presets/picker.js";
import { button, form, shrinking, submit, textInput, topBar } from "../ui/controls.js";
import { lightOf } from "../ui/evidence.js";
import { complain } from "../ui/toast.js";
import { verdictBox } from "../ui/verdict.js";

/** Judges clues against the table's cards, with no game. */
export async function checkScreen() {
  const { words } = loadDraft();
  if (!words.length) return redirect("cards/check");
  const covered = new Set(loadDraft().covered);
  const picker = await presetPicker(() => judge().catch(complain));
  const board = createBoard(toggle);
  const answer = h(".answer", { role: "status" });
  const input = textInput({
    "aria-label": t.clue.label,
    placeholder: t.check.example,
    maxlength: 200,
    required: true,
    enterkeyhint: "go",
    oninput: () => judge(""),
  });
  let clue = "";

  const ask = latestOnly(() => {
    const cards = words.map((word) => ({ word, covered: covered.has(word) }));
    return clue ? api("/check", { body: { clue, board: cards, preset: picker.preset.id } }) : null;
  });

  async function judge(text = clue) {
    clue = text;
    draw(null);
    const verdict = await ask();
    if (verdict) draw(verdict);
  }

  function toggle(index) {
    if (!covered.delete(words[index])) covered.add(words[index]);
    saveDraft({ covered: [...covered] });
    judge().catch(complain);
  }

  function draw(verdict) {
    const cards = words.map((word, index) => ({
      word,
      pressed: covered.has(word),
      classes: [covered.has(word) && "face-down"],
      light: verdict && lightOf(verdict.findings, index, word),
    }));
    board.draw(cards, Math.min(picker.preset.settings.game.columns, Math.max(words.length, 3)));
    fill(answer, verdict ? verdictBox(verdict) : h("p.hint", t.check.how));
  }

  async function send() {
    await judge(input.value);
    dropKeyboard(input);
    answer.scrollIntoView({ block: "nearest" });
  }

  draw(null);
  const edit = button(shrinking("edit", t.check.cards), () => go("cards/check"), "quiet.outlined");
  const asking = form(send, h(".row.inline", input, submit(shrinking("search", t.clue.check))));
  return h(
    ".screen.split.check",
    topBar(t.check.title, "", edit),
    h(".table", board.element),
    h(".side.stack", asking, answer, picker.element),
  );
}
