import { api, apiOnce } from "../core/api.js";
import { t } from "../core/locale.js";
import { load, save } from "../core/store.js";

const DEFAULT = "rulebook";

/** The presets made or opened on this phone: `{id, name}`, with the edit `token` for its own. */
export const keptPresets = () => load("presets", []);
export const editToken = (id) => keptPresets().find((kept) => kept.id === id)?.token;
export const builtInPresets = async () => (await apiOnce("/presets")).presets;
export const presetName = ({ name }) => name || t.presets.unnamed;
export const choosePreset = (id) => save("preset", id);

export function keepPreset({ id, name, edit_token: token = editToken(id) }) {
  save("presets", [{ id, name, token }, ...keptPresets().filter((kept) => kept.id !== id)]);
}

export function forgetPreset(id) {
  save("presets", keptPresets().filter((kept) => kept.id !== id));
}

export async function readPreset(id) {
  return (await builtInPresets()).find((preset) => preset.id === id) ?? api(`/presets/${id}`);
}

/** The preset last chosen, or the rulebook if that one has been deleted. */
export async function chosenPreset() {
  try {
    return await readPreset(load("preset", DEFAULT));
  } catch (error) {
    if (error.status !== 404) throw error;
    choosePreset(DEFAULT);
    return readPreset(DEFAULT);
  }
}
