// The only way from the pages to the engine. See docs/api.md.

import { language, t } from "../core/language.js";
import { VERSION } from "./build.js";
import { askWorker } from "./pool.js";
import { tellProgress } from "./progress.js";
import { askServer } from "./server.js";
import { inPageWords } from "./wording.js";

/** The engine's refusal of an input. Asking again would not help. */
export class Refusal extends Error {
  /** @param {string} message @param {Cell} [cell] */
  constructor(message, cell) {
    super(message);
    this.cell = cell;
  }
}

/** @param {EngineRequest} request @param {AbortSignal} signal */
async function send(request, signal) {
  const given = Object.entries(request).filter(([, value]) => value !== "");
  const sent = { lang: language(), ...Object.fromEntries(given), command: request.command };
  tellProgress(signal, { seconds: Number(request.time_limit) || Infinity });
  const reply = await (VERSION ? askWorker(sent, signal) : askServer(JSON.stringify(sent), signal));
  signal.throwIfAborted();
  const hasLines = String(request.input).includes("\n");
  if (reply.isRefusal) {
    const [{ message, cell }] = linesOf(reply);
    throw new Refusal(inPageWords(message, hasLines), cell);
  }
  return { ...reply, notes: reply.notes.map((note) => inPageWords(note.replace(/^(note|nota): /, ""), hasLines)) };
}

/** @param {RawReply} reply @returns {any[]} */
function linesOf({ bytes }) {
  /** @param {string} _ @param {unknown} value @param {{source: string}} [context] */
  const keepDigits = (_, value, context) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) && context ? context.source : value;
  const lines = new TextDecoder().decode(bytes).trim().split("\n");
  return lines.map((line) => JSON.parse(line, keepDigits));
}

/**
 * The JSON that a command prints, with its notes. A field that is an empty string is not given.
 * @template {keyof Replies} Command
 * @param {Command} command @param {Fields} fields @param {AbortSignal} signal
 * @returns {Promise<Replies[Command] & {notes: string[]}>}
 */
export async function ask(command, fields, signal) {
  const reply = await send({ ...fields, command }, signal);
  const lines = linesOf(reply);
  if (lines.length > 1) {
    throw new Refusal(
      t(
        `there are ${lines.length} boards or squares here, and one is needed`,
        `há ${lines.length} tabuleiros ou quadrados aqui, e é preciso um só`,
      ),
    );
  }
  for (const field of ["reason", "message", "conflict"]) lines[0][field] &&= inPageWords(lines[0][field], true);
  return { ...lines[0], notes: reply.notes };
}

/** The file that a command writes. @param {EngineRequest} request @param {string} format @param {AbortSignal} signal */
export async function askForFile(request, format, signal) {
  const { bytes, type, notes } = await send({ ...request, format }, signal);
  return { blob: new Blob([bytes], { type }), notes };
}

/** A puzzle that the engine has made. @template Puzzle @param {Made<Puzzle>} reply */
export function made(reply) {
  if (reply.message !== undefined) throw new Refusal(reply.message);
  return reply;
}

export function randomSeed() {
  return String(Math.floor(Math.random() * 1e9));
}
