// Turns the storage of version 1 into documents. That object itself is left as it is.

import { Refusal } from "../engine/ask.js";
import { addressOf, queryOf } from "./address.js";
import { loadDocument, newDocument, rememberAsLast, saveDocument } from "./documents.js";
import { load, save } from "./storage.js";

const DONE = "quadrat:migrated";

/** @param {Record<string, Kind<any>>} kinds @param {AbortSignal} signal */
export async function migrate(kinds, signal) {
  const old = load("quadrat");
  if (old?.version !== 1 || load(DONE)) return;
  /** @type {string[][]} */
  const answers = [old.answers].flat().filter(Array.isArray);
  const played = addressOf(old.play ?? "").board;
  const puzzles = played && !answers.some(([board]) => board === played) ? [[played, ""], ...answers] : answers;
  const work = [
    ...puzzles.map(([board, marks]) => ({
      name: "play",
      address: { board, marks: String(marks) },
      isLast: board === played,
    })),
    ...["set", "latin", "magic"].flatMap((name) =>
      old[name] ? { name, address: addressOf(old[name]), isLast: true } : [],
    ),
  ];
  for (const [index, { name, address, isLast }] of work.entries()) {
    // With fixed names, a migration that was interrupted, or runs in two tabs, makes nothing twice.
    const id = `version-1-${index}`;
    try {
      const state = await kinds[name].open(address, signal);
      const query = queryOf(await kinds[name].address(state, signal));
      const stored = { ...newDocument(name, state), id, query, changed: Date.now() - 1000 * index };
      if (!loadDocument(id)) saveDocument(stored);
      if (isLast) rememberAsLast(stored);
    } catch (error) {
      // What the engine refuses was not open in version 1 either.
      if (!(error instanceof Refusal)) throw error;
    }
  }
  save(DONE, true);
}
