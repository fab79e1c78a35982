import { h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { go } from "../core/router.js";
import { builtInPresets, keptPresets, presetName } from "../presets/library.js";
import { importPreset } from "../presets/saving.js";
import { button, linkTile, topBar } from "../ui/controls.js";
import { guarded } from "../ui/toast.js";

export async function presetsScreen() {
  const tile = (preset) => linkTile(`preset/${preset.id}`, "rules", presetName(preset), preset.description);
  const kept = keptPresets();
  const chooser = h("input", { type: "file", hidden: true, onchange: guarded(upload) });

  async function upload() {
    try {
      if (chooser.files.length) go(`preset/${(await importPreset(chooser.files[0])).id}`);
    } finally {
      chooser.value = "";
    }
  }

  return h(
    ".screen",
    topBar(t.presets.title),
    h(
      ".page.stack",
      kept.length > 0 && [h("h2", t.presets.yours), kept.map(tile)],
      h("h2", t.presets.builtIn),
      h("p.hint", t.presets.how),
      (await builtInPresets()).map(tile),
      button(t.presets.import, () => chooser.click()),
      chooser,
    ),
  );
}
