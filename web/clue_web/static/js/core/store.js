const PREFIX = "clue-referee:";
// Holds what the browser refuses to store, so that the page works until it is closed.
const unsaved = new Map();

/** @param {string} name @param {any} [fallback] */
export function load(name, fallback = null) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name)) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Saving null forgets the name. */
export function save(name, value) {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} start @returns {string[]} The saved names that start so. */
export function namesFrom(start) {
  const names = new Set(unsaved.keys());
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) names.add(key.slice(PREFIX.length));
  } catch {
    // The browser allows no storage, so all that there is has been listed.
  }
  return [...names].filter((name) => name.startsWith(start));
}
