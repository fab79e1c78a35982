// @ts-check
/**
 * Keeps the screen on until the signal aborts, where the browser allows it.
 * @param {AbortSignal} signal
 */
export function stayAwake(signal) {
  async function hold() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  // The browser lets go of the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
