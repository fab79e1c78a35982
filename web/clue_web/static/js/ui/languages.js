// @ts-check
import { apiOnce } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { locale, t } from "../core/locale.js";
import { select } from "./controls.js";

/** @param {string} code @param {string} [own] Its name in itself, for a browser that knows no other. */
export function languageName(code, own = code) {
  if (code === "und") return t.language.unknown;
  const name = new Intl.DisplayNames(locale, { type: "language", fallback: "none" }).of(code) ?? own;
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * The referee's languages as `[code, name]`: those with a deck first.
 * @param {boolean} [dealt] Only those in which a game can be dealt.
 * @returns {Promise<string[][]>}
 */
export async function languageOptions(dealt = false) {
  /** @type {{languages: {code: string, name: string, deck: boolean}[]}} */
  const { languages } = await apiOnce("/languages");
  const named = (/** @type {boolean} */ deck) =>
    languages.filter((each) => each.deck === deck).map(({ code, name }) => [code, languageName(code, name)]);
  return [...named(true), ...(dealt ? [] : named(false).sort(([, a], [, b]) => a.localeCompare(b, locale)))];
}

/**
 * Shows the language that the cards were taken for, and lets the table change it.
 * @param {(code: string | null) => unknown} onChange Null leaves it to the referee again.
 */
export function languageLine(onChange) {
  const element = h(".language");
  let drawn = "";

  /** @param {import("../core/types.js").Reading | null} reading @param {string | null} chosen */
  async function draw(reading, chosen) {
    const { language = "", language_unsure: unsure = false } = reading?.cards.length ? reading : {};
    const look = `${language} ${unsure} ${chosen}`;
    if (drawn === look) return;
    drawn = look;
    const options = language ? await languageOptions().catch(() => []) : [];
    if (drawn !== look) return;
    const guessed = ["", chosen ? t.language.guess : t.language.guessed(languageName(language || "und"))];
    const menu = select([guessed, ...options], chosen ?? "", (/** @type {string} */ code) =>
      onChange(code || null),
    );
    fill(
      element,
      language && [
        h("label.setting", h("span", t.setup.language), menu),
        unsure && h("p.warning", t.language.unsure),
      ],
    );
  }

  return { element, draw };
}
