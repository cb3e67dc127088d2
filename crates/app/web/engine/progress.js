// The engine tells how far a request has come through that request's signal, which its status line holds too.

/**
 * As docs/api.md gives it. `seconds` is the request's time limit, and comes alone, when the request starts.
 * @typedef {{done?: number, items?: number, percent?: number, found?: number, cases?: number, seconds?: number}} Progress
 */

/** @param {AbortSignal} signal @param {Progress} detail */
export function tellProgress(signal, detail) {
  if (!signal.aborted) signal.dispatchEvent(new CustomEvent("progress", { detail }));
}

/** @param {AbortSignal} signal @param {(progress: Progress) => void} listener */
export function onProgress(signal, listener) {
  signal.addEventListener("progress", (event) => listener(/** @type {CustomEvent<Progress>} */ (event).detail));
}
