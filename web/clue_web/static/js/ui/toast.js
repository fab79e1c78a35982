import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";

const SECONDS = { status: 3, alert: 7 };

export function toast(message, role = "status") {
  document.querySelector(".toast")?.remove();
  const note = h("p.toast", { role }, message);
  // An open dialog covers everything outside it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(note);
  setTimeout(() => note.remove(), SECONDS[role] * 1000);
}

export function complain(error) {
  if (!(error instanceof ApiError)) throw error;
  toast(error.message, "alert");
}

/** An event handler that shows the server's refusal, and ignores a second press while it waits. */
export function guarded(action) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    document.querySelector(".toast[role=alert]")?.remove();
    try {
      await action(event);
    } catch (error) {
      complain(error);
    } finally {
      busy = false;
    }
  };
}
