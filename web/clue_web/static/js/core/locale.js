import en from "../text/en.js";
import ru from "../text/ru.js";
import { load, save } from "./store.js";

const TEXTS = { ru, en };
const wanted = [load("locale"), ...navigator.languages.map((tag) => tag.slice(0, 2))];

export let locale = wanted.find((code) => code in TEXTS) ?? "en";
export let t = TEXTS[locale];

export function applyLocale() {
  document.documentElement.lang = locale;
  entitle();
}

/** @returns {import("./types.js").Terms} Whose words the page uses outside a game: the chosen preset's. */
export const chosenTerms = () => load("terms") ?? (load("preset") === "codenames" ? "spies" : "sea");

/** @param {import("./types.js").Terms} [terms] */
export function entitle(terms = chosenTerms()) {
  document.title = `${t[terms].title}: ${t.home.role.toLowerCase()}`;
}

export function switchLocale() {
  locale = locale === "ru" ? "en" : "ru";
  t = TEXTS[locale];
  save("locale", locale);
  applyLocale();
}
