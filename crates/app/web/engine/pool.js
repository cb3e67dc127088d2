// The workers of the static site. A search cannot be interrupted, so it is cancelled by ending its worker.

import { t } from "../core/language.js";
import { engineFor, wantFullEngine } from "./loading.js";
import { tellProgress } from "./progress.js";

const MAX_WORKERS = 3;
/** A stale request gets this long to finish, as most do, and that is cheaper than a new worker. */
const GRACE_MS = 100;
/** WebAssembly never gives memory back, so a worker is replaced after long work. */
const LONG_WORK_MS = 1500;
/** A request that takes this long is a reason to fetch the full engine. */
const SLOW_MS = 3000;
/** With no request for this long, the first view is on the screen. */
const QUIET_MS = 2000;

/** @type {Record<"small" | "full", Worker[]>} */
const idle = { small: [], full: [] };
/** @type {(() => void)[]} */
const waiting = [];
let busy = 0;
let asked = 0;

/** Waits until the engine has had nothing to do for a while. */
export async function quiet() {
  for (let seen = -1; busy > 0 || seen !== asked;) {
    seen = asked;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }
}

/** @param {EngineRequest} request @param {AbortSignal} signal @returns {Promise<RawReply>} */
export async function askWorker(request, signal) {
  const { name, ...parts } = await engineFor(request);
  while (busy >= MAX_WORKERS) await new Promise((resolve) => waiting.push(() => resolve(null)));
  signal.throwIfAborted();
  busy += 1;
  asked += 1;
  // Once the full engine is there, the small one is not asked again.
  if (name === "full") for (const worker of idle.small.splice(0)) worker.terminate();
  const worker = idle[name].pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  const start = performance.now();
  const upgrade = setTimeout(wantFullEngine, SLOW_MS);
  let isReusable = false;
  try {
    const reply = await replyOf(worker, { ...parts, body: JSON.stringify(request) }, signal);
    isReusable = performance.now() - start < LONG_WORK_MS;
    return reply;
  } finally {
    clearTimeout(upgrade);
    if (isReusable) idle[name].push(worker);
    else worker.terminate();
    busy -= 1;
    for (const wake of waiting.splice(0)) wake();
  }
}

/** @param {Worker} worker @param {object} message @param {AbortSignal} signal @returns {Promise<RawReply>} */
function replyOf(worker, message, signal) {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => setTimeout(reject, GRACE_MS, signal.reason));
    worker.onmessage = ({ data }) => {
      if (data.progress) tellProgress(signal, data.progress);
      else resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      const words = t(
        "The engine stopped, perhaps for lack of memory. Your work is saved.",
        "O motor parou, talvez por falta de memória. O seu trabalho está salvo.",
      );
      reject(new Error(words));
    };
    worker.postMessage(message);
  });
}
