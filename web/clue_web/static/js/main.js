import { applyLocale } from "./core/locale.js";
import { startRouter } from "./core/router.js";
import { applyTheme } from "./core/theme.js";
import { checkScreen } from "./screens/check.js";
import { editorScreen } from "./screens/editor.js";
import { entryScreen } from "./screens/entry.js";
import { failureScreen } from "./screens/failure.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import { presetsScreen } from "./screens/presets.js";
import { setupScreen } from "./screens/setup.js";

applyTheme();
applyLocale();
startRouter(
  {
    home: homeScreen,
    new: setupScreen,
    cards: entryScreen,
    check: checkScreen,
    game: gameScreen,
    join: joinScreen,
    presets: presetsScreen,
    preset: editorScreen,
  },
  failureScreen,
);
