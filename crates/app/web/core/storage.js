// The browser's local storage. What it refuses is kept in memory, so that the page still works.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Sends `change` when `isSaving` may have changed. */
export const storageEvents = new EventTarget();

export function isSaving() {
  return unsaved.size === 0;
}

/** @template T @param {() => T} use @returns {T | null} null if the storage is full or forbidden */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} null if there is nothing, or no JSON */
export function load(key) {
  return attempt(() => JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null"));
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  unsaved.set(key, JSON.stringify(value));
  flush();
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
  flush();
}

/** @param {string} prefix */
export function keys(prefix) {
  const all = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(prefix));
}

function flush() {
  for (const [key, text] of unsaved) {
    if (attempt(() => localStorage.setItem(key, text)) !== null) unsaved.delete(key);
  }
  storageEvents.dispatchEvent(new Event("change"));
}
