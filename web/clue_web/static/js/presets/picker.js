import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { field, select } from "../ui/controls.js";
import { complain } from "../ui/toast.js";
import { builtInPresets, choosePreset, chosenPreset, keptPresets, presetName, readPreset } from "./library.js";

/** A menu of presets that remembers the choice. Gives `{element, preset}`. */
export async function presetPicker(onChange) {
  const picker = { preset: await chosenPreset() };
  const known = [...(await builtInPresets()), ...keptPresets()];
  const about = h("p.hint", picker.preset.description);
  const menu = select(known.map((preset) => [preset.id, presetName(preset)]), picker.preset.id, pick);

  async function pick(id) {
    try {
      picker.preset = await readPreset(id);
    } catch (error) {
      menu.value = picker.preset.id;
      return complain(error);
    }
    choosePreset(id);
    about.textContent = picker.preset.description;
    onChange();
  }

  picker.element = field(t.presets.rules, menu);
  picker.element.append(about);
  return picker;
}
