// @ts-check
const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Lays the changes from `base` to `mine` over `theirs`, which another tab may have changed.
 * Of a list, what I added is added and what I removed is removed.
 * @template T @param {any} base @param {any} mine @param {T} theirs @returns {T}
 */
export function merged(base, mine, theirs) {
  if (mine === undefined || same(base, mine)) return structuredClone(theirs);
  if (Array.isArray(theirs)) {
    const texts = (/** @type {unknown[]} */ list) => list.map((item) => JSON.stringify(item));
    const [before, after] = [new Set(texts(base ?? [])), new Set(texts(mine))];
    const kept = texts(theirs).filter((item) => after.has(item) || !before.has(item));
    const added = [...after].filter((item) => !before.has(item));
    return /** @type {T} */ ([...new Set([...kept, ...added])].map((item) => JSON.parse(item)));
  }
  if (theirs?.constructor !== Object) return mine;
  const fields = Object.entries(theirs).map(([name, value]) => [
    name,
    merged(base?.[name], mine[name], value),
  ]);
  return Object.fromEntries(fields);
}

/**
 * The name, with a number after it if it is taken.
 * @param {string} name @param {string[]} taken
 */
export function freeName(name, taken) {
  const stem = name.replace(/ \(\d+\)$/, "").slice(0, 74);
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${stem} (${number})`;
  return free;
}
