// @ts-check
// The life of the app on a phone: starting, getting ready for use offline, and updates.
import { save } from "../core/store.js";
import { chosenLanguage, command, engine, report, startEngine } from "./client.js";
import { adoptHeld } from "./held.js";
import { engineStrip } from "./status.js";

// What a first verdict does not need is fetched only after the players have had the time to ask for one.
const REST_AFTER_MS = 2000;

/** @type {Promise<ServiceWorkerRegistration | undefined>} */
let registering = Promise.resolve(undefined);

export function startApp() {
  document.body.prepend(engineStrip());
  let started = false;
  engine.addEventListener("change", () => {
    if (started === engine.started || !(started = engine.started)) return;
    adoptHeld().catch(() => {});
    setTimeout(keepOffline, REST_AFTER_MS);
  });
  addEventListener("online", () => (engine.started ? keepOffline() : startEngine()));
  addEventListener("localechange", keepAnew);
  startEngine();
  registering = register();
}

async function register() {
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
  if (!registration) return undefined;
  const look = () => report({ updateWaits: Boolean(registration.waiting && registration.active) });
  const follow = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  follow();
  look();
  return registration;
}

/** Whether the page's own files are kept, once the service worker has tried to. */
async function pageIsKept() {
  let registration = await registering;
  if (!registration?.active && !registration?.installing && !registration?.waiting) {
    registration = await (registering = register());
  }
  const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated";
}

/** Fetches all that the chosen language needs with no network. */
export async function keepOffline() {
  const language = chosenLanguage();
  try {
    const kept = (await command("keep", { language })) && "serviceWorker" in navigator;
    const offline = !kept ? "refused" : (await pageIsKept()) ? "ready" : "incomplete";
    if (language === chosenLanguage()) report({ offline });
  } catch {
    report({ offline: "incomplete" });
  }
}

/** @param {string} language The table plays in it, so it is the one to have offline. */
export function chooseLanguage(language) {
  if (language === "und" || language === chosenLanguage()) return;
  save("language", language);
  keepAnew();
}

function keepAnew() {
  report({ offline: null });
  if (engine.started) keepOffline();
}

/** Reloads into the version that waits. It gives false if another tab is in the way. */
export async function update() {
  const registration = await registering;
  const waiting = registration?.waiting;
  if (!waiting) return (location.reload(), true);
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("update", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
