import en from "../text/en.js";
import ru from "../text/ru.js";
import { load, save } from "./store.js";

const TEXTS = { ru, en };
const wanted = [load("locale"), ...navigator.languages.map((tag) => tag.slice(0, 2))];

export let locale = wanted.find((code) => code in TEXTS) ?? "en";
export let t = TEXTS[locale];

export function applyLocale() {
  document.documentElement.lang = locale;
  document.title = `${t.home.title}: ${t.home.role.toLowerCase()}`;
}

export function switchLocale() {
  locale = locale === "ru" ? "en" : "ru";
  t = TEXTS[locale];
  save("locale", locale);
  applyLocale();
}
