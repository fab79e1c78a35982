// @ts-check
import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { choosePreset, presetOrRulebook } from "./library.js";
import { editable, savePreset } from "./saving.js";

/** @import {Precedent, Preset, Verdict} from "../core/types.js" */

/** @param {Precedent} precedent */
export const pairText = ({ clue, card, legal }) => t.precedents.pair(clue, card.toUpperCase(), legal);

/**
 * Adds pairs to the table's preset, or to a copy if it is not the table's own, and chooses it.
 * @param {Preset} preset @param {Precedent[]} added @returns {Promise<Preset>}
 */
export async function keepPrecedents(preset, added) {
  const pair = (/** @type {Precedent} */ { clue, card }) => `${clue}/${card}`.toLowerCase();
  const others = preset.settings.precedents.filter((old) => !added.map(pair).includes(pair(old)));
  const settings = { ...preset.settings, precedents: [...others, ...added] };
  const saved = await savePreset(preset, { ...editable(preset), settings });
  choosePreset(saved);
  const isCopy = saved.id !== preset.id && !preset.built_in;
  toast(isCopy ? t.precedents.keptInCopy(saved.name) : t.precedents.kept(saved.name));
  return saved;
}

/**
 * For each card that the clue clashes with, one tap to keep what the table decides about the two.
 * @param {Verdict} verdict @param {string} presetId @param {() => unknown} onKept
 */
export function precedentButtons({ clue: { word: clue }, findings }, presetId, onKept) {
  const paired = findings.filter(({ cards, rule }) => cards?.length === 1 && rule !== "board-word");
  const cards = new Set(paired.map((finding) => finding.cards?.[0] ?? ""));
  return [...cards].map((card) => {
    const doubtful = paired.every((finding) => finding.cards?.[0] !== card || finding.level === "doubtful");
    const option = (/** @type {boolean} */ legal) => {
      const keep = async () => {
        await keepPrecedents(await presetOrRulebook(presetId), [{ clue: clue ?? "", card, legal }]);
        await onKept();
      };
      return button(legal ? t.precedents.allow : t.precedents.forbid, keep, "small");
    };
    const question = t.precedents.ask(clue, card.toUpperCase());
    return h(
      ".precedent",
      { role: "group", "aria-label": question },
      h("p.hint", question),
      option(true),
      doubtful && option(false),
    );
  });
}
