import { locale, switchLocale, t } from "../core/locale.js";
import { redraw } from "../core/router.js";
import { switchTheme } from "../core/theme.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";
import { toast } from "./toast.js";

export function preferenceButtons() {
  const translate = async () => {
    await switchLocale().catch(() => toast(t.noServer, "alert"));
    return redraw();
  };
  return [
    button([icon("globe"), t.otherLanguage], translate, "quiet", { lang: locale === "ru" ? "en" : "ru" }),
    button([icon("theme"), t.theme], switchTheme, "quiet"),
  ];
}
