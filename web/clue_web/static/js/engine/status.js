// @ts-check
import { fill, h } from "../core/dom.js";
import { locale, t } from "../core/locale.js";
import { button } from "../ui/controls.js";
import { engine, startEngine } from "./client.js";

/** @param {number} bytes */
const megabytes = (bytes) =>
  (bytes / 1e6).toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The line over every screen while the engine loads or has failed. It moves nothing beneath it. */
export function engineStrip() {
  const [words, bar] = [h("span"), /** @type {HTMLProgressElement} */ (h("progress"))];
  const loading = h("label.loading", words, bar);
  const failed = h(".notice", { role: "alert" });
  /** @type {typeof engine.failure} */
  let shown = null;

  function draw() {
    const { started, failure, progress } = engine;
    const { done, total } = progress;
    loading.hidden = Boolean(failure) || (started && !total);
    words.textContent = total ? t.engine.downloading(megabytes(done), megabytes(total)) : t.engine.starting;
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
    failed.hidden = !failure;
    if (failure && failure !== shown) {
      const retry = failure.reason === "gone" ? () => location.reload() : startEngine;
      fill(
        failed,
        h("p", t.engine.notStarted, " ", t.engine.failures[failure.reason]),
        button(t.retry, retry, "small"),
      );
    }
    shown = failure;
  }

  engine.addEventListener("change", draw);
  draw();
  return h(".engine", loading, failed);
}
