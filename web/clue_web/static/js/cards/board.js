import { fill, h, setAttributes } from "../core/dom.js";
import { t } from "../core/locale.js";
import { icon } from "../ui/icons.js";
import { guarded } from "../ui/toast.js";
import { lettering } from "./lettering.js";

/**
 * The grid of cards. `draw` takes for each card: `word`, and optionally `classes`, `notes` to be read out,
 * a `symbol`, a `light` from a finding, `pressed` and `idle`. Buttons are kept, and so is the focus.
 */
export function createBoard(onTap) {
  const element = h(".board", { role: "group", "aria-label": t.cards.board, onkeydown: moveFocus });
  const drawn = [];
  let columns;

  function addButton(index) {
    const tap = () => card.getAttribute("aria-disabled") !== "true" && onTap(index);
    const onfocus = () => {
      for (const other of element.children) other.tabIndex = other === card ? 0 : -1;
    };
    const card = h("button", { type: "button", tabindex: -1, onclick: guarded(tap), onfocus });
    return element.appendChild(card);
  }

  function moveFocus(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    event.preventDefault();
    element.children[[...element.children].indexOf(event.target) + step]?.focus();
  }

  function draw(cards, across, language) {
    columns = across;
    setAttributes(element, { "--columns": columns, "--rows": Math.ceil(cards.length / columns) });
    while (element.children.length > cards.length) element.lastChild.remove();
    drawn.length = element.children.length;
    cards.forEach((card, index) => {
      const look = JSON.stringify(card);
      if (drawn[index] !== look) dress(element.children[index] ?? addButton(index), card, language);
      drawn[index] = look;
    });
    if (!element.querySelector("[tabindex='0']")) element.firstChild?.setAttribute("tabindex", 0);
  }

  return { element, draw };
}

function dress(element, { word, classes = [], notes = [], symbol, light, pressed, idle }, language) {
  const spoken = [word.toUpperCase(), ...notes, light && t.cards.lit];
  setAttributes(element, {
    class: ["card", ...classes, light && `lit ${light.level}`].filter(Boolean).join(" "),
    "aria-label": spoken.filter(Boolean).join(", "),
    "aria-pressed": pressed,
    "aria-disabled": Boolean(idle),
  });
  const letters = lettering(word, light?.span);
  if (language) letters.lang = language;
  const badge = symbol ?? light?.level;
  fill(element, badge && icon(badge), letters);
}
