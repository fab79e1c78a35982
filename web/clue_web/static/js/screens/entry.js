import { createBoard } from "../cards/board.js";
import { completions } from "../cards/completions.js";
import { loadDraft, saveDraft, separatorOf, writeCards } from "../cards/draft.js";
import { fixDraftCard } from "../cards/fix.js";
import { api, latestOnly } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { locale, t } from "../core/locale.js";
import { redirect } from "../core/router.js";
import { loadPlan, startGame } from "../game/start.js";
import { photoButton } from "../photo/button.js";
import { chosenPreset } from "../presets/library.js";
import { button, topBar } from "../ui/controls.js";
import { confirmed } from "../ui/sheet.js";
import { complain, toast } from "../ui/toast.js";

const TYPING_PAUSE = 120;
const blocks = ({ problem }) => problem && problem !== "unknown";

/** Gets the table's cards in. `purpose` is "game", which needs a full grid, or "check". */
export async function entryScreen({ signal }, purpose) {
  const forGame = purpose === "game";
  const plan = loadPlan();
  if (forGame && !plan) return redirect("new");
  const { columns, rows } = forGame ? plan.grid : (await chosenPreset()).settings.game;
  const size = columns * rows;
  const boxAttributes = { rows: 3, autocapitalize: "off", placeholder: t.entry.example, oninput: typed };
  const box = h("textarea", { ...boxAttributes, id: "cards-text" }, loadDraft().text);
  const count = h("output.count");
  const problems = h(".stack.problems");
  const board = createBoard(fix);
  const read = latestOnly((text) => api("/board", { body: { text, size } }));
  let cards = [];
  let timer;

  function typed() {
    saveDraft({ text: box.value });
    clearTimeout(timer);
    timer = setTimeout(() => refresh().catch(complain), TYPING_PAUSE);
  }

  async function refresh() {
    clearTimeout(timer);
    const answer = await read(box.value);
    if (!answer) return false;
    cards = answer.cards;
    draw();
    return true;
  }

  function draw() {
    const midWord = document.activeElement === box && /\p{L}$/u.test(box.value) && cards.length < size;
    const shown = cards.map((card, at) => (midWord && at === cards.length - 1 ? { word: card.word } : card));
    const slots = Array.from({ length: Math.max(size, cards.length) }, (_, at) => look(shown[at], at));
    board.draw(slots, columns);
    count.textContent = t.entry.count(cards.length, size);
    count.classList.toggle("full", cards.length === size);
    fill(problems, shown.map((card, at) => card.problem && problemButton(card, at)));
  }

  function look(card, at) {
    if (!card) return { word: String(at + 1), classes: ["empty"], notes: [t.entry.empty], idle: true };
    const level = card.problem && (blocks(card) ? "illegal" : "doubtful");
    const classes = [level && `lit ${level}`, at >= size && "extra"];
    return { word: card.word, classes, symbol: level, notes: [t.entry.problems[card.problem]] };
  }

  function problemButton({ word, problem, suggestion }, at) {
    const label = [h("strong", word), suggestion ? t.entry.replace(suggestion) : t.entry.problems[problem]];
    return button(label, () => (suggestion ? replace(at, 1, [suggestion]) : fix(at)), "problem");
  }

  function fix(at) {
    return fixDraftCard(cards[at], cards[at + 1], (length, words) => replace(at, length, words));
  }

  async function replace(at, length, others) {
    // The box is about to be rewritten from the cards, which must not lag behind it.
    if (!(await refresh())) return;
    const words = cards.map((card) => card.word);
    words.splice(at, length, ...others);
    // Between spaces, the halves of a split card could be read as one card again.
    return setText(writeCards(words, others.length > 1 ? ", " : separatorOf(box.value)));
  }

  function setText(text) {
    box.value = text;
    saveDraft({ text });
    return refresh();
  }

  const photo = photoButton({
    current: () => ({
      cards: cards.map(({ word }) => ({ word, covered: loadDraft().covered.includes(word) })),
      columns: null,
      language: locale,
    }),
    onBoard(seen) {
      const named = seen.cards.filter((card) => card.word);
      saveDraft({ covered: named.filter((card) => card.covered).map((card) => card.word) });
      return setText(writeCards(named.map((card) => card.word), ", "));
    },
  });

  async function clear() {
    if (!box.value || !(await confirmed(t.entry.clearAll, null, t.entry.clear))) return;
    saveDraft({ words: [], covered: [] });
    await setText("");
    box.focus();
  }

  async function finish() {
    if (!(await refresh())) return;
    const bad = cards.find(blocks);
    if (bad) return toast(`${bad.word.toUpperCase()}: ${t.entry.problems[bad.problem]}`, "alert");
    if (forGame && cards.length !== size) return toast(t.entry.need(size, cards.length), "alert");
    if (!cards.length) return toast(t.entry.none, "alert");
    const words = cards.map((card) => card.word);
    saveDraft({ words, covered: loadDraft().covered.filter((word) => words.includes(word)) });
    return forGame ? startGame(plan, words) : redirect("check");
  }

  await refresh().catch((error) => {
    draw();
    complain(error);
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  box.autofocus = !box.value;
  return h(
    ".screen.split.entry",
    topBar(t.entry.title, forGame && !plan.after ? "new" : "", count),
    h(".side.stack", h("label.hint", { for: box.id }, t.entry.how), box, completions(box), photo),
    h(".table", board.element),
    h(".side.stack", problems, h("p.hint", t.entry.tapToFix)),
    h(".dock.row", button(t.entry.clear, clear), button(forGame ? t.setup.start : t.done, finish, "primary")),
  );
}
