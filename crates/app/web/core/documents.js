// The stored documents. Each has a key of its own, so two tabs can write without harm. See docs/app.md.

import { keys, load, forget, save } from "./storage.js";

const PREFIX = "quadrat:document:";
const VERSION = 2;

/** @param {string} id */
export function keyOf(id) {
  return PREFIX + id;
}

/** @param {string} kind @param {object} state @returns {StoredDocument} */
export function newDocument(kind, state) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return { version: VERSION, id, kind, state, past: [], future: [], query: null, changed: Date.now() };
}

/** A document of another version is left alone. @param {string} id @returns {StoredDocument | null} */
export function loadDocument(id) {
  const stored = load(keyOf(id));
  return stored?.version === VERSION ? stored : null;
}

/** @param {StoredDocument} stored */
export function saveDocument(stored) {
  save(keyOf(stored.id), stored);
}

/** @param {string} id */
export function deleteDocument(id) {
  forget(keyOf(id));
}

/** The latest first. */
export function allDocuments() {
  const all = keys(PREFIX).flatMap((key) => loadDocument(key.slice(PREFIX.length)) ?? []);
  return all.sort((one, other) => other.changed - one.changed);
}

export function hasLaterVersion() {
  return keys(PREFIX).some((key) => load(key)?.version > VERSION) || load("quadrat")?.version > 1;
}

/** The document of a kind that was open last. @param {string} kind */
export function lastDocument(kind) {
  const last = loadDocument(load(`quadrat:last:${kind}`));
  return [last, ...allDocuments()].find((stored) => stored?.kind === kind && !stored.isRemoved) ?? null;
}

/** @param {StoredDocument} stored */
export function rememberAsLast({ kind, id }) {
  save(`quadrat:last:${kind}`, id);
}
