// @ts-check
import { api, exchange } from "../core/api.js";
import { h } from "../core/dom.js";
import { saveFile } from "../core/files.js";
import { t } from "../core/locale.js";
import { redirect } from "../core/router.js";
import { onPhone } from "../core/transport.js";
import { chooseLanguage } from "../engine/app.js";
import { chosenLanguage } from "../engine/client.js";
import { adoptHeld, askToPersist } from "../engine/held.js";
import { offlineLine } from "../engine/offline.js";
import { button, field, fileButton, select, topBar } from "../ui/controls.js";
import { languageOptions } from "../ui/languages.js";
import { toast } from "../ui/toast.js";

/**
 * What the app keeps on this phone, and its backup.
 * @param {{signal: AbortSignal}} visit
 */
export async function deviceScreen({ signal }) {
  if (!onPhone) return redirect("");
  const safety = h("p.hint");
  askToPersist().then((granted) => (safety.textContent = granted ? t.device.safe : t.device.unsafe));

  async function backUp() {
    const { text } = await exchange("/device/backup");
    saveFile(`clue-referee-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
  }

  /** @param {File} file */
  async function restore(file) {
    await api("/device/backup", { file });
    const { games, presets } = await adoptHeld();
    toast(t.device.restored(games.length, presets.length));
  }

  return h(
    ".screen",
    topBar(t.device.title),
    h(
      ".page.stack",
      h("h2", t.device.offline),
      field(
        t.setup.language,
        select(await languageOptions(), chosenLanguage(), chooseLanguage),
        t.device.language,
      ),
      offlineLine(signal),
      h("p.hint", t.device.photos),
      h("p.hint", t.device.install),
      h("h2", t.device.backup),
      h("p", t.device.onlyHere),
      safety,
      button(t.device.save, backUp, "primary"),
      fileButton(t.device.restore, restore),
      h("h2", t.setup.phones),
      h("p", t.setup.needsServer),
      h("a.hint", { href: "NOTICES.txt" }, t.device.notices),
    ),
  );
}
