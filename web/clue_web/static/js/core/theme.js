import { load, save } from "./store.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const system = () => (dark.matches ? "dark" : "light");
const current = () => load("theme") ?? system();

export function applyTheme() {
  document.documentElement.dataset.theme = current();
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme() {
  const next = current() === "dark" ? "light" : "dark";
  save("theme", next === system() ? null : next);
  applyTheme();
}

dark.addEventListener("change", applyTheme);
