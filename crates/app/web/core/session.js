// The open document: its edits, undo and redo, its saving and its address, for every view alike.

import { hashOf, queryOf } from "./address.js";
import { keyOf, loadDocument, rememberAsLast, saveDocument } from "./documents.js";

const MAX_UNDO_STEPS = 500;
/** The browser gives all documents together about five million characters. */
const MAX_UNDO_CHARACTERS = 200_000;

/** @template {object} State @implements {Session<State>} */
export class OpenDocument {
  #kind;
  #stored;
  #work = new AbortController();
  #life = new AbortController();
  /** @type {unknown} */
  #group;
  /** @type {(state: State) => void} */
  #show = () => {};

  /** @param {Kind<State>} kind @param {StoredDocument} stored */
  constructor(kind, stored) {
    this.#kind = kind;
    this.#stored = stored;
  }

  get state() {
    return /** @type {State} */ (this.#stored.state);
  }

  get signal() {
    return this.#work.signal;
  }

  get canUndo() {
    return this.#stored.past.length > 0;
  }

  get canRedo() {
    return this.#stored.future.length > 0;
  }

  /** @param {(state: State) => void} show */
  start(show) {
    this.#show = show;
    rememberAsLast(this.#stored);
    const followOtherTabs = (/** @type {StorageEvent} */ event) => {
      if (event.key === keyOf(this.#stored.id) && this.#catchUp()) this.#announce();
    };
    addEventListener("storage", followOtherTabs, { signal: this.#life.signal });
    this.#announce();
  }

  close() {
    this.#life.abort();
    this.#work.abort();
  }

  /** @param {(state: State) => Partial<State>} change @param {unknown} [group] */
  edit(change, group) {
    // A box that is taken off the page may still report its last change.
    if (this.#life.signal.aborted) return;
    this.#catchUp();
    const { state, past } = this.#stored;
    const isNew = (/** @type {[string, unknown]} */ [name, value]) => !isSame(value, Reflect.get(state, name));
    const fields = Object.fromEntries(Object.entries(change(this.state)).filter(isNew));
    if (Object.keys(fields).length) {
      const grouped = group !== undefined && group === this.#group ? past.pop() : {};
      this.#group = group;
      this.#write(fields, { past: trimmed([...past, { ...before(state, fields), ...grouped }]), future: [] });
    }
    this.#announce();
  }

  undo() {
    this.#travel("past", "future");
  }

  redo() {
    this.#travel("future", "past");
  }

  /** The whole address of the present state. */
  async link() {
    const query = queryOf(await this.#kind.address(this.state, this.signal));
    return new URL(hashOf(this.#stored.kind, query), location.href).href;
  }

  /** @param {"past" | "future"} from @param {"past" | "future"} to */
  #travel(from, to) {
    this.#catchUp();
    this.#group = undefined;
    const fields = this.#stored[from].pop();
    if (fields) this.#write(fields, { [to]: [...this.#stored[to], before(this.state, fields)] });
    this.#announce();
  }

  /** Takes what another tab has stored, and says whether that is another state. */
  #catchUp() {
    const latest = loadDocument(this.#stored.id) ?? this.#stored;
    const hasChanged = !isSame(latest.state, this.state);
    if (hasChanged) this.#group = undefined;
    this.#stored = latest;
    return hasChanged;
  }

  /** @param {object} fields @param {Partial<StoredDocument>} steps */
  #write(fields, steps) {
    const state = { ...this.state, ...fields };
    this.#stored = { ...this.#stored, ...steps, state, query: null, changed: Date.now(), isRemoved: false };
    saveDocument(this.#stored);
  }

  #announce() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this;
    const address = this.#stored.query === null ? this.#kind.address(this.state, signal) : null;
    if (address instanceof Promise) {
      // The view asks the same engine, and shows its failure.
      address.then(
        (known) => signal.aborted || this.#publish(known),
        () => {},
      );
    }
    this.#publish(address instanceof Promise ? null : address);
    this.#show(this.state);
  }

  /** Until its address is known, a state has a bare one, and never that of another state. @param {Address | null} address */
  #publish(address) {
    if (address) {
      if (this.#catchUp()) return this.#announce();
      this.#stored.query = queryOf(address);
      if (loadDocument(this.#stored.id)) saveDocument(this.#stored);
    }
    const { id, kind, query } = this.#stored;
    const hash = hashOf(kind, query);
    if (location.hash !== hash || history.state?.id !== id) history.replaceState({ id }, "", hash);
  }
}

/** @param {unknown} one @param {unknown} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What `state` has in the fields that are about to change. @param {object} state @param {object} fields */
function before(state, fields) {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, Reflect.get(state, name)]));
}

/** @param {object[]} steps */
function trimmed(steps) {
  let characters = 0;
  const tooOld = steps.findLastIndex((step) => (characters += JSON.stringify(step).length) > MAX_UNDO_CHARACTERS);
  return steps.slice(Math.min(tooOld + 1, steps.length - 1)).slice(-MAX_UNDO_STEPS);
}
