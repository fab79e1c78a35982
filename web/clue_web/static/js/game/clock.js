import { fill, h } from "../core/dom.js";
import { t } from "../core/locale.js";
import { icon } from "../ui/icons.js";

const TICK = 250;

/** The hourglass, counted down on this phone from what the server last said was left. */
export function gameClock(connection, signal) {
  const digits = h("span", { role: "timer" });
  const alarm = h("span", { role: "alert" });
  const element = h("p.clock", { hidden: true }, icon("hourglass"), digits, alarm);

  function tick() {
    const { deadline = null } = connection;
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    const out = deadline !== null && left === 0;
    element.hidden = deadline === null;
    fill(digits, left > 0 && `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
    if (out === element.classList.contains("out")) return;
    element.classList.toggle("out", out);
    fill(alarm, out && t.game.timeUp);
  }

  const timer = setInterval(tick, TICK);
  signal.addEventListener("abort", () => clearInterval(timer));
  return element;
}
