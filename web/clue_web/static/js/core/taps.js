// @ts-check
const DOUBLE_TAP_MS = 350;
const FINGER_PX = 32;

/** @typedef {{at: number, x: number, y: number, control: unknown}} Tap */

/**
 * Whether a tap is the second half of a double tap, and has hit what took the first one's place.
 * @param {Tap | null} first
 * @param {Tap} second
 * @param {{count: number, touch: boolean}} how Some browsers count a finger's taps, and some do not.
 */
export function fallsThrough(first, second, { count, touch }) {
  if (!first || first.control === second.control) return false;
  const near = Math.hypot(second.x - first.x, second.y - first.y) < FINGER_PX;
  return count > 1 || (touch && near && second.at - first.at < DOUBLE_TAP_MS);
}

export function guardDoubleTaps() {
  /** @type {Tap | null} */
  let last = null;
  let touch = false;
  let swallowing = false;

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, a, label") ?? target;
    const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control };
    swallowing = fallsThrough(last, tap, { count: event.detail, touch });
    if (swallowing) swallow(event);
    else last = tap;
  }

  addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"), true);
  addEventListener("mousedown", press, true);
  // A click from the keyboard has no count, and no press before it.
  addEventListener("click", (event) => swallowing && event.detail > 0 && swallow(event), true);
}
