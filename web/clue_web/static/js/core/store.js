const PREFIX = "clue-referee:";
// Holds what the browser refuses to store, so that the page works until it is closed.
const unsaved = new Map();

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
