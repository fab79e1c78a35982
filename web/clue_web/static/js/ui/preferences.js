import { locale, switchLocale, t } from "../core/locale.js";
import { redraw } from "../core/router.js";
import { switchTheme } from "../core/theme.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

export function preferenceButtons() {
  const translate = () => {
    switchLocale();
    return redraw();
  };
  return [
    button([icon("globe"), t.otherLanguage], translate, "quiet", { lang: locale === "ru" ? "en" : "ru" }),
    button([icon("theme"), t.theme], switchTheme, "quiet"),
  ];
}
