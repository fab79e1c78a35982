// @ts-check
// Unsaved changes to a preset. Each tab has its own; the latest are also kept for a tab that is killed.
import { load, save } from "../core/store.js";
import { merged } from "./merge.js";

/** @typedef {{name: string, settings: import("../core/types.js").Settings}} Edited */

/** @param {string} id @param {Edited} stored The preset as it is saved. */
export function presetDraft(id, stored) {
  const name = `preset-draft:${id}`;
  const original = JSON.stringify(stored);
  let mine = ownTab(() => sessionStorage.getItem(name)) ?? JSON.stringify(load(name));
  const kept = JSON.parse(mine);
  /** @type {Edited} */
  const draft = kept ? merged(JSON.parse(kept.original), kept.draft, stored) : structuredClone(stored);

  /** @param {{original: string, draft: Edited} | null} unsaved */
  function write(unsaved) {
    if (unsaved || JSON.stringify(load(name)) === mine) save(name, unsaved);
    mine = JSON.stringify(unsaved);
    ownTab(() => sessionStorage.setItem(name, mine));
  }

  return {
    draft,
    /** Keeps the draft, and says whether it differs from the preset. */
    keep() {
      const dirty = JSON.stringify(draft) !== original;
      write(dirty ? { original, draft } : null);
      return dirty;
    },
    drop: () => write(null),
  };
}

/** @template T @param {() => T} use A browser may refuse this storage. */
function ownTab(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
