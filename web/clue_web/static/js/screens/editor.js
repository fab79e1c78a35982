import { api, apiOnce } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { go, redirect, redraw } from "../core/router.js";
import { load, save } from "../core/store.js";
import { examplesOf, optionField, ruleCard, wordsField } from "../presets/fields.js";
import { choosePreset, editToken, forgetPreset, keepPreset, presetName, readPreset } from "../presets/library.js";
import { BANNED_RULE, savePreset } from "../presets/saving.js";
import { tryRules } from "../presets/trial.js";
import { button, field, submit, textInput, topBar } from "../ui/controls.js";
import { shareBox } from "../ui/share.js";
import { confirmed, sheet } from "../ui/sheet.js";
import { guarded, toast } from "../ui/toast.js";

/** The house-rules editor. Its fields come from the rule catalogue. */
export async function editorScreen(_visit, id) {
  const [preset, catalog] = await Promise.all([openPreset(id), apiOnce("/rules")]);
  const draftName = `preset-draft:${id}`;
  const original = JSON.stringify({ name: preset.built_in ? "" : preset.name, settings: preset.settings });
  // Unsaved changes survive a reload, unless the preset itself has changed meanwhile.
  const kept = load(draftName);
  const draft = kept?.original === original ? kept.draft : JSON.parse(original);
  const { settings } = draft;
  const [dock, actions] = [h(".dock.row"), h(".row.wrap")];
  let [example] = examplesOf(catalog.rules[0]);
  let dirty;

  async function trial(start = example) {
    example = await tryRules(settings, start);
  }

  function changed() {
    const before = dirty;
    dirty = JSON.stringify(draft) !== original;
    save(draftName, dirty ? { original, draft } : null);
    if (dirty === before) return;
    const main = dirty ? submit(t.save) : button(t.editor.use, use, "primary");
    fill(dock, button(t.editor.trial, () => trial()), main);
    fill(actions, dirty ? button(t.editor.discard, discard, "small") : savedActions(preset));
  }

  function use() {
    choosePreset(id);
    go("new");
  }

  function discard() {
    save(draftName, null);
    return redraw();
  }

  async function store() {
    if (!dirty) return;
    const saved = await savePreset(preset, { settings, name: draft.name.trim() || t.presets.unnamed });
    choosePreset(saved.id);
    save(draftName, null);
    toast(t.editor.saved);
    return saved.id === id ? redraw() : redirect(`preset/${saved.id}`);
  }

  function ban(words) {
    const first = !settings.banned_words.length && words.length;
    settings.banned_words = words;
    if (first && settings.rules[BANNED_RULE].level === "off") {
      editor.querySelector(`[data-rule=${BANNED_RULE}] [value=illegal]`).click();
    }
  }

  const allow = (words) => (settings.allowed_words = words);
  const name = textInput({ value: draft.name, maxlength: 80, placeholder: t.presets.unnamed });
  name.oninput = () => (draft.name = name.value);
  const editor = h(
    "form.screen.editor",
    { onsubmit: guarded(store), oninput: changed, onchange: changed },
    topBar(presetName(preset), "presets"),
    h(
      ".page.stack",
      field(t.editor.name, name, !editToken(id) && t.editor.copyHint),
      actions,
      h("h2", t.editor.clues),
      h("p.hint", t.editor.levelsHint),
      h(".columns", catalog.rules.map((rule) => ruleCard(rule, settings.rules[rule.id], trial))),
      h("h2", t.editor.words),
      h(
        ".panel.stack",
        wordsField(t.editor.allowed, t.editor.allowedHint, settings.allowed_words, allow),
        wordsField(t.editor.banned, t.editor.bannedHint, settings.banned_words, ban),
      ),
      h("h2", t.editor.game),
      h(".panel.columns", catalog.game.map((option) => optionField(option, settings.game))),
    ),
    dock,
  );
  changed();
  return editor;
}

/** Opening a shared link adds the preset to this phone's list; a deleted one leaves it. */
async function openPreset(id) {
  try {
    const preset = await readPreset(id);
    if (!preset.built_in) keepPreset(preset);
    return preset;
  } catch (error) {
    if (error.status === 404) forgetPreset(id);
    throw error;
  }
}

function savedActions({ id, built_in: builtIn }) {
  const token = editToken(id);

  async function share() {
    const box = await shareBox(`preset/${id}`);
    return sheet(t.editor.share, () => box);
  }

  async function remove() {
    if (!(await confirmed(t.editor.remove, token ? t.editor.removeOwn : null, t.editor.remove))) return;
    if (token) await api(`/presets/${id}`, { method: "DELETE", token });
    forgetPreset(id);
    redirect("presets");
  }

  return [
    button(t.editor.share, share, "small"),
    h("a.button.small", { href: `/api/v1/presets/${id}/toml`, download: "" }, t.editor.export),
    !builtIn && button(t.editor.remove, remove, "small"),
  ];
}
