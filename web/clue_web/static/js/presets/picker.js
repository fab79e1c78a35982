import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { field, select } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import {
  builtInPresets,
  choosePreset,
  chosenPreset,
  keptPresets,
  presetName,
  readPreset,
} from "./library.js";

/** A menu of presets that remembers the choice. Gives `{element, preset, reload}`. */
export async function presetPicker(onChange) {
  const picker = { element: h(".picker"), reload };

  async function draw() {
    picker.preset = await chosenPreset();
    const own = (kept) => [kept.id, kept.token ? presetName(kept) : t.presets.shared(presetName(kept))];
    const options = [
      ...(await builtInPresets()).map(({ id, name }) => [id, name]),
      ...keptPresets().map(own),
    ];
    const focused = picker.element.contains(document.activeElement);
    const menu = select(options, picker.preset.id, (id) => pick(id).catch(complain));
    fill(picker.element, field(t.presets.rules, menu, picker.preset.description));
    if (focused) menu.focus();
  }

  async function reload() {
    await draw();
    onChange();
  }

  async function pick(id) {
    try {
      choosePreset(await readPreset(id));
    } finally {
      await reload();
    }
  }

  await draw();
  return picker;
}
