import { api } from "../core/api.js";
import { editToken, keepPreset, readPreset } from "./library.js";

export const BANNED_RULE = "banned-word";

/** Changes this phone's own preset, or saves a copy of any other. Only what differs from its parent goes. */
export async function savePreset(original, { name, settings }) {
  const parent = await readPreset(original.built_in ? original.id : original.preset.extends);
  const changes = difference(settings, parent.settings);
  // Left unsaid, a list of banned words would switch its rule on.
  if (changes.banned_words) changes.rules = { ...changes.rules, [BANNED_RULE]: settings.rules[BANNED_RULE] };
  const body = { ...changes, name, description: original.built_in ? "" : original.description };
  body.extends = parent.id;
  const token = editToken(original.id);
  const saved = await (token
    ? api(`/presets/${original.id}`, { method: "PUT", body, token })
    : api("/presets", { body }));
  keepPreset(saved);
  return saved;
}

export async function importPreset(file) {
  const saved = await api("/presets", { file, headers: { "Content-Type": "application/toml" } });
  keepPreset(saved);
  return saved;
}

function difference(changed, base) {
  const entries = Object.entries(changed)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(base[name]))
    .map(([name, value]) => [name, value.constructor === Object ? difference(value, base[name]) : value]);
  return Object.fromEntries(entries);
}
