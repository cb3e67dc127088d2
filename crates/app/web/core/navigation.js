// Which document an address opens. An entry of the browser's history names its document, and not a state
// of it, so Back never brings an older state over a newer one.

import { addressOf, hashOf, queryOf } from "./address.js";
import { allDocuments, lastDocument, loadDocument, newDocument, saveDocument } from "./documents.js";

/**
 * The document that has this state's address, or else a new one.
 * @template {object} State
 * @param {string} name @param {Kind<State>} kind @param {State} state @param {AbortSignal} signal
 */
async function documentWith(name, kind, state, signal) {
  const query = queryOf(await kind.address(state, signal));
  const found = allDocuments().find((stored) => stored.kind === name && stored.query === query);
  const stored = { ...(found ?? newDocument(name, state)), query, isRemoved: false };
  saveDocument(stored);
  return stored;
}

/** @param {string} name @param {Kind<any>} kind @param {string} query @param {AbortSignal} signal */
export async function documentAt(name, kind, query, signal) {
  const named = loadDocument(history.state?.id);
  if (named?.kind === name) return named;
  if (query) return documentWith(name, kind, await kind.open(addressOf(query), signal), signal);
  const last = lastDocument(name);
  if (last) return last;
  const opening = kind.open({}, signal);
  // A blank is stored only once it is edited. What the engine has made is stored at once.
  return opening instanceof Promise ? documentWith(name, kind, await opening, signal) : newDocument(name, opening);
}

/** Goes to a stored document. @param {StoredDocument} stored */
export function goTo({ id, kind, query }) {
  history.pushState({ id }, "", hashOf(kind, query));
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes to a state as a document of its own, so that the present one stays.
 * @template {object} State
 * @param {string} name @param {Kind<State>} kind @param {State} state @param {AbortSignal} signal
 */
export async function goToNew(name, kind, state, signal) {
  goTo(await documentWith(name, kind, state, signal));
}
