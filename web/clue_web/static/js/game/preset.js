// @ts-check
import { api } from "../core/api.js";
import { presetOrRulebook } from "../presets/library.js";
import { tokensOf } from "./seats.js";

/**
 * The preset in which to change a game's rules. If the table has none of its own, or it was deleted,
 * the copy starts from the rules that the game is played by, rulings aside.
 * @param {string} presetId @param {string} gameId @param {string} role
 * @returns {Promise<import("../core/types.js").Preset>}
 */
export async function presetOfGame(presetId, gameId, role) {
  const preset = await presetOrRulebook(presetId);
  if (!preset.built_in) return preset;
  const played = await api(`/games/${gameId}/rules`, { token: tokensOf(gameId)[role] });
  return { ...preset, settings: { ...played, precedents: preset.settings.precedents } };
}
